import pytest

from jounce.errors import InputError
from jounce.readers.tables.headings import heading
from jounce.readers.tables.table import Table, read_table

X, Z = [999.5, 1000.0, 1000.5], [-1.25, 0.0, 2.125]
ROWS = "999.5,-1.25\n1000,0\n1000.5,2.125\n"
GERMAN = "999,5;-1,25\n1000;0\n1000,5;2,125\n"
SPACED = ROWS.replace(",", " ")


@pytest.fixture
def table(tmp_path):
    def written(text, **options):
        path = tmp_path / "table.csv"
        path.write_text(text, encoding="utf-8")
        return read_table(path, what="table", **options)

    return written


@pytest.fixture(params=["fast", "cell by cell"])
def either_path(request, monkeypatch):
    if request.param != "fast":
        monkeypatch.setattr(Table, "_quickly", lambda *_: None)


def numbers(table, columns=(0, 1)):
    return [list(values) for values in table.read(columns)]


BODIES = {
    "commas": ROWS,
    "no final newline": ROWS.strip(),
    "comma and space": ROWS.replace(",", ", "),
    "semicolons": ROWS.replace(",", ";"),
    "tabs": ROWS.replace(",", "\t"),
    "bars": ROWS.replace(",", "|"),
    "aligned": "   999.5  -1.25\n  1000.0   0\n  1000.5 \t 2.125  \n",
    "decimal commas": GERMAN,
    "decimal commas and tabs": GERMAN.replace(";", "\t"),
    "decimal commas and spaces": GERMAN.replace(";", " "),
    "quoted": '"999.5","-1.25"\n"1000","0"\n"1000.5", "2.125"\n',
    "quoted decimal commas": '"999,5","-1,25"\n1000,0\n"1000,5","2,125"\n',
    "thousands": '999.5,-1.25\n"1,000.0",0\n"1,000.5",2.125\n',
    "thousands by points": "999,5;-1,25\n1.000,0;0\n1.000,5;2,125\n",
    "thousands by spaces": "999,5\t-1,25\n1 000\t0\n1\u202f000,5\t2,125\n",
    "exponents": "9.995E+02,-1.25e0\n1D3,+0\n1000.5,2125e-3\n",
    "true minus": ROWS.replace("-", "−"),
    "trailing separators": ROWS.replace("\n", ",,\n"),
    "empty rows": "\n" + ROWS.replace("\n", "\n\n,\n  \n"),
    "comments": "# one\n999.5,-1.25 # two\n% 3,4\n1000,0\n// five\n1000.5,2.125\n",
    "notes": '999.5,-1.25,"wet, 2 cm"\n1000,0,\n1000.5,2.125,"two\nlines"\n',
    "title": "Road 7, lane 2, surveyed in 2024\n\n" + ROWS,
    "metadata": "Operator:,A\nPoints:,3\n" + ROWS,
    "separator line": "sep=;\n" + GERMAN,
}


@pytest.mark.parametrize("text", BODIES.values(), ids=BODIES)
def test_forms_of_the_same_numbers(table, either_path, text):
    assert numbers(table(text)) == [X, Z]


HEADERS = {
    "brackets": "x [m],z [mm]\n" + ROWS,
    "capitals": "X_M;Z_MM\n" + GERMAN,
    "units row": "x,z\nm,mm\n" + ROWS,
    "bracketed units row": "x z\n[m] [mm]\n" + SPACED,
    "spaces": "x (m) z (mm)\n" + SPACED,
    "spaces and bare units": "x m z mm\n" + SPACED,
    "ruled": "x [m]   z [mm]\n-----   ------\n" + SPACED,
    "comment": "# Survey\n# x [m], z [mm]\n" + SPACED,
    "comments with units": "% x\tz\n% m\tmm\n" + ROWS.replace(",", "\t"),
    "title and metadata": "Survey 12,\nPoints,3\nStep,0.5\n\nx [m],z [mm]\n" + ROWS,
    "groups": "Where,What\nx [m],z [mm]\n" + ROWS,
    "wrapped cells": '"x\n(m)","z\n(mm)"\n' + ROWS,
    "comment after": "x [m],z [mm]\n# left, wet\n" + ROWS,
}


@pytest.mark.parametrize("text", HEADERS.values(), ids=HEADERS)
def test_forms_of_the_same_header(table, text):
    read = table(text)
    assert [(h.words, h.unit.lower()) for h in read.layout.headings] == [(("x",), "m"), (("z",), "mm")]
    assert numbers(read) == [X, Z]


