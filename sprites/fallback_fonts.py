"""Splits text into runs that one font can draw, looking among the system's fonts when ours fall short."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame.font import Font

# For the first word of a character's Unicode name: its ISO 15924 script, then fonts for Linux, Windows
# and macOS.
_CHINESE = "notosanscjksc,wenquanyimicrohei,microsoftyahei,simsun,pingfangsc,hiraginosansgb,stheitimedium"
_JAPANESE = "notosanscjkjp,yugothic,meiryo,msgothic,hiraginosans,hiraginosansgb"
_SCRIPTS = {
    "CJK": ("Hani", f"{_CHINESE},{_JAPANESE}"),
    "HIRAGANA": ("Hira", _JAPANESE),
    "KATAKANA": ("Kana", _JAPANESE),
    "HANGUL": ("Hang", "notosanscjkkr,nanumgothic,malgungothic,applesdgothicneo"),
    "ARABIC": ("Arab", "notosansarabic,notonaskharabic,segoeui,geezapro"),
    "HEBREW": ("Hebr", "notosanshebrew,segoeui,arialhebrew,arialhb"),
    "DEVANAGARI": ("Deva", "notosansdevanagari,lohitdevanagari,nirmalaui,nirmala,mangal,devanagarisangammn"),
    "BENGALI": ("Beng", "notosansbengali,nirmalaui,nirmala,banglasangammn"),
    "TAMIL": ("Taml", "notosanstamil,nirmalaui,nirmala,tamilsangammn"),
    "THAI": ("Thai", "notosansthai,loma,leelawadeeui,tahoma,thonburi"),
}
_LAST_RESORTS = f"dejavusans,notosans,segoeui,segoeuisymbol,arialunicodems,arialunicode,arial,{_CHINESE}"
_PLAIN_SCRIPT = "Latn"
_RIGHT_TO_LEFT = ("Arab", "Hebr")
_JOINERS = "\u200c\u200d"
_NO_CHARACTER = "\uffff"  # Every font draws its "missing" box for this.
_PROBE_SIZE = 24


class Run(NamedTuple):
    text: str
    file: str
    script: str

    def font(self, size: int) -> Font:
        return _open(self.file, max(1, size), self.script)


def runs(string: str, file: str) -> list[Run]:
    """The pieces of a line from left to right, in the font `file` wherever it has the characters."""
    if string.isascii() and string.isprintable():
        return [Run(string, file, _PLAIN_SCRIPT)]
    found: list[Run] = []
    for character in _drawable(string):
        run = Run(character, *_home(character, file))
        if len(found) > 1 and found[-1].text.isspace() and found[-2][1:] == run[1:]:
            # Words of one script are shaped together, which puts right-to-left words in their order.
            run = run._replace(text=found.pop().text + character)
        if found and (found[-1][1:] == run[1:] or character in _JOINERS):
            found[-1] = found[-1]._replace(text=found[-1].text + run.text)
        elif character not in _JOINERS:
            found.append(run)
    return found


def _drawable(string: str) -> str:
    """Without control characters, surrogates and emoji selectors, and with plain spaces."""
    spaced = (" " if c.isspace() else c for c in unicodedata.normalize("NFC", string))
    return "".join(c for c in spaced if (c.isprintable() or c in _JOINERS) and not "\ufe00" <= c <= "\ufe0f")


@lru_cache(maxsize=2048)
def _home(character: str, preferred: str) -> tuple[str, str]:
    """The font file and script to draw a character with."""
    if character.isascii() or _has(preferred, character):
        return preferred, _PLAIN_SCRIPT
    language = unicodedata.name(character, "").replace("-", " ").partition(" ")[0]
    script, families = _SCRIPTS.get(language, (_PLAIN_SCRIPT, f"notosans{language.lower()}"))
    for family in f"{families},{_LAST_RESORTS}".split(","):
        file = _system_file(family)
        if file and _has(file, character):
            return file, script
    return preferred, _PLAIN_SCRIPT


def _system_file(family: str) -> str | None:
    # Asking for a family that is not installed makes pygame warn.
    return pygame.font.match_font(family) if family in pygame.font.get_fonts() else None


def _has(file: str, character: str) -> bool:
    try:
        font = _open(file, _PROBE_SIZE, _PLAIN_SCRIPT)
        if font.metrics(character) != font.metrics(_NO_CHARACTER):
            return True
        drawn, missing = (font.render(c, True, "white") for c in (character, _NO_CHARACTER))
    except (OSError, pygame.error):  # A damaged system font is as good as none.
        return False
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(missing, "RGBA")


@lru_cache(maxsize=48)
def _open(file: str, size: int, script: str) -> Font:
    if not _open.cache_info().currsize:
        pygame.font.init()
        pygame.register_quit(_open.cache_clear)  # Open fonts do not outlive pygame.
    font = Font(file, size)
    if script != _PLAIN_SCRIPT:
        font.set_script(script)
    if script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font
