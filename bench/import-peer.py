"""`load FILE OUT` turns a file into a Parquet dataset with Hugging Face. `one-group CSV OUT` writes Parquet in one row group.
`tmx FILE -` reads every unit with translate-toolkit."""
import os, sys

step, source, target = sys.argv[1:]
if step == "one-group":
    import pyarrow.csv, pyarrow.parquet

    table = pyarrow.csv.read_csv(source)
    pyarrow.parquet.write_table(table, target, row_group_size=len(table))
elif step == "tmx":
    from translate.storage import tmx

    print(sum(1 for unit in tmx.tmxfile.parsefile(source).units if unit.source and unit.target))
else:
    os.environ.update(HF_HUB_OFFLINE="1", HF_HOME=target, HF_DATASETS_DISABLE_PROGRESS_BARS="1")
    import datasets

    builder = {"csv": "csv", "jsonl": "json", "parquet": "parquet"}[source.rsplit(".", 1)[1]]
    dataset = datasets.load_dataset(builder, data_files=source, split="train")
    dataset.to_parquet(os.path.join(target, "train.parquet"))
    print(len(dataset))