@pytest.mark.parametrize(
    ("label", "words", "unit"),
    [
        ("Left elevation (in)", "left elevation", "in"),
        ("elevation_in", "elevation", "in"),
        ("Height in mm", "height", "mm"),
        ("height/mm", "height", "mm"),
        ("Height, mm", "height", "mm"),
        ("heightMm", "height", "Mm"),
        ("height_mm_left", "height left", "mm"),
        ("Height (mm) (left)", "height left", "mm"),
        ("velocity_m_per_s", "velocity", "m/s"),
        ("speed_km/h", "speed", "km/h"),
        ("z [furlong]", "z", "furlong"),
        ("z_L", "z l", ""),
        ("s", "s", ""),
    ],
)
def test_names_and_units(label, words, unit):
    assert (heading(label).words, heading(label).unit) == (tuple(words.split()), unit)


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("x,z\n0,1.5\n1,\n2,3.5\n", 3, "In column 2 ('z'), a value is missing"),
        ("x,z\n0,1.5\n\n1,NaN\n2,3.5\n", 4, "'NaN' marks a missing value"),
        ("x,z\n0,1.5\n#N/A,2\n2,3.5\n", 3, "'#N/A' marks a missing value"),
        ("x,z\n0,1.5\n1,1e999\n2,3.5\n", 3, "too large"),
        ("x,z\n0,1.5\n1,1_0\n2,3.5\n", 3, "not a number"),
        ("x,z\n0,1.5\nz,x\n2,3.5\n", 3, "'z' is not a number"),
        ("x,z\n0,1.5\n1,2,5\n2,3.5\n3,1.0\n", 3, "3 cells"),
        ("x,z\n0,25,1,5\n0,50,2,5\n", 1, "2 names, but the rows have 4"),
        ("x,z\n0 m,1 mm\n1 m,2 mm\n", 2, "carries a unit"),
        ("0 1 2\n1 2\n2 3 4\n3 4 5\n", 2, "2 cells"),
        ("0.5;1.5\n1,5;2.5\n2.5;3.5\n", 2, "another decimal mark"),
        ("0.5;1.5\n1.5;2,125\n2.5;3.5\n", 2, "ambiguous"),
        ("900\t5\n1,200\t6\n", 2, "ambiguous"),
        ('"x\n(m)",z,note\n0,1.5,"a\nb"\n1,oops,c\n2,3.5,d\n', 5, "'oops'"),
        pytest.param("1," * 50_000, 1, "more than 20000 characters", id="one long row"),
        # A damaged first row must not pass for a title.
        ("n/a,n/a\n1,2.5\n2,3.5\n", 1, "missing"),
        ("x,z\n0,\n1,2.5\n2,3.5\n", 2, "missing"),
        ("0\n1 2.5\n2 3.5\n", 1, "missing"),
        ("about 0 1.5\n1 2.5\n2 3.5\n", 1, "'about'"),
        ("0;1.5\n1,2.5\n2,3.5\n", 1, "'0;1.5'"),
        ("0.0x,1.5x\n1,2.5\n2,3.5\n", 1, "'0.0x'"),
    ],
)
def test_faults_give_the_file_and_line(table, either_path, text, line, said):
    with pytest.raises(InputError) as caught:
        numbers(table(text))
    (fault,) = caught.value.faults
    assert fault.file.endswith("table.csv")
    assert fault.line == line
    assert said in fault.problem


@pytest.mark.parametrize("text", ["", "\n \n", "x,z\n", "# nothing\n"])
def test_a_file_without_numbers(table, text):
    with pytest.raises(InputError, match=r"empty|no rows of numbers"):
        table(text)


def test_unused_columns_may_hold_anything(table, either_path):
    text = "id,x,other,z\n7,999.5,,-1.25\n#8,1,2,3\nb,1000,NaN,0\n9,1000.5,4,2.125\n"
    assert numbers(table(text), (1, 3)) == [X, Z]


def test_whole_numbers_with_thousands(table):
    assert numbers(table('900,0.5\n"1,200",1.5\n')) == [[900, 1200], [0.5, 1.5]]


def test_three_decimals_after_a_comma(table):
    assert numbers(table("478,000;583,137\n478,250;583,134\n")) == [[478, 478.25], [583.137, 583.134]]


def test_decimal_commas_that_first_show_far_down(table):
    text = "".join(f"{i};0\n" for i in range(2000)) + "2000;1,125\n2001;0,5\n"
    assert numbers(table(text))[1][-2:] == [1.125, 0.5]


def test_a_lone_column_with_decimal_commas(table):
    assert numbers(table("1,5\n0,05\n2\n"), [0]) == [[1.5, 0.05, 2]]
    assert numbers(table("z\n1,5\n1,25\n2\n", one_column=True), [0]) == [[1.5, 1.25, 2]]
    assert numbers(table("0,5\n1,25\n2,7\n", one_column=True)) == [[0, 1, 2], [5, 25, 7]]


@pytest.mark.parametrize("empty", ["", '""'])
def test_an_empty_row_in_a_lone_column_is_a_missing_value(table, empty):
    assert numbers(table(f"z,\n1.5,\n2.5,\n{empty}\n\n"), [0]) == [[1.5, 2.5]]
    with pytest.raises(InputError, match="line 3: A value is missing"):
        numbers(table(f"z\n1.5\n{empty}\n2.5\n"), [0])


def test_a_lone_column_that_starts_with_an_empty_cell(table):
    with pytest.raises(InputError, match="line 2: A value is missing"):
        numbers(table('z\n""\n1.5\n2.5\n'), [0])


def test_rows_and_lines_agree_across_blocks(table):
    lines = [f"{i}.5,{i % 7}" for i in range(40_000)]
    lines.insert(15_000, "# a stop")
    lines.insert(30_000, "")
    read = table("\n".join(["x,z", *lines]))
    assert numbers(read)[0] == [i + 0.5 for i in range(40_000)]
    for row in (0, 14_999, 15_000, 35_000, 39_999):
        assert lines[read.fault("", "", row).faults[0].line - 2].startswith(f"{row}.5,")


def test_finding_columns(table):
    read = table("Distance [m],Left (mm),Right (mm)\n0,1,2\n1,2,3\n")
    assert [read.find(name) for name in (1, "2", "right", "Left (mm)", "DISTANCE_M")] == [0, 1, 2, 1, 0]
    for wrong, said in ((0, "Count from 1 to 3"), ("Rihgt (mm)", "Did you mean 'Right")):
        with pytest.raises(InputError, match=said):
            read.find(wrong)
