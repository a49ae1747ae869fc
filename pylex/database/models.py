"""Fitted models in the `models` table. They are plain arrays, so loading one never runs code."""

import dataclasses
import io
import typing
from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa
from scipy import sparse

from pylex.database.connection import Database
from pylex.errors import PylexError

T = TypeVar("T")
_SPARSE_PARTS = ("data", "indices", "indptr", "shape")


class OutdatedModelError(PylexError):
    """A stored model whose parts or features are not those that this code works with."""

    def __str__(self) -> str:
        return f"the stored {self.args[0]} model was fitted by another version of pylex. Run `pylex build`."


def save(db: Database, name: str, model: object) -> None:
    """Store a dataclass of arrays, sparse arrays, None and other such dataclasses."""
    parts = {part: _pack(array) for part, array in _flatten(model, "")}
    rows = pa.table(
        {
            "model": [name] * len(parts),
            "part": list(parts),
            "data": pa.array(parts.values(), pa.large_binary()),
        }
    )
    db.replace("models", rows, model=name)


def load(db: Database, name: str, model_type: type[T]) -> T | None:
    """The model, or None if there is none. Its stored parts must be exactly the fields of `model_type`."""
    stored = db.arrow("placing/model", name=name)
    parts = {
        part: _unpack(data)
        for part, data in zip(stored["part"].to_pylist(), stored["data"].to_pylist(), strict=True)
    }
    if not parts:
        return None
    try:
        model = _assemble(model_type, parts, "")
    except KeyError:
        raise OutdatedModelError(name) from None
    if parts:
        raise OutdatedModelError(name)
    return model


def _flatten(value: Any, path: str) -> Iterator[tuple[str, np.ndarray]]:
    if dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            yield from _flatten(getattr(value, field.name), f"{path}/{field.name}")
    elif sparse.issparse(value):
        for part in _SPARSE_PARTS:
            yield f"{path}/{part}", np.asarray(getattr(value, part))
    elif value is not None:
        yield path, value


def _assemble(hint: Any, parts: dict[str, np.ndarray], path: str) -> Any:
    """Take the value at `path` out of `parts`. A part that it needs and that is missing raises KeyError."""
    options = typing.get_args(hint) if isinstance(hint, UnionType) else (hint,)
    if NoneType in options and not any(f"{part}/".startswith(f"{path}/") for part in parts):
        return None
    wanted: Any = options[0]
    if wanted is sparse.csr_array:
        data, indices, indptr, shape = (parts.pop(f"{path}/{part}") for part in _SPARSE_PARTS)
        return sparse.csr_array((data, indices, indptr), tuple(shape))
    if isinstance(wanted, type) and dataclasses.is_dataclass(wanted):
        fields = typing.get_type_hints(wanted)
        return wanted(**{name: _assemble(field, parts, f"{path}/{name}") for name, field in fields.items()})
    return parts.pop(path)


def _pack(array: np.ndarray) -> bytes:
    if (
        array.dtype == np.float32
        and abs(array).max(initial=0) < 6e4
        and np.array_equal(half := array.astype(np.float16), array)
    ):
        array = half
    np.save(buffer := io.BytesIO(), array, allow_pickle=False)
    return buffer.getvalue()


def _unpack(data: bytes) -> np.ndarray:
    array = np.load(io.BytesIO(data), allow_pickle=False)
    return array.astype(np.float32) if array.dtype == np.float16 else array
