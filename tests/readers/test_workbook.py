import re
import zipfile

import openpyxl
import pytest
import xlwt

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


@pytest.mark.parametrize("saved", ["<v />", "<v>0</v>"], ids=["no value", "a zero for a value"])
def test_formulas_that_were_never_calculated(book, saved):
    path = book(Data=[["distance", "raw", "height"], *([x, 0.1 * x, f"=B{x + 2}*2"] for x in range(3))])
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, re.sub(rb"<v ?/>|<v></v>", saved.encode(), content))
    with pytest.raises(InputError, match=r"no value in column 3 \('height'\).*open the workbook and save it"):
        columns(path)


def test_a_long_sheet_of_numbers_keeps_its_rows_and_columns(book):
    rows = [[None, x, x / 4] for x in range(1500)]
    table = read_table(book(Data=[[], [None, "distance", "height"], *rows]), what="road file")
    assert table.read([2])[0].tolist() == [row[2] for row in rows]
    assert table.fault("", "", 1400).faults[0].line == 1403


def test_an_opendocument_sheet(tmp_path):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value:.16g}"/>'

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in ROWS)
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml", f'<office:body><table:table table:name="A">{rows}</table:table></office:body>'
        )
    assert columns(tmp_path / "a.ods") == VALUES


def test_an_old_excel_sheet(tmp_path):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Data")
    for row, values in enumerate(ROWS):
        for column, value in enumerate(values):
            sheet.write(row, column, value)
    workbook.save(tmp_path / "a.xls")
    assert columns(tmp_path / "a.xls") == [pytest.approx(values) for values in VALUES]
