"""Bare scores by the Rust packages. Usage: evaluation-peer.py bleuscore|fastchrf REFERENCE OUTPUTS..."""

import importlib
import sys


def lines(path):
    with open(path, encoding="utf-8", newline="\n") as file:
        return [line.rstrip("\n") for line in file]


name, reference, *outputs = sys.argv[1:]
package = importlib.import_module(name)
references = [[line] for line in lines(reference)]
systems = [lines(path) for path in outputs]
if name == "bleuscore":
    print([package.compute(references=references, predictions=system)["bleu"] for system in systems])
else:
    # It has no corpus score, so this is the mean of the rows' scores.
    rows = package.pairwise_chrf([list(row) for row in zip(*systems)], references)
    print([sum(row[system][0] for row in rows) / len(rows) for system in range(len(systems))])
