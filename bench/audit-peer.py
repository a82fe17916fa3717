"""What OpusFilter offers without a pretrained model: eflomal's scores, a length ratio and a check for copies.

Usage: audit-peer.py PAIRS.jsonl SUSPECTS.jsonl
"""
import json
import re
import sys
from tempfile import NamedTemporaryFile

import numpy as np
from eflomal import Aligner


def standard(values):
    return (values - values.mean()) / values.std()


rows = [list(json.loads(line).values()) for line in open(sys.argv[1], encoding="utf-8")]
ids, sources, targets = zip(*rows)
tokenised = [[" ".join(re.findall(r"\w+|\S", text.lower())) for text in side] for side in (sources, targets)]
with NamedTemporaryFile() as forward, NamedTemporaryFile() as reverse:
    Aligner(score_model=3).align(*tokenised, scores_filename_fwd=forward.name, scores_filename_rev=reverse.name)
    scores = sum(np.nan_to_num(np.loadtxt(file.name), nan=30, posinf=30) for file in (forward, reverse))

ratios = np.log([(len(target) + 1) / (len(source) + 1) for source, target in zip(sources, targets)])
copies = np.array([source == target for source, target in zip(sources, targets)])
suspicions = standard(scores) + np.maximum(0, standard(abs(ratios - np.median(ratios))) - 1) + 100 * copies
with open(sys.argv[2], "w") as out:
    for id, suspicion in zip(ids, suspicions):
        print(json.dumps({"id": id, "suspicion": float(suspicion)}), file=out)
