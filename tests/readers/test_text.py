import pytest

from jounce.errors import InputError
from jounce.readers.text import read_text

TEXT = "title: Straße, 5° – “wet”\nmass: 1200\n"


def refused(path, limit=1000):
    with pytest.raises(InputError) as caught:
        read_text(path, limit=limit, what="study file")
    (fault,) = caught.value.faults
    assert fault.file == str(path)
    assert fault.remedy
    return fault.problem


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_and_line_ending_gives_the_same_text(tmp_path, encoding, ending):
    path = tmp_path / "study.yaml"
    path.write_bytes(TEXT.replace("\n", ending).encode(encoding))
    assert read_text(path, limit=1000, what="study file") == TEXT


def test_a_large_file_is_refused_unread(tmp_path, monkeypatch):
    path = tmp_path / "large"
    path.write_text("x" * 2_500_000)
    monkeypatch.setattr(type(path), "open", None)
    assert refused(path, 10**6) == "The study file has 2.5 MB, over the limit of 1 MB"


def test_what_is_not_a_file(tmp_path):
    assert refused(tmp_path / "absent") == "The study file does not exist"
    assert "a folder" in refused(tmp_path)
    assert "cannot be read" in refused(tmp_path / "a\0b")


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"PK\x03\x04\x14\x00", "a workbook"),
        (b"\x1f\x8b\x08", "gzip"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not text"),
        (bytes(100), "not text"),
        ("abc".encode("utf-16")[:-1], "damaged"),
    ],
)
def test_binary_files(tmp_path, data, said):
    path = tmp_path / "study.yaml"
    path.write_bytes(data)
    assert said in refused(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("text", ["t,m/s²\n", "z,°C\n0,0\n", "title: ÖÄÜ €\n", "×\n0,0\n1,1\n"])
def test_a_short_text_with_one_odd_sign(tmp_path, text, encoding):
    (tmp_path / "a.csv").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "a.csv", limit=1000, what="table") == text
