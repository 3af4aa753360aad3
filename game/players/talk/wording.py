"""Numbers and names as they are spoken.

>>> spoken(21), spoken(30), spoken(112)
('twenty-one', 'thirty', '112')
>>> [addressed("Bravo, {name}!", name, 20) for name in ("You", "Christopher Robin", "Wolfeschlegelstein")]
['Bravo!', 'Bravo, Christopher!', 'Bravo, friend!']
"""

from game.players.seating import FIRST_PERSON

LONGEST_CALLED = 10
_VOCATIVE = ", {name}"
_UP_TO_NINETEEN = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = {2: "twenty", 3: "thirty"}


def spoken(number: int) -> str:
    """In words, as far as any hand can go."""
    if number < len(_UP_TO_NINETEEN):
        return _UP_TO_NINETEEN[number]
    tens, units = divmod(number, 10)
    if tens not in _TENS:
        return str(number)
    return f"{_TENS[tens]}-{spoken(units)}" if units else _TENS[tens]


def called(name: str) -> str:
    """A long name is cut down to its first word."""
    return name if len(name) <= LONGEST_CALLED else name.split()[0]


def addressed(line: str, name: str, room: int) -> str:
    """Fill in the ", {name}" of a line, with "friend" if the name would make it longer than `room`.

    It is dropped for no name, and for "You", which nobody is called aloud.
    """
    if name in ("", FIRST_PERSON):
        return line.replace(_VOCATIVE, "")
    named = line.replace(_VOCATIVE, f", {called(name)}")
    return named if len(named) <= room else line.replace(_VOCATIVE, ", friend")
