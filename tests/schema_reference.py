"""Prints docs/schema.md from the comments in a new lexicon."""

from pathlib import Path
from tempfile import TemporaryDirectory

from pylex.database import files

VIEWS = "select view_name, comment from duckdb_views() where not internal order by all"
COLUMNS = """select column_name, lower(data_type), comment from duckdb_columns()
    where table_name = ? order by column_index"""
MACROS = """select function_name || '(' || array_to_string(parameters, ', ') || ')', comment
    from duckdb_functions() where not internal order by all"""
TABLES = "select table_name, comment from duckdb_tables() order by all"


def table(header, rows):
    lines = [header, ["---"] * len(header), *([f"`{name}`", *others] for name, *others in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def reference():
    with TemporaryDirectory() as scratch, files.writing(Path(scratch) / "new", create=True) as db:

        def rows(query, *parameters):
            return db.connection.execute(query, parameters).fetchall()

        parts = [
            "# Schema",
            "Generated from the database. The views and macros are the public interface.",
            "## Views",
        ]
        for name, comment in rows(VIEWS):
            parts += [f"### {name}", comment, table(["Column", "Type", "Meaning"], rows(COLUMNS, name))]
        parts += ["## Macros", table(["Macro", "Gives"], rows(MACROS))]
        parts += ["## Tables", "These may change between releases.", table(["Table", "Holds"], rows(TABLES))]
    return "\n\n".join(parts)


if __name__ == "__main__":
    print(reference())
