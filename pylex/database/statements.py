"""Telling whether a user's SQL only reads.

A read-only transaction guards the tables, but would let a statement write files and change the settings of
the connection, which other calls share.
"""

import re
from contextlib import suppress
from itertools import pairwise

import duckdb

from pylex.errors import PylexError

# Table functions that act, and those that run SQL which is not seen here.
_ACTING = re.compile(
    r"(en|dis)able_\w+|(force_)?checkpoint|truncate_duckdb_logs|\w+_grammar_extension"
    r"|(create|destroy|register|deregister)_external_resource\w*|query|json_execute_serialized_sql"
)


def require_reading(connection: duckdb.DuckDBPyConnection, text: str) -> None:
    if not connection.extract_statements(text):
        raise PylexError("the query is empty.")
    if not _only_reads(connection, text):
        raise PylexError(
            "`pylex sql` runs one statement, which may only read. To change data, use a DuckDB client."
        )


def _only_reads(connection: duckdb.DuckDBPyConnection, text: str) -> bool:
    statements, encoded = connection.extract_statements(text), text.encode()
    starts = [start for start, _ in duckdb.tokenize(text)]
    tokens = [encoded[start:end].decode(errors="replace").lower() for start, end in pairwise([*starts, None])]
    names = [re.split(r"\W", token.lstrip('"'))[0] for token in tokens]
    if len(statements) != 1 or any(
        _ACTING.fullmatch(name) and after.startswith("(")
        for name, after in zip(names, tokens[1:], strict=False)
    ):
        return False
    if statements[0].type == duckdb.StatementType.EXPLAIN:  # `explain analyze` runs what it explains
        for start in starts[1:]:
            with suppress(duckdb.ParserException):  # still among the options
                return _only_reads(connection, encoded[start:].decode(errors="replace"))
        return False
    return statements[0].type == duckdb.StatementType.SELECT or names[0] == "pivot"
