"""Running a pure function over a stream of items, on this machine's cores or on a Dask cluster."""

import gc
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from pylex.errors import PylexError
from pylex.resources import missing_package

T = TypeVar("T")
R = TypeVar("R")
Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]

MAX_THREADS = 8  # each holds a shard in memory, and more would only queue for the interpreter


def thread_map(function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """`map` on threads, in order. The heavy calls in pylex all release the interpreter's lock."""
    threads = int(os.environ.get("PYLEX_THREADS") or min(os.cpu_count() or 1, MAX_THREADS))
    pool = ThreadPoolExecutor(threads)
    try:
        yield from _in_order(pool.submit, threads + 1, function, items)
    finally:
        pool.shutdown(cancel_futures=True)


def together(*jobs: Callable[[], Any]) -> list[Any]:
    """The results of independent jobs, run side by side."""
    return list(thread_map(lambda job: job(), jobs))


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
        yield thread_map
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
