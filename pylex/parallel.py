"""Running a pure function over a stream of items, on this machine's cores or on a Dask cluster."""

import gc
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache, partial
from typing import Any, TypeVar

from pylex.errors import PylexError
from pylex.resources import missing_package

T = TypeVar("T")
R = TypeVar("R")
Job = Callable[[], Any]
Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]

MAX_THREADS = 8  # each holds a shard in memory, and more would only queue for the interpreter


def thread_map(function: Callable[[T], R], items: Iterable[T], spare: int = 1) -> Iterator[R]:
    """`map` on threads, in order. The heavy calls in pylex all release the interpreter's lock.

    The threads work up to `spare` items further ahead than they need to keep busy.
    """
    pool = ThreadPoolExecutor(_threads())
    try:
        yield from _in_order(pool.submit, _threads() + spare, function, items)
    finally:
        pool.shutdown(cancel_futures=True)


def when_ready(jobs: Mapping[str, Job], after: Mapping[str, Iterable[str]], lanes: int, stop: Job) -> None:
    """Run up to `lanes` jobs at once, each when those that it comes `after` are done, the earlier first.

    If one fails or the user interrupts, `stop` is called to cut the others short.
    """
    waiting, lanes = dict(jobs), min(lanes, _threads())
    running: dict[Future, str] = {}
    with ThreadPoolExecutor(lanes) as pool:
        try:
            while waiting or running:
                unfinished = {*waiting, *running.values()}
                ready = [name for name in waiting if unfinished.isdisjoint(after.get(name, ()))]
                running |= {pool.submit(waiting.pop(name)): name for name in ready[: lanes - len(running)]}
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    del running[future]
                    future.result()
        except BaseException:
            stop()
            raise


def once(make: Callable[[], T]) -> Callable[[], T]:
    """`make`, called only the first time, however many threads ask."""
    cached, lock = cache(make), threading.Lock()

    def get() -> T:
        with lock:
            return cached()

    return get


def together(*jobs: Job) -> list[Any]:
    """The results of independent jobs, run side by side."""
    return list(thread_map(lambda job: job(), jobs))


def process_wide(
    setting: Callable[[], AbstractContextManager[Any]],
) -> Callable[[], AbstractContextManager[None]]:
    """A setting of the whole process, for blocks that overlap in threads: the last to end takes it back."""
    lock, applied, users = threading.Lock(), ExitStack(), 0

    @contextmanager
    def shared() -> Iterator[None]:
        nonlocal users
        with lock:
            applied.enter_context(setting())  # each time, since more libraries may have been loaded
            users += 1
        try:
            yield
        finally:
            with lock:
                users -= 1
                if not users:
                    applied.close()

    return shared


@process_wide
@contextmanager
def computing() -> Iterator[None]:
    """Settings for heavy work.

    BLAS keeps to one thread: pylex splits the work itself, so that no result depends on the number of cores.
    The cycle collector rests, since it would only walk the vocabulary again and again.
    """
    import numpy  # noqa: F401 (its BLAS must be loaded before it can be limited)
    from threadpoolctl import threadpool_limits

    was_collecting = gc.isenabled()
    gc.disable()
    try:
        with threadpool_limits(1, user_api="blas"):
            yield
    finally:
        if was_collecting:
            gc.enable()


@contextmanager
def mapper(scheduler: str | None) -> Iterator[Mapper]:
    """`thread_map`, or its equal on the Dask cluster at the address `scheduler`."""
    if scheduler is None:
        yield partial(thread_map, spare=4)  # they go on while the results are being stored
        return
    try:
        from distributed import Client
    except ImportError:
        raise missing_package("distributed", "dask") from None
    try:
        client = Client(scheduler, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise PylexError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=60)
        except TimeoutError:
            raise PylexError(f"the Dask scheduler at {scheduler} has no workers.") from None
        yield partial(_in_order, partial(client.submit, pure=False), 2 * sum(client.nthreads().values()))


def _threads() -> int:
    return int(os.environ.get("PYLEX_THREADS") or min(os.cpu_count() or 1, MAX_THREADS))


def _in_order(
    submit: Callable[..., Any], ahead: int, function: Callable[[T], R], items: Iterable[T]
) -> Iterator[R]:
    """Only `ahead` items are under way at once, which bounds memory however long the stream is."""
    running: deque[Any] = deque()
    for item in items:
        running.append(submit(function, item))
        if len(running) > ahead:
            yield running.popleft().result()
    while running:
        yield running.popleft().result()
