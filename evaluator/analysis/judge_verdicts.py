"""Judges' verdicts side by side, and how well they match verdicts that are known."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.sparse import csr_array

from evaluator.figures import Figure
from evaluator.ratings.matrix import Rater
from evaluator.ratings.scope import Counted, Scope
from evaluator.stats.arrays import Flags, Floats, Integers, codes, midranks, ratio
from evaluator.stats.bootstrap import Estimate, weighted_estimate
from evaluator.stats.calibration import cross_validated_threshold
from evaluator.stats.kappa import kappa_intervals
from evaluator.stats.means import mean_intervals
from evaluator.suites.eadc.metrics import PERCENT

NO_VERDICTS = "the judge gave none of these verdicts"
ONE_SIDED = "it needs both yes and no, on several questions"

Texts = NDArray[np.object_]


@dataclass(frozen=True)
class Judged:
    """One place for each verdict on each answer. Every judge was asked the same."""

    judges: list[str]  # with several, the last is their panel
    answers: Integers  # the answer's row among one judge's results
    answer_sets: Texts
    items: Texts
    kinds: Texts
    criteria: Texts
    clusters: Integers
    probability: Floats  # (judges, places), with a gap where there is no verdict
    verdict: Floats

    @classmethod
    def of(cls, results: pa.Table) -> "Judged":
        judges = pc.unique(results["judge"]).to_pylist()
        first = results.slice(0, len(results) // len(judges))
        answers = pc.list_parent_indices(first["verdicts"].combine_chunks()).to_numpy()
        flat = pc.list_flatten(results["verdicts"])
        kinds, criteria, probability, verdict = (
            pc.struct_field(flat, name).cast(kind).to_numpy().reshape(len(judges), -1)
            for name, kind in (
                ("kind", pa.string()),
                ("criterion", pa.string()),
                ("probability", pa.float64()),
                ("verdict", pa.float64()),
            )
        )
        return cls(
            judges,
            answers,
            first["model"].to_numpy()[answers],
            first["item"].to_numpy()[answers],
            kinds[0],
            criteria[0],
            codes(first["family"].to_pylist())[answers],
            np.where(np.isnan(verdict), np.nan, probability),
            verdict,
        )

    @property
    def tunable(self) -> range:
        """A panel has no threshold of its own."""
        return range(max(len(self.judges) - 1, 1))

    def figures(
        self, scope: Scope, asked: Floats, metrics: Mapping[str, Estimate | Floats], why: str
    ) -> Iterator[Figure]:
        """`asked` is (judges, cases), with a gap for each case that failed."""
        failed = np.isnan(asked).sum(axis=1)
        raters = [Rater(judge) for judge in self.judges]
        about = Counted(raters, asked.shape[1] - failed, failed, when_none=NO_VERDICTS)
        return scope.figures(about, metrics, why)


def verdict_figures(
    scope: Scope, judged: Judged, places: Flags, truth: Floats
) -> tuple[list[Figure], Floats]:
    """Figures on the `places` of one kind, and each place's verdict from the other folds' fit."""
    probability, verdict = judged.probability[:, places], judged.verdict[:, places]
    known, clusters = truth[places], codes(judged.clusters[places])
    thresholds, held_out = np.full(len(verdict), np.nan), np.full(verdict.shape, np.nan)
    for judge in judged.tunable:
        if len(np.unique(known[~np.isnan(verdict[judge])])) == 2 and clusters.any():
            fitted = cross_validated_threshold(probability[judge], known, clusters)
            thresholds[judge], held_out[judge] = fitted.value, fitted.verdicts
    metrics: dict[str, Estimate | Floats] = {
        "auc": _auc_intervals(probability, known, clusters),
        "verdict_kappa": kappa_intervals(verdict, known, clusters),
        "cv_verdict_kappa": kappa_intervals(held_out, known, clusters),
        "says_yes": mean_intervals(100 * verdict, clusters, bounds=PERCENT),
        "should_say_yes": mean_intervals(100 * known + 0 * verdict, clusters, bounds=PERCENT),
        "threshold": thresholds,
    }
    return list(judged.figures(scope, verdict, metrics, ONE_SIDED)), held_out


def _auc_intervals(probability: Floats, known: Floats, clusters: Integers) -> Estimate:
    """How often a true yes gets a higher probability than a true no."""
    tallies = []
    for row in probability:
        given = ~np.isnan(row)
        levels = codes(row[given])
        cells, shape = (levels, clusters[given]), (levels.max(initial=0) + 1, clusters.max() + 1)
        tallies.append(
            [csr_array((side, cells), shape) for side in (known[given], 1 - known[given])]
        )

    def auc(weights: Floats) -> Floats:
        counts = ((yes @ weights, no @ weights) for yes, no in tallies)
        return np.array(
            [ratio(np.sum(yes * midranks(no), 0), yes.sum(0) * no.sum(0)) for yes, no in counts]
        )

    sizes = np.array([(yes + no).sum(axis=0) for yes, no in tallies])
    return weighted_estimate(auc, sizes, seed=0, bounds=(0.0, 1.0))
