import zipfile

import openpyxl
import pytest

from jounce.errors import InputError
from jounce.readers.tables.table import read_table

ROWS = [["distance [m]", "height [mm]"], [0, 1.234], [0.1 + 0.2, -1200], [1, 1e-7]]
VALUES = [[0, 0.3, 1], [1.234, -1200, 1e-7]]


@pytest.fixture
def book(tmp_path):
    def written(**sheets):
        workbook = openpyxl.Workbook()
        workbook.remove(workbook.active)
        for name, rows in sheets.items():
            sheet = workbook.create_sheet(name)
            for row in rows:
                sheet.append(row)
        workbook.save(tmp_path / "a.xlsx")
        return tmp_path / "a.xlsx"

    return written


def columns(path, **options):
    table = read_table(path, what="road file", **options)
    return [list(column) for column in table.read([table.find("distance"), table.find("height")])]


@pytest.mark.parametrize(
    "sheets",
    [
        {"Data": ROWS},
        {"Data": [["Survey, 3 May"], [], ["distance", "height"], ["m", "mm"], ROWS[1], [], *ROWS[2:]]},
        {"Data": [[], *([None, *row] for row in ROWS)]},
        {"Data": [["distance\n[m]", "height"], *ROWS[1:]]},
        {"Data": [["distance", "height"], ["0", "1,234"], ["0,3", "-1200"], ["1", "1e-7"]]},
        {"Data": [["distance;height"], ["0;1.234"], ["0.3;-1200"], ["1;1e-7"]]},
        {"Cover": [["Speed", 80], ["Lane", 2]], "Empty": [], "Data": ROWS},
    ],
)
def test_forms_of_the_same_sheet(book, sheets):
    assert columns(book(**sheets)) == VALUES


def test_of_several_tables_one_must_be_named(book):
    path = book(North=ROWS[:3], South=ROWS)
    with pytest.raises(InputError, match=r"'North', 'South'.*`sheet`"):
        columns(path)
    assert columns(path, sheet="south") == columns(path, sheet=2) == VALUES
    with pytest.raises(InputError, match=r"sheet: .*Did you mean 'South'"):
        columns(path, sheet="Soth")


@pytest.mark.parametrize("cell", [None, "#DIV/0!", "=B2*2", True])
def test_a_cell_with_no_number_is_refused_at_its_row(book, cell):
    with pytest.raises(InputError, match="line 6: In column 2"):
        columns(book(Data=[*ROWS, [], [2, cell], [3, 0]]))


def test_the_limit_holds_for_the_unpacked_size(book, monkeypatch):
    path = book(Data=ROWS)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 2_000_000)
    monkeypatch.setattr("jounce.readers.tables.table.DATA_FILE_LIMIT", 10**6)
    with pytest.raises(InputError, match=r"unpacks to 2\.0\d* MB, over the limit of 1 MB"):
        columns(path)


def test_what_only_looks_like_a_workbook_is_refused_by_name(book):
    path = book(Data=ROWS)
    for content, said in (
        (path.read_bytes()[:-40], "damaged"),
        (b"\xd0\xcf\x11\xe0", "damaged.*password"),
    ):
        path.write_bytes(content)
        with pytest.raises(InputError, match=said):
            columns(path)
    for part, said in (("content.xml", "damaged"), ("road.csv", "zip archive, not a workbook")):
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr(part, "")
        with pytest.raises(InputError, match=said):
            columns(path)
