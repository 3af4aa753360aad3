"""Reads TOML files as people save them: from any editor, in any usual encoding."""

import codecs
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any

from game.engine.errors import BadInput, quoted
from game.engine.options import with_options
from game.engine.rules import Rules

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
DEEPEST_NESTING = 16
_LONGEST_COMPLAINT = 200  # tomllib's own message may quote a key of any length.

# UTF-32 comes first, because its mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# A closing quote is optional, so that a file full of unclosed ones is still read in a single pass.
_STRING_OR_COMMENT = re.compile(
    r'''("""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}"""
    r"""|"(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?|#.*)"""
)
_LONG_DOTTED_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{DEEPEST_NESTING}}}")
_CAPITALISED_TRUTH = re.compile(r"\b(?:true|false)\b", re.IGNORECASE)
_ODD_SPACE = re.compile(r"[^\S\t\n ]|[\ufeff\u200b]")
_SEAM = "\0"  # Marks where a string or a comment was cut out.


def read_table_file(path: Path) -> Rules:
    """The rules in a table file; what it leaves out is Classic. Raises BadInput, naming the file."""
    options = read_toml(path)
    with blaming(path):
        if "scenario" in options:
            raise BadInput("This is a scenario file, not a table file. Run it with 'blackjack selftest'.")
        if heading := next((key for key, value in options.items() if isinstance(value, dict)), None):
            raise BadInput(f"A table file holds its rules at the top level, not under {quoted(heading)}.")
        return with_options(Rules(), options)


def read_toml(path: Path) -> dict[str, Any]:
    """The contents of a TOML file. Raises BadInput, naming the file."""
    with blaming(path):
        return parse_toml(read_text(path))


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Put the place of a mistake in front of its message."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from error


def read_text(path: Path) -> str:
    """A file's text, with plain line endings. Raises BadInput."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise BadInput("There is no such file.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadInput(f"The file cannot be read: {cause.lower()}.") from error
    if len(data) > MOST_BYTES:
        raise BadInput(f"The file is larger than the limit of {MOST_MEGABYTES} MB.")
    return _decode(data).replace("\r\n", "\n").replace("\r", "\n")


def parse_toml(text: str) -> dict[str, Any]:
    """Read TOML, forgiving `True` and spaces pasted from a web page. Raises BadInput."""
    if _SEAM in text:
        raise BadInput("This is not a text file.")
    # Every second piece is a string or a comment. Only the bare text between them is tidied.
    pieces = _STRING_OR_COMMENT.split(text)
    bare = _ODD_SPACE.sub(" ", _SEAM.join(pieces[::2]))
    _refuse_deep_nesting(bare.replace(_SEAM, ""))
    pieces[::2] = _CAPITALISED_TRUTH.sub(lambda truth: truth[0].lower(), bare).split(_SEAM)
    try:
        return tomllib.loads("".join(pieces))
    except tomllib.TOMLDecodeError as error:
        raise BadInput(_explain(str(error), text)) from error
    except ValueError as error:  # Python refuses to read an integer of thousands of digits.
        raise BadInput("A number is far too long.") from error


def _decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise BadInput("This is not a text file, or its encoding is unusual. Save it as UTF-8.")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return (encoding,)
    if 0 in data[:2]:  # UTF-16 with no mark: half of the first character is zero.
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    return "utf-8-sig", "cp1252"  # The second is what Notepad calls ANSI.


def _refuse_deep_nesting(bare: str) -> None:
    """tomllib recurses into brackets, and takes quadratic time over a dotted key."""
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[\[\]{}]", bare))
    # Depth is measured from the lowest point so far, so that stray closing brackets cannot hide any.
    lowest = 0
    for depth in depths:
        lowest = min(lowest, depth)
        if depth - lowest > DEEPEST_NESTING:
            raise BadInput(f"Brackets are nested more than {DEEPEST_NESTING} deep.")
    if _LONG_DOTTED_KEY.search(bare):
        raise BadInput(f"A dotted key is nested more than {DEEPEST_NESTING} deep.")


def _explain(complaint: str, text: str) -> str:
    message = f"This is not valid TOML. {complaint[:_LONGEST_COMPLAINT]}."
    place = re.search(r"at line (\d+)", complaint)
    line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
    if re.search("[“”‘’]", line):
        return f'{message} Use straight quotes ("), not curly ones.'
    advice = ' Text needs quotes, as in "6:5".' if complaint.startswith(("Invalid v", "Expected new")) else ""
    return f"{message} The line reads {quoted(line.strip())}.{advice}"
