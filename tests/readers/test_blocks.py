import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from jounce.readers.tables.blocks import _short_decimals, quick_columns

CELLS = st.text("0123456789" * 2 + "--.. e+", max_size=6) | st.from_regex(
    r"-?[0-9]{1,9}\.[0-9]{1,10}", fullmatch=True
)


@pytest.mark.parametrize("separator", ",;\t |")
def test_short_decimals_are_read_as_whole_numbers(separator):
    block = "1,0.1,-0.003\n-20,123456.789,0.30\n".replace(",", separator)
    found = _short_decimals(block, separator, 3, [2, 0, 1])
    assert [list(column) for column in found] == [[-0.003, 0.3], [1, -20], [0.1, 123456.789]]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(CELLS, CELLS)
@example("1.-5", "1.0")
@example("1.0", ".-5")
@example("-.", "1.0")
@example("--1.0", "1-1.0")
@example("9007199254740993.1", "0.1")
def test_a_quick_reading_is_python_s_to_the_last_bit_or_none(first, second):
    if found := quick_columns(f"0.5,1.5\n{first},{second}\n", ",", 2, [0, 1]):
        assert [list(column) for column in found] == [[0.5, float(first)], [1.5, float(second)]]
