"""Every verdict of a suite in flat arrays, so that a hundred thousand answers score at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
import pyarrow as pa

from evaluator.core import LOW_LABEL_MASS, OK, Case
from evaluator.stats.arrays import Floats, Integers, ratio
from evaluator.suites.eadc.judging import Rubric
from evaluator.suites.options import VERDICT_KINDS, Scoring, VerdictKind

_SCORED_KINDS = [VERDICT_KINDS.index(kind) for kind in ("covered", "violated", "declined")]


@dataclass(frozen=True)
class Layout:
    """Which answer, kind and criterion each place in the flat arrays stands for."""

    offsets: Integers
    answers: Integers
    kinds: Integers
    criteria: pa.Array

    @classmethod
    def of(cls, rubrics: Sequence[Rubric], item_of_answer: Integers) -> "Layout":
        sizes = np.array([len(each) for each in rubrics], dtype=int)
        counts = sizes[item_of_answer]
        offsets = np.concatenate([[0], counts.cumsum()])
        answers = np.repeat(np.arange(len(counts)), counts)
        firsts = (sizes.cumsum() - sizes)[item_of_answer]
        places = firsts[answers] + np.arange(len(answers)) - offsets[answers]
        questions = list(chain.from_iterable(rubrics))
        kinds = np.array([VERDICT_KINDS.index(kind) for kind, _ in questions], dtype=int)
        criteria = pa.array([criterion for _, criterion in questions], pa.string())
        return cls(offsets, answers, kinds[places], criteria.take(places))

    def totals(self, values: Floats) -> Floats:
        return np.bincount(self.answers, values, len(self.offsets) - 1).astype(float)


@dataclass(frozen=True)
class Verdicts:
    """One judge's. A verdict is 1, 0, or NaN where there is none."""

    layout: Layout
    statuses: list[str]  # per answer
    probability: Floats
    verdict: Floats

    @classmethod
    def read(
        cls, layout: Layout, cases: Sequence[Case], judge: str, min_mass: float, scoring: Scoring
    ) -> "Verdicts":
        replies = [case.found["verdicts"] for case in cases if case.status == OK]
        answered = np.array([case.status == OK for case in cases], dtype=bool)[layout.answers]
        probability, mass = np.full((2, len(answered)), np.nan)
        probability[answered] = [yes for reply in replies for yes, _ in reply.probabilities]
        mass[answered] = [each for reply in replies for each in reply.label_mass]
        too_little = mass < min_mass
        unscored = layout.totals(too_little & np.isin(layout.kinds, _SCORED_KINDS)) > 0
        thresholds = np.array([scoring.threshold(judge, kind) for kind in VERDICT_KINDS])
        verdict = (probability > thresholds[layout.kinds]).astype(float)
        verdict[~answered | too_little | unscored[layout.answers]] = np.nan
        statuses = [
            LOW_LABEL_MASS if low else c.status for c, low in zip(cases, unscored, strict=True)
        ]
        return cls(layout, statuses, probability, verdict)

    @classmethod
    def majority(cls, panel: Sequence["Verdicts"]) -> "Verdicts":
        """It needs every judge's vote. The mean probability settles a tie."""
        probability = np.mean([each.probability for each in panel], axis=0)
        votes = np.mean([each.verdict for each in panel], axis=0)
        verdict = np.where(votes == 0.5, probability > 0.5, votes.round())
        statuses = [
            next((status for status in row if status != OK), OK)
            for row in zip(*(each.statuses for each in panel), strict=True)
        ]
        return cls(panel[0].layout, statuses, probability, verdict)

    def share(self, kind: VerdictKind) -> Floats:
        """Per answer, the share of yes among its verdicts of this kind."""
        asked = self.layout.kinds == VERDICT_KINDS.index(kind)
        return ratio(
            self.layout.totals(np.where(asked, self.verdict, 0)), self.layout.totals(asked)
        )

    def to_arrow(self) -> pa.Array:
        fields = {
            "kind": pa.array(VERDICT_KINDS).take(self.layout.kinds),
            "criterion": self.layout.criteria,
            "probability": pa.array(self.probability, mask=np.isnan(self.probability)),
            "verdict": pa.array(self.verdict == 1, mask=np.isnan(self.verdict)),
        }
        flat = pa.StructArray.from_arrays([*fields.values()], [*fields])
        return pa.ListArray.from_arrays(pa.array(self.layout.offsets, pa.int32()), flat)
