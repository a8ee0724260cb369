"""Shares jobs between processes that can be stopped at any moment, without a word and leaving nothing behind.

`multiprocessing.Pool` cannot: it warns of leaked semaphores, and waits for ever for a worker that has died.
"""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import get_context, resource_tracker
from multiprocessing.connection import wait
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def share(work: Callable[[Job], Result], jobs: Sequence[Job], workers: int) -> Iterator[Result]:
    """Like `map`, in order."""
    # Spawned, since a fork would inherit whatever threads and signal handlers the caller has.
    context = get_context("spawn")
    processes = []
    idle: list[Any] = []
    busy: dict[Any, int] = {}
    done: dict[int, Result] = {}
    waiting = enumerate(jobs)
    try:
        for _ in range(workers):
            ours, theirs = context.Pipe()
            with theirs, _signals_held():
                process = context.Process(target=_serve, args=(work, theirs), daemon=True)
                process.start()
                processes.append(process)
            idle.append(ours)
        for wanted in range(len(jobs)):
            while wanted not in done:
                while idle and (job := next(waiting, None)):
                    idle[-1].send(job[1])
                    busy[idle.pop()] = job[0]
                idle += wait(list(busy))
                done |= {busy.pop(pipe): pipe.recv() for pipe in idle if pipe in busy}
            yield done.pop(wanted)
    except (EOFError, ConnectionError):
        raise ChildProcessError("a worker process ended before its games were played") from None
    finally:
        for process in processes:
            process.kill()
            process.join()
        for pipe in (*idle, *busy):
            pipe.close()


@contextmanager
def _signals_held() -> Iterator[None]:
    """A worker inherits this, so Ctrl+C cannot reach it while Python starts. Nor is it left half told what to do."""
    if sys.platform == "win32":
        yield
        return
    # Starting the tracker releases these signals, so it must not be left to start with the first worker.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(work: Callable[[Any], Any], pipe: Any) -> None:
    # Ctrl+C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(work(pipe.recv()))
