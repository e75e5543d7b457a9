"""A road in a workbook against the same road in CSV: 5 km at 25 mm, which is 200,000 rows.

Run it with `python benchmarks/workbooks.py`. It exits with 1 if the two are read differently.
"""

import os
import subprocess
import sys
import tempfile

import numpy as np
import openpyxl
from python_calamine import load_workbook
from roads import rated, written
from timing import best_times, report

from jounce.readers.roads.file import read_road


def as_workbook(path):
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(["distance [m]", "height [m]"])
    for row in np.loadtxt(path, delimiter=",", skiprows=1).tolist():
        sheet.append(row)
    book.save(path.with_suffix(".xlsx"))
    return path.with_suffix(".xlsx")


def command(path):
    subprocess.run([sys.executable, "-m", "jounce", "road", os.fspath(path)], check=True, capture_output=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        text = written(folder, 5, 1)
        book = as_workbook(text)
        for work, do in (("Read", read_road), ("Read and rate", rated), ("`jounce road` on", command)):
            ours, theirs = best_times(lambda do=do: do(book), lambda do=do: do(text), rounds=5)
            report(f"{work} 200,000 rows of xlsx", ours, "the same as CSV", theirs, as_time=True)
        parsing, whole = best_times(
            lambda: load_workbook(book).get_sheet_by_index(0), lambda: read_road(text), rounds=5
        )
        print(f"python-calamine's parsing alone takes {parsing / whole:.1f}x the whole reading of the CSV")
        return int(not np.array_equal(read_road(book).tracks, read_road(text).tracks))


if __name__ == "__main__":
    sys.exit(main())
