"""Turn a copy of K-QA's physician-labelled claims into a labels file for `judge-check`.

Run it as `python -m benchmarks.kqa_labels NLI_medical_annotator.csv kqa.csv`. The source is in
`Itaymanes/K-QA`, under the MIT licence. Three physicians labelled each claim.
"""

import csv
import zlib
from argparse import ArgumentParser
from pathlib import Path

from evaluator.tables import read_table

HALVES = {"tuning": {0}, "held-out": {1}, "all": {0, 1}}
PHYSICIANS = ("label_0", "label_1", "label_2")


def write_labels(source: Path, to: Path, half: str) -> None:
    table = read_table(source, PHYSICIANS)
    table.require("question", "answer", "claim", *PHYSICIANS)
    with to.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["question", "answer", "criterion", "rater", "verdict"])
        for row in table.rows:
            question, answer, claim = map(row.text, ("question", "answer", "claim"))
            if zlib.crc32(answer.encode()) % 2 in HALVES[half]:
                writer.writerows(
                    [question, answer, claim, physician, row.text(physician) == "Entailment"]
                    for physician in PHYSICIANS
                )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("to", type=Path)
    parser.add_argument("--half", choices=HALVES, default="held-out")
    write_labels(**vars(parser.parse_args()))
