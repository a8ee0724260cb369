"""Makes pictures and sounds ahead of need, on a thread, so that no frame pays for them.

Nothing waits for it: a picture that is wanted sooner is simply drawn by the frame that wants it.
"""

import logging
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

log = logging.getLogger(__name__)


class Preloader:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="preloader")
        self._last: Future[None] | None = None
        self._waiting: deque[Iterable[object]] = deque()
        self._closing = False
        self._topic: object = None

    @property
    def busy(self) -> bool:
        return self._last is not None and not self._last.done()

    def is_new(self, topic: object) -> bool:
        """Whether this differs from what was last asked about, so that each frame need not ask for the same."""
        new, self._topic = topic != self._topic, topic
        return new

    def add(self, steps: Iterable[object]) -> None:
        """Work in small steps, between which it can be dropped."""
        self._waiting.append(steps)
        self._last = self._thread.submit(self._catch_up)

    def add_for_spare_time(self, steps: Iterable[object]) -> None:
        """Long work, which makes way between its steps for whatever is added later."""
        self._last = self._thread.submit(self._do, self._making_way(steps))

    def finish(self) -> None:
        if self._last:
            self._last.result()

    def close(self) -> None:
        self._closing = True
        self._thread.shutdown(cancel_futures=True)

    def _making_way(self, steps: Iterable[object]) -> Iterator[None]:
        for _ in steps:
            self._catch_up()
            yield

    def _catch_up(self) -> None:
        while self._waiting and not self._closing:
            self._do(self._waiting.popleft())

    def _do(self, steps: Iterable[object]) -> None:
        try:
            for _ in steps:
                if self._closing:
                    return
        except Exception:
            log.exception("preloading failed")
