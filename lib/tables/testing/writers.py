"""Writes one table as several programs do, into the folder given, and prints its rows as Hexapla should read them."""
import datetime, decimal, json, sys

import openpyxl, polars, pyarrow as pa, pyarrow.parquet as pq

folder, numbers = sys.argv[1], range(5000)
rows = [
    {
        "id": f"{n:05}",
        "text": None if n % 11 == 0 else f"\ufeffƐyɛ 中文 😀 {n}" * (n % 40),
        "label": "abc"[n % 3],
        "score": n / 4,
        "ok": n % 2 == 0,
        "words": [f"w{n}-{k}" for k in range(n % 9)],
        "translation": {"en": f"en {n}", "tw": None if n % 7 == 0 else f"tw {n}"},
        "choices": [{"label": "A", "ranks": [n, n + 1]}] * (n % 3),
    }
    for n in numbers
]
table = pa.Table.from_pylist(rows)
for codec in ["none", "snappy", "gzip", "brotli", "zstd", "lz4"]:
    pq.write_table(table, f"{folder}/same-{codec}.parquet", compression=codec)
small_pages = dict(data_page_size=2000, dictionary_pagesize_limit=2000, write_batch_size=7, row_group_size=1700)
pq.write_table(table, f"{folder}/same-small-pages.parquet", **small_pages)
pq.write_table(table, f"{folder}/same-v2.parquet", data_page_version="2.0", **small_pages)
encodings = {"id": "DELTA_BYTE_ARRAY", "text": "DELTA_LENGTH_BYTE_ARRAY", "score": "BYTE_STREAM_SPLIT"}
pq.write_table(table, f"{folder}/same-delta.parquet", use_dictionary=False, column_encoding=encodings)
pq.write_table(table, f"{folder}/same-spark.parquet", flavor="spark", use_compliant_nested_type=False)
polars.from_arrow(table).write_parquet(f"{folder}/same-polars.parquet")

types = {
    "long": [2**63 - 1],
    "price": [decimal.Decimal("-12.34")],
    "day": [datetime.date(1969, 7, 20)],
    "time": [datetime.datetime(2024, 1, 2, 3, 4, 5, 678901)],
    "clock": [datetime.time(12, 30)],
    "wide": [decimal.Decimal("12345678901234567890.123456789")],
    "a.b": ["column"],
    "a": [{"b": "field"}],
    "audio": [b"\xff\xfe"],
}
pq.write_table(pa.table(types), f"{folder}/types.parquet")
pq.write_table(pa.table({"text": [f"{n} " + "word " * 400 for n in numbers]}), f"{folder}/one-group.parquet")
documents = {"n": list(range(60)), "text": [None if n % 7 == 0 else f"\ufeff{n} " + "ɛyɛ " * 3000 for n in range(60)]}
pq.write_table(pa.table(documents), f"{folder}/documents.parquet", row_group_size=25, write_batch_size=4, dictionary_pagesize_limit=50_000, data_page_size=50_000, compression="zstd")

book = openpyxl.Workbook()
book.active.append(["Notes come first"])
sheet = book.create_sheet("Data")
for cells in [["Phrases"], [], ["ID", "English", "Score", "Day"], ["007", " Two\nlines", 0.1, datetime.date(2024, 1, 2)], [], [8, "ɔdɔ", 2]]:
    sheet.append(cells)
book.save(f"{folder}/book.xlsx")
print(json.dumps(rows))
