"""The one place where SQL runs."""

from __future__ import annotations

import re
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING, Any

import duckdb
from duckdb.func import ARROW

from pylex.errors import DatabaseError
from pylex.resources import ROOT

if TYPE_CHECKING:
    import polars as pl
    import pyarrow as pa

Row = dict[str, Any]


@cache
def _query(name: str) -> str:
    return (ROOT / "sql" / f"{name}.sql").read_text(encoding="utf-8")


class _Loan:
    """A table that can be taken back. DuckDB holds on to whatever it was given until the transaction ends."""

    def __init__(self, table: Any) -> None:
        self.table = table.to_arrow() if hasattr(table, "to_arrow") else table

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self.table.__arrow_c_stream__(requested_schema)


class Database:
    """A connection that runs the queries in `sql/` by name, such as `"regional/key_words"`.

    A keyword argument that is a polars or Arrow table is visible to the query as a table of that name.
    Any other is bound to the parameter `$name`. Each thread has a cursor, and so a transaction, of its own.
    """

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._first = connection
        self._own = threading.local()
        self._adopt(connection)
        self._cursors: list[duckdb.DuckDBPyConnection] = []
        self._is_stopped = False

    @property
    def connection(self) -> duckdb.DuckDBPyConnection:
        if self._is_stopped:
            raise KeyboardInterrupt
        if not hasattr(self._own, "connection"):
            self._adopt(self._first.cursor())
            self._cursors.append(self._own.connection)
        return self._own.connection

    def close(self) -> None:
        for cursor in self._cursors:
            cursor.close()

    def stop(self) -> None:
        """Make this call's other threads give up, at once if they are in a query and else at their next."""
        self._is_stopped = True
        for cursor in self._cursors:
            cursor.interrupt()

    def rows(self, name: str, /, **inputs: Any) -> list[Row]:
        with self._running(name, inputs) as parameters:
            result = self.connection.execute(_query(name), parameters)
            columns = [column[0] for column in result.description]
            return [dict(zip(columns, row, strict=True)) for row in result.fetchall()]

    def arrow(self, name: str, /, **inputs: Any) -> pa.Table:
        with self._running(name, inputs) as parameters:
            return self.connection.sql(_query(name), params=parameters or None).to_arrow_table()

    def batches(self, name: str, size: int, /, **inputs: Any) -> Iterator[pa.RecordBatch]:
        """The rows in batches. No other query may run until the last has been read."""
        with self._running(name, inputs) as parameters:
            yield from self.connection.sql(_query(name), params=parameters or None).to_arrow_reader(size)

    def frame(self, name: str, /, **inputs: Any) -> pl.DataFrame:
        import polars as pl

        return pl.DataFrame(self.arrow(name, **inputs)).rechunk()

    def run(self, name: str, /, **inputs: Any) -> None:
        with self._running(name, inputs) as parameters:
            self.connection.execute(_query(name), parameters)

    def append(self, name: str, /, **inputs: Any) -> None:
        """Add the query's rows to the table that it is named after."""
        with self._running(name, inputs) as parameters:
            self.connection.execute(f"insert into {name.split('/')[-1]} by name\n{_query(name)}", parameters)

    def rebuild(self, name: str, /, **inputs: Any) -> None:
        """Replace the table that the query is named after with the query's rows."""
        self.delete(name.split("/")[-1])
        self.append(name, **inputs)

    def insert(self, table: str, rows: pl.DataFrame | pa.Table) -> None:
        if len(rows):
            with self._running(table, {"new_rows": rows}):
                self.connection.execute(f"insert into {table} by name from new_rows")

    def replace(self, table: str, rows: pl.DataFrame | pa.Table, /, **where: Any) -> None:
        self.delete(table, **where)
        self.insert(table, rows)

    def delete(self, table: str, /, **where: Any) -> None:
        condition = " and ".join(f"{column} = ${column}" for column in where) or "true"
        self.connection.execute(f"delete from {table} where {condition}", where)

    def value(self, statement: str, /, *parameters: Any) -> Any:
        """The first value that a one-line statement gives, or None."""
        rows = self.connection.execute(statement, parameters).fetchall()
        return rows[0][0] if rows else None

    def column(self, statement: str, /, *parameters: Any) -> list[Any]:
        return [row[0] for row in self.connection.execute(statement, parameters).fetchall()]

    def setting(self, name: str) -> str | None:
        return self.value("select value from settings where name = ?", name)

    def store_setting(self, name: str, value: str) -> None:
        self.value("insert or replace into settings values (?, ?)", name, value)

    @contextmanager
    def function(self, function: Callable[..., Any], arguments: list[str], result: str) -> Iterator[None]:
        """Make a vectorised Python function, over Arrow arrays, callable from SQL."""
        types: list[Any] = [duckdb.sqltype(name) for name in arguments]
        # All cursors of a file see a function, but only this one sees a temporary macro.
        connection, name, unique = self.connection, function.__name__, f"function_{uuid.uuid4().hex}"
        names = ", ".join(f"argument_{number}" for number in range(len(arguments)))
        connection.create_function(unique, function, types, duckdb.sqltype(result), type=ARROW)
        try:
            connection.execute(f"create or replace temp macro {name}({names}) as {unique}({names})")
            yield
        finally:
            with suppress(duckdb.Error):  # an aborted transaction takes both with it
                connection.execute(f"drop macro if exists temp.{name}")
                connection.remove_function(unique)

    @contextmanager
    def transaction(self, *, read_only: bool = False) -> Iterator[None]:
        """Commit at the end, or roll back on an exception.

        One inside another joins it. If the inner one fails, the outer one cannot commit.
        """
        connection, own = self.connection, self._own
        if own.is_in_transaction:
            try:
                yield
            except BaseException:
                own.has_failed = True
                raise
            return
        connection.execute("begin transaction read only" if read_only else "begin transaction")
        own.is_in_transaction, own.has_failed = True, False
        try:
            yield
            if own.has_failed:
                raise DatabaseError("a part of the change failed, so none of it was stored.")
            self.connection.commit()
        except BaseException:
            with suppress(duckdb.Error):  # a failed commit has rolled back already
                connection.rollback()
            raise
        finally:
            own.is_in_transaction = False

    def _adopt(self, connection: duckdb.DuckDBPyConnection) -> None:
        connection.execute("set enable_progress_bar = false")  # it would write among the rows
        self._own.connection, self._own.is_in_transaction = connection, False

    @contextmanager
    def _running(self, step: str, inputs: dict[str, Any]) -> Iterator[dict[str, Any]]:
        tables = {
            name: _Loan(value) for name, value in inputs.items() if hasattr(value, "__arrow_c_stream__")
        }
        for name, loan in tables.items():
            self.connection.register(name, loan)
        try:
            yield {name: value for name, value in inputs.items() if name not in tables}
        except duckdb.InterruptException:
            raise KeyboardInterrupt from None
        except duckdb.Error as error:
            raise DatabaseError(f"step {step} failed: {explain(error)}") from error
        finally:
            for name, loan in tables.items():
                with suppress(duckdb.Error):  # an aborted transaction takes the name with it
                    self._own.connection.unregister(name)
                del loan.table


def explain(error: duckdb.Error) -> str:
    """DuckDB's message, with what to do about it where that is known."""
    message = re.split(r"\n+(?:Stack Trace|Possible solutions)", str(error))[0]
    if isinstance(error, duckdb.OutOfMemoryException):
        return f"{message}\nRaise --memory-limit and run the command again."
    if re.search("No space left|File too large|Disk quota", message):
        return f"{message}\nThe disk is full. Earlier work is safe: make room and run the command again."
    return message
