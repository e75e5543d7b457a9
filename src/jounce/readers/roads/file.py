"""This module reads a road file of any format, which it knows by the content or else by the ending."""

import re
from pathlib import Path

from jounce.errors import refusal
from jounce.readers.roads.crg import Surface, read_crg
from jounce.readers.roads.erd import read_erd
from jounce.readers.roads.profile import Profile, profile_of
from jounce.readers.roads.rdf import read_rdf
from jounce.readers.tables.roles import Columns, Units
from jounce.readers.tables.table import DATA_FILE_LIMIT, read_table
from jounce.readers.text import file_fault, read_bytes, text_of

_WHAT = "road file"
_HEAD = 1 << 14
# Each format has its mark, its name, and the keys that it takes.
_FORMATS = {
    ".crg": (rb"(?im)^\W{0,3}\$(CT\b|ROAD_CRG|KD_DEFINITION)", "an OpenCRG", []),
    ".erd": (rb"(?i)\A\W{0,20}ERDFILE", "an ERD", ["columns", "units"]),
    ".rdf": (rb"(?im)^\W{0,20}(\[MDI_HEADER\]|\(XZ_DATA\)|ROAD_TYPE *=)", "an rdf", ["units"]),
}
_CSV = "distance and height in CSV"
# By their endings: what each is, and what to export it as.
_OTHER_FORMATS = {
    ".ppf": ("a ProVAL profile (PPF)", "text ERD or CSV"),
    ".bin": ("a binary file, such as the data of a binary ERD file", "text ERD or CSV"),
    ".xodr": ("an OpenDRIVE road network", f"OpenCRG, or {_CSV}"),
    ".rgr .rd5 .road": ("a regular grid road (RGR) or a CarMaker road", f"OpenCRG, or {_CSV}"),
    ".obj .stl .ply .fbx .las .laz .e57": ("a 3D mesh or a point cloud", f"{_CSV}, along a wheel's track"),
    ".gpx .kml": ("a GPS track, which is too coarse for a ride study", _CSV),
    ".h5 .hdf5 .mf4 .mdf .npy .npz .yaml .yml .tdms .parquet .json .xml": ("a {} file", _CSV),
}


def read_road(
    path: Path,
    *,
    columns: Columns | None = None,
    units: Units | None = None,
    spacing: float | None = None,
    sheet: object = None,
) -> Profile | Surface:
    """Read a table, OpenCRG, text ERD or an rdf poly-line.

    `columns` and `units` are each a list [distance or time, height] or [distance or time, left, right], a
    mapping with those keys, or the height's alone; columns go by name or by number from 1. `spacing` is the
    distance between heights that stand alone, and beside a distance column it is the widest gap to bridge.

    A fault in the file has `file` set. A fault in an argument has the argument's name as its address.
    """
    for endings, (name, instead) in _OTHER_FORMATS.items():
        if (ending := path.suffix.lower()) in endings.split():
            problem = f"A road cannot be read from {name.format(ending)}"
            raise file_fault(path, problem, f"Export it as {instead}")
    data = read_bytes(path, DATA_FILE_LIMIT, _WHAT)
    head = data[:_HEAD].replace(b"\0", b"").replace(b"\r", b"\n")
    ending = next((known for known in _FORMATS if re.search(_FORMATS[known][0], head)), ending)
    if ending not in _FORMATS:
        table = read_table(path, what=_WHAT, one_column=spacing is not None, sheet=sheet, data=data)
        del data
        return profile_of(table, columns, units, spacing)
    _, name, takes = _FORMATS[ending]
    for key, value in {"columns": columns, "units": units, "spacing": spacing, "sheet": sheet}.items():
        if value is not None and key not in takes:
            raise refusal(f"it has no effect on {name} file", "Remove it", key)
    if ending == ".crg":
        return read_crg(path, data)
    text = text_of(path, data, _WHAT)
    return read_erd(path, text, columns, units) if ending == ".erd" else read_rdf(path, text, units)
