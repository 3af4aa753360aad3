"""Numbers and names as they are spoken.

>>> spoken(21), spoken(30), spoken(112)
('twenty-one', 'thirty', '112')
>>> addressed("Well done, {name}!", "Ann"), addressed("Well done, {name}!", "You")
('Well done, Ann!', 'Well done!')
>>> called("Alexandra Featherstone"), called("Wolfeschlegelstein")
('Alexandra', 'friend')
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
    """A name that is short enough for a speech bubble."""
    return next(each for each in (name, name.split()[0], "friend") if len(each) <= LONGEST_CALLED)


def addressed(line: str, name: str) -> str:
    """Fill in the ", {name}" of a line. It is dropped for no name, since nobody is called "You" aloud."""
    return line.replace(_VOCATIVE, "" if name in ("", FIRST_PERSON) else f", {called(name)}")
