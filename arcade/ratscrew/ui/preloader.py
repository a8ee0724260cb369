"""Makes pictures ahead of need, on a thread, so that no frame pays for them.

Nothing waits for it: a picture that is wanted sooner is simply drawn by the frame that wants it.
"""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

log = logging.getLogger(__name__)


class Preloader:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="preloader")
        self._last: Future[None] | None = None
        self._urgent: deque[Iterator[object]] = deque()
        self._usual: deque[Iterator[object]] = deque()
        self._closing = False
        self._topics: dict[str, object] = {}
        self._held: dict[str, list[object]] = {}

    @property
    def busy(self) -> bool:
        return self._last is not None and not self._last.done()

    def hold(self, name: str, topic: object, steps: Callable[[], Iterable[Callable[[], object]]]) -> None:
        """Whenever the topic changes, takes these steps and holds on to what they make, so that no cache loses it."""
        if self._topics.get(name) != topic:
            self._topics[name] = topic
            self.add(_holding(self._held, name, list(steps())))

    def let_go(self) -> None:
        self._topics, self._held = {}, {}

    def add(self, steps: Iterable[object], *, urgent: bool = False) -> None:
        """Work in small steps, between which it makes way for whatever is more urgent, and can be dropped."""
        (self._urgent if urgent else self._usual).append(iter(steps))
        self._last = self._thread.submit(self._catch_up)

    def finish(self) -> None:
        if self._last:
            self._last.result()

    def close(self) -> None:
        self._closing = True
        self._thread.shutdown(cancel_futures=True)

    def _catch_up(self) -> None:
        while (queue := self._urgent or self._usual) and not self._closing:
            try:
                next(queue[0])
            except StopIteration:
                queue.popleft()
            except Exception:
                queue.popleft()
                log.exception("preloading failed")


def _holding(held: dict[str, list[object]], name: str, steps: list[Callable[[], object]]) -> Iterator[None]:
    made = []
    for step in steps:
        made.append(step())
        yield
    held[name] = made
