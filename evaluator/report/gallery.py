"""Which charts a suite gets."""

from evaluator.report.aireg_charts import aireg_charts
from evaluator.report.charts import Chart
from evaluator.report.eadc_charts import eadc_charts
from evaluator.report.sections import Section
from evaluator.runs.run import Run


def gallery(section: Section, run: Run) -> list[Chart]:
    return list((aireg_charts if section.kind == "aireg" else eadc_charts)(section, run))
