"""Prints sacreBLEU's three scores for each file of outputs. Reads `language`, `references` and `outputs` as JSON."""

import json
import sys
from pathlib import Path

from sacrebleu.metrics import BLEU, CHRF


def lines(path):
    with open(path, encoding="utf-8", newline="\n") as file:
        return [line.rstrip() for line in file]


given = json.load(sys.stdin)
references = [lines(path) for path in given["references"]]
bleu = BLEU(trg_lang=given["language"], references=references)
metrics = {"bleu": bleu, "chrf": CHRF(references=references), "chrfpp": CHRF(word_order=2, references=references)}
scores = {
    Path(path).stem: {name: metric.corpus_score(lines(path), None).score for name, metric in metrics.items()}
    for path in given["outputs"]
}
print(json.dumps(scores))
