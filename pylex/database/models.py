"""Fitted models in the `models` table. They are plain arrays, so loading one never runs code."""

import dataclasses
import io
import typing
from collections.abc import Iterator
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa
from scipy import sparse

from pylex.database.connection import Database

T = TypeVar("T")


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


def load(db: Database, name: str, kind: type[T]) -> T | None:
    stored = db.arrow("placing/model", name=name)
    parts = {
        part: _unpack(data)
        for part, data in zip(stored["part"].to_pylist(), stored["data"].to_pylist(), strict=True)
    }
    return _assemble(kind, parts, "")


def _flatten(value: Any, path: str) -> Iterator[tuple[str, np.ndarray]]:
    if dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            yield from _flatten(getattr(value, field.name), f"{path}/{field.name}")
    elif sparse.issparse(value):
        for part in ("data", "indices", "indptr", "shape"):
            yield f"{path}/{part}", np.asarray(getattr(value, part))
    elif value is not None:
        yield path, value


def _assemble(kind: Any, parts: dict[str, np.ndarray], path: str) -> Any:
    if path in parts or not any(part.startswith(f"{path}/") for part in parts):
        return parts.get(path)
    if f"{path}/indptr" in parts:
        data, indices, indptr, shape = (
            parts[f"{path}/{part}"] for part in ("data", "indices", "indptr", "shape")
        )
        return sparse.csr_array((data, indices, indptr), tuple(shape))
    kind = next(iter(typing.get_args(kind)), kind)  # X | None
    return kind(
        **{
            name: _assemble(hint, parts, f"{path}/{name}")
            for name, hint in typing.get_type_hints(kind).items()
        }
    )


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
