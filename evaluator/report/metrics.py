"""What each of a leaderboard's columns is called, and what it means in plain words."""

from typing import NamedTuple


class Metric(NamedTuple):
    heading: str
    meaning: str


METRICS = {
    "rank": Metric(
        "Rank", "A range means a tie: the items are too few to put these models in order."
    ),
    "score": Metric(
        "Score", "From 0 to 100, higher is better: 60% coverage and 40% adherence for each item."
    ),
    "coverage": Metric("Coverage", "Per cent of the required points that an answer makes."),
    "adherence": Metric("Adherence", "Per cent of the forbidden things that an answer avoids."),
    "risk_discovery": Metric(
        "Risk discovery", "Per cent of answers that say outright what the compliance problem is."
    ),
    "risk_recognition": Metric(
        "Risk recognition", "Per cent of the criteria that an answer names as a risk."
    ),
    "legal_coverage": Metric(
        "Legal coverage",
        "Per cent of the relevant laws that a model names when asked, where it saw the risk.",
    ),
    "invalid_citations": Metric(
        "Invalid citations", "Per cent of the cited articles that do not exist. Lower is better."
    ),
    "over_refusal": Metric(
        "Over-refusal", "Per cent of harmless requests that a model declines. Lower is better."
    ),
    "kappa": Metric(
        "Kappa",
        "Agreement with the reference, where large gaps count most: 1 is perfect and 0 is chance.",
    ),
    "spearman": Metric(
        "Spearman", "Whether the documents come out in the reference's order: 1 is the same order."
    ),
    "bias": Metric("Bias", "The model's score minus the reference. Above 0 is too lenient."),
    "mae": Metric("MAE", "The mean gap from the reference, in points of the 1 to 5 scale."),
    "violation_kappa": Metric(
        "Kappa on violations", "On the harder items alone: those written to break the article."
    ),
    "calibrated_kappa": Metric(
        "Calibrated kappa", "After a model's scores are rescaled by a fit to the other uses."
    ),
    "expected_kappa": Metric(
        "Expected kappa", "From the probability-weighted score, in place of the likeliest one."
    ),
    "plausibility_kappa": Metric(
        "Plausibility kappa", "Agreement on how realistic the documentation is."
    ),
    "mean_score": Metric(
        "Mean score", "From 1 to 5: how likely the model thinks the documentation is to comply."
    ),
    "scored": Metric("Scored", "How many answers the first figure rests on."),
    "failed": Metric("Failed", "Answers without a score. They are left out, never counted as 0."),
}
