"""Worker processes that go quietly, and never outlive the command."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

from ninetynine._cli.sources import CommandError

P = ParamSpec("P")
T = TypeVar("T")

_MOST_ON_WINDOWS = 61


@contextlib.contextmanager
def workers(jobs: int) -> Iterator[Executor]:
    count = min(jobs, os.cpu_count() or jobs)
    if sys.platform == "win32":
        count = min(count, _MOST_ON_WINDOWS)
    with _Pool(count, initializer=_begin_work) as pool:
        try:
            yield pool
        except BaseException as error:
            # Otherwise the pool would finish the games under way first.
            for worker in multiprocessing.active_children():
                worker.kill()
            if isinstance(error, BrokenExecutor):
                raise CommandError(
                    "a worker process died; no report was made"
                ) from None
            raise


class _Pool(ProcessPoolExecutor):
    def submit(
        self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Future[T]:
        # Workers start here, and inherit a deafness to Ctrl-C from their first moment.
        with _ctrl_c_held_back():
            future = super().submit(fn, *args, **kwargs)
        # A pool whose worker dies prints a traceback for any cancelled future.
        future.cancel = lambda: False  # type: ignore[method-assign]
        return future


@contextlib.contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
