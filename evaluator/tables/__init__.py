"""The one reader of users' tables: items, answers, ratings and labels."""

from evaluator.tables.columnar import read_hub_table
from evaluator.tables.formats import SUFFIXES, read_table
from evaluator.tables.table import Row, Table, column_name, folded

__all__ = ["SUFFIXES", "Row", "Table", "column_name", "folded", "read_hub_table", "read_table"]
