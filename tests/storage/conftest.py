from contextlib import ExitStack, closing

import pytest

from ratscrew.storage.store import Store
from tests.storage.faults import Disk


@pytest.fixture
def open_store(state):
    with ExitStack() as stack:

        def opened(budget=2**20):
            stack.close()
            store = stack.enter_context(closing(Store(state, budget)))
            store.flush()
            return store

        yield opened


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)
