"""Random tables: reading one as it was pasted, and rolling on it and on those that it uses."""

from engine.tables.reading import Reading, read
from engine.tables.rows import Row, Table, TableError
from engine.tables.writing import given_die, written

__all__ = ["Reading", "Row", "Table", "TableError", "given_die", "read", "written"]
