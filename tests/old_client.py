"""Runs the cookbook and every view in whatever DuckDB is installed: python tests/old_client.py LEXICON"""

import re
import sys
from pathlib import Path

import duckdb

if __name__ == "__main__":
    cookbook = (Path(__file__).parent.parent / "docs/cookbook.md").read_text(encoding="utf-8")
    db = duckdb.connect(sys.argv[1], read_only=True, config={"max_temp_directory_size": "1GB"})
    views = db.sql(
        "select 'from ' || view_name || ' limit 1' from duckdb_views() where not internal"
    ).fetchall()
    queries = [*re.findall(r"```sql\n(.*?)```", cookbook, re.DOTALL), "from similar_words('經濟')"]
    for query in [*queries, *(query for (query,) in views)]:
        db.sql(query).fetchall()
    print(f"DuckDB {duckdb.__version__} answered {len(queries) + len(views)} queries.")
