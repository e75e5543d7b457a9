"""This module turns what word processors and web pages leave in a study into plain YAML, line for line."""

from __future__ import annotations

import re
from contextlib import suppress

# Text that is taken as it stands: in straight quotes, in a comment, or in a block after | or >.
VERBATIM = r"""
    (?<![\w\\]) (?: "(?:[^"\\\n]|\\.)*+" | '[^'\n]*+' )
  | (?<!\S) \#.*
  | ^(?P<indent>[ ]*+) [\w ]++ :[ ]++ [|>][-+0-9]* [ ]*+ (?:\#.*)? (?:\n(?:(?P=indent)[ ].*|$))++
"""

_SPACES = "\t\u00a0\u2002-\u200a\u202f\u3000"
_UNSEEN = "\u200b\u2060\ufeff"
_OPENING = "“”„«‘’‚"
_FOREIGN = re.compile(f"[{_SPACES}{_UNSEEN}{_OPENING}`]|//")
_PIECE = re.compile(
    rf"""{VERBATIM}
  | (?P<remark> ^```\w*[ ]*$ | (?<!\S)//[ ].* )
  | (?P<curly> [“”„«][^“”„«»\n]*+[“”»] | [‘’‚][^‘’‚\n]*+[‘’] ) (?=[ {_SPACES}]*+(?:$|[\]}}:,\#]))
  | (?P<spaces> (?<![ ]) [ ]*+ [{_SPACES}] [ {_SPACES}]*+ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_BEFORE_A_VALUE, _AFTER_A_VALUE = "\n:,-[{", "\n:,]}#"


def plainly_typed(text: str) -> str:
    """Replace typographic marks around values by plain ones. A title or a file's name stays as it was typed."""
    if not _FOREIGN.search(text):
        return text
    text = re.sub(f"(?<![^\\s:])[{_UNSEEN}]|[{_UNSEEN}](?![^\\s:])", "", text)
    is_json = _is_json(text)

    def mended(piece: re.Match[str]) -> str:
        typed, start = piece[0], piece.start()
        before = text[max(0, start - 200) : start].rstrip(" \t\u00a0\u202f")[-1:]
        after = text[piece.end() : piece.end() + 1]
        if piece["remark"]:
            return "" if typed.startswith("`") or is_json else typed
        if piece["curly"] and before in _BEFORE_A_VALUE:
            return "'" + typed[1:-1].replace("'", "''") + "'"
        # A tab that indents has no known depth, and YAML's own refusal of it stands.
        indents = before in "\n" and after not in "\n#" and "\t" in typed and not is_json
        if piece["spaces"] and not indents and (before in _BEFORE_A_VALUE or after in _AFTER_A_VALUE):
            return " " * len(typed)
        return typed.replace("\t", " ") if piece["spaces"] and not indents else typed

    return _PIECE.sub(mended, text)


def whole_characters(text: str) -> str:
    """Mend split characters: JSON escapes an emoji as two halves, and an ASCII locale passes bytes."""
    if text.isascii() or not re.search("[\ud800-\udfff]", text):
        return text
    with suppress(UnicodeError):
        return text.encode("utf-8", "surrogateescape").decode()
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _is_json(text: str) -> bool:
    return bool(re.match(r"(?:\s|//.*|```.*)*+\{", text))
