"""Time our kappa intervals against SciPy's bootstrap over scikit-learn, at equal resamples.

Run it as `python -m benchmarks.kappa_intervals`.
"""

from statistics import median
from time import perf_counter
from timeit import repeat

import numpy as np
from scipy.stats import bootstrap
from sklearn.metrics import cohen_kappa_score

from evaluator.stats.arrays import Floats
from evaluator.stats.bootstrap import RESAMPLES
from evaluator.stats.kappa import kappa_intervals

SHAPES = ((1, 120), (10, 120), (1, 4435), (10, 4435))  # models and items


def library_kappa(scores: Floats, reference: Floats) -> float:
    return float(cohen_kappa_score(scores, reference, labels=range(1, 6), weights="quadratic"))


def library_interval(scores: Floats, reference: Floats) -> tuple[float, float]:
    low, high = bootstrap(
        (scores.astype(int), reference.astype(int)),
        library_kappa,
        paired=True,
        vectorized=False,
        n_resamples=RESAMPLES,
        method="percentile",
        rng=0,
    ).confidence_interval
    return low, high


def measure(models: int, items: int) -> str:
    random = np.random.default_rng(0)
    reference = random.integers(1, 6, items).astype(float)
    scores = np.clip(reference + random.integers(-2, 3, (models, items)), 1, 5)
    clusters = np.arange(items)

    start = perf_counter()
    expected = np.array([library_interval(row, reference) for row in scores])
    theirs = perf_counter() - start
    ours = median(repeat(lambda: kappa_intervals(scores, reference, clusters), number=1, repeat=15))

    found = kappa_intervals(scores, reference, clusters)
    gap = np.abs(np.stack([found.low, found.high], axis=1) - expected).max()
    cells = f"{theirs:.2f} s | {1000 * ours:.1f} ms | {theirs / ours:,.0f}x | {gap:.3f}"
    return f"| {models} × {items:,} | {cells} |"


def main() -> None:
    print("| Models × items | SciPy and scikit-learn | Ours | Ratio | Largest gap between limits |")
    print("|---|--:|--:|--:|--:|")
    for models, items in SHAPES:
        print(measure(models, items), flush=True)


if __name__ == "__main__":
    main()
