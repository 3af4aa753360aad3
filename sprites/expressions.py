"""Moods, and the eyes, brows and mouths that show them. The origin is the middle of a portrait."""

from enum import StrEnum

from sprites.markup import circle, ellipse, line, paired, path, placed
from sprites.theme import INK, WHITE, Colour, faded

_MOUTH: Colour = (84, 26, 32)
_TONGUE: Colour = (226, 112, 112)
_TEAR: Colour = (140, 204, 250)
EYE_SPACING = 10


class Mood(StrEnum):
    CALM = "calm"
    HAPPY = "happy"
    SAD = "sad"
    SURPRISED = "surprised"
    THINKING = "thinking"


def eyes(mood: Mood, lashes: bool, colour: Colour = INK) -> str:
    flick = paired(line("M14-3L16.5-5", INK, 1.4)) if lashes and mood is not Mood.SAD else ""
    if mood is Mood.HAPPY:
        return paired(line("M5.5-1Q10-7 14.5-1", INK, 2.3)) + flick
    height, pupil, glance = {
        Mood.CALM: (3.5, 2.9, (0, 0)),
        Mood.SAD: (3, 2.7, (0, 0.7)),
        Mood.SURPRISED: (5.4, 2.3, (0, 0)),
        Mood.THINKING: (3.5, 2.6, (2, -1)),
    }[mood]
    iris = circle(0, 0, pupil, colour) + circle(0, 0, pupil * 0.58, INK) + circle(0.9, -1, 0.85, WHITE)
    eye = ellipse(0, 0, 4.8, height, WHITE) + placed(iris, *glance)
    eye += line(f"M-4.8-0.4C-3.5 {-height * 1.3} 3.5 {-height * 1.3} 4.8-0.4", INK, 1.3)
    tear = path("M14 2Q19.5 10 14 11Q9 10 14 2Z", _TEAR) if mood is Mood.SAD else ""
    return placed(eye, -EYE_SPACING, -2) + placed(eye, EYE_SPACING, -2) + flick + tear


def brows(mood: Mood, colour: Colour, weight: float) -> str:
    if mood is Mood.THINKING:
        return line("M-15-9L-5-7.5M5-11.5Q10-16 15.5-12", colour, weight)
    course = {
        Mood.CALM: "M5-9.5Q10-12 15.5-9",
        Mood.HAPPY: "M5-11Q10-14 15.5-10",
        Mood.SAD: "M4-12.5Q9-8.5 16-7.5",
        Mood.SURPRISED: "M5-13Q10-17.5 15.5-12.5",
    }[mood]
    return paired(line(course, colour, weight))


def mouth(mood: Mood, lips: Colour) -> str:
    return {
        Mood.CALM: line("M-6.5 14.5Q0 19 6.5 14.5", lips, 2.3),
        Mood.HAPPY: path("M-10 12Q0 14 10 12C8 26-8 26-10 12Z", _MOUTH)
        + path("M-8.5 13Q0 14.7 8.5 13L7.5 16.3Q0 18-7.5 16.3Z", WHITE)
        + ellipse(0, 20.6, 4, 1.7, _TONGUE)
        + paired(ellipse(15.5, 7.5, 4.5, 3.2, faded(_TONGUE, 0.35))),
        Mood.SAD: line("M-7 19Q0 12 7 19", lips, 2.5),
        Mood.SURPRISED: ellipse(0, 18, 4.8, 6, _MOUTH) + ellipse(0, 21.5, 2.8, 1.8, _TONGUE),
        Mood.THINKING: line("M-3 17L7 15", lips, 2.4),
    }[mood]
