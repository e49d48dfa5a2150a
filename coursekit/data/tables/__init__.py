"""The one reader of text tables, as people save them. It needs only NumPy."""

from coursekit.data.tables.small_files import NamedColumns, read_columns, read_numbers

__all__ = ["NamedColumns", "read_columns", "read_numbers"]
