"""Finds the noun phrases of each line of a file with spaCy, and does nothing with them.

usage: gloss-apply-peer.py MODEL FILE
"""
import sys

import spacy

model, path = sys.argv[1:]
nlp = spacy.load(model, exclude=["ner", "lemmatizer"])
with open(path, encoding="utf-8") as lines:
    print(sum(len(list(doc.noun_chunks)) for doc in nlp.pipe(map(str.rstrip, lines), batch_size=256)))
