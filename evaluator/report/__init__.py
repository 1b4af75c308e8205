"""A scored run as people read it: leaderboards, charts, the page and exports for papers."""

from evaluator.report.export import export_figures
from evaluator.report.page import write_report

__all__ = ["export_figures", "write_report"]
