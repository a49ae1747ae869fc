"""Messages and progress bars. Both go to standard error, and the `pylex` logger's level rules both."""

import logging
from collections.abc import Iterable
from typing import TypeVar

log = logging.getLogger("pylex")

T = TypeVar("T")


def bar(items: Iterable[T], label: str, unit: str, total: int | None = None) -> Iterable[T]:
    """`items`, with a progress bar where standard error is a terminal."""
    from tqdm import tqdm

    disable = None if log.isEnabledFor(logging.INFO) else True
    return tqdm(items, desc=label, unit=f" {unit}", total=total, leave=False, delay=0.3, disable=disable)
