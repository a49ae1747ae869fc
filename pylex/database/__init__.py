"""The DuckDB file: connections, migrations and the ledger of build stages."""
