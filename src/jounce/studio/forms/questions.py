"""The Studio asks these questions about a user's file that does not describe itself."""

from jounce.studio.wire.form import Question, choices

_DIRECTIONS = {"": "As the file says", "bump": "Bump", "rebound": "Rebound"}
_HYSTERESIS = {"": "Leave it out", "fit": "Fit a series stiffness"}
_SHEET = "Of a workbook, by name or number; or a MATLAB variable"

ROAD_QUESTIONS = [
    Question(key="columns", label="Columns", hint="Distance or time, then one or two heights: 1, 3"),
    Question(key="units", label="Units", hint="Of those columns: m, mm"),
    Question(key="spacing", label="Spacing", hint="Between heights that stand alone: 0.25 m"),
    Question(key="sheet", label="Sheet", hint=_SHEET),
    Question(key="offset", label="Offset", hint="Left of an OpenCRG reference line: 0.5 m"),
]
INPUT_QUESTIONS = [
    Question(key="columns", label="Columns", hint="Time, then the value: 1, 3"),
    Question(key="units", label="Units", hint="Of those columns, as in: ms, kN"),
    Question(key="sample_rate", label="Sample rate", hint="In place of a time column: 100 Hz"),
    Question(key="sheet", label="Sheet", hint=_SHEET),
]
MAP_QUESTIONS = [
    Question(key="columns", label="Columns", hint="Front height, rear height, area, any share: 1, 2, 3, 4"),
    Question(key="units", label="Units", hint="Of those columns: mm, mm, m^2, %"),
    Question(key="sheet", label="Sheet", hint=_SHEET),
]
DAMPER_QUESTIONS = [
    Question(
        key="columns", label="Columns", hint="Velocity, force: 1, 3. Or time: 1, displacement: 2, force: 3"
    ),
    Question(key="units", label="Units", hint="mm/s, N. Or displacement: in, force: lbf"),
    Question(key="sheet", label="Sheet", hint=_SHEET),
    Question(key="positive", label="Positive is", choices=choices(_DIRECTIONS)),
    Question(key="series_stiffness", label="A log's hysteresis", choices=choices(_HYSTERESIS)),
]
