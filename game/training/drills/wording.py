"""What the trainer calls its drills, their choices and their results."""

from typing import NamedTuple

from game.training.drills import PACES, Best, Deal, Drill, DrillChoices, Hands


class DrillName(NamedTuple):
    title: str
    tagline: str
    emblem: str
    """Two cards that stand for it."""


DRILL_NAMES = {
    Drill.STRATEGY: DrillName("Strategy", "Quick-fire hands", "AS 7H"),
    Drill.COUNTING: DrillName("Running count", "Keep the Hi-Lo count", "5D KC"),
    Drill.COUNTDOWN: DrillName("Deck countdown", "Against the clock", "3C 2H"),
    Drill.TRUE_COUNT: DrillName("True count", "Judge the discard tray", "9H 4S"),
    Drill.INDICES: DrillName("Index plays", "When to leave the chart", "QS 6D"),
    Drill.BETS: DrillName("Bets", "How much, and when", "AH KS"),
}
HANDS: dict[Hands, str] = {
    hands: hands.capitalize() for hands in Hands if hands not in (Hands.CLOSE, Hands.WHOLE)
}
DEALS = {Deal.SINGLY: "One by one", Deal.PAIRS: "In pairs", Deal.ROUNDS: "Rounds"}
_DEALING = {Deal.SINGLY: "One card at a time", Deal.PAIRS: "Two cards at a time", Deal.ROUNDS: "Whole rounds"}
PACE_NAMES = {pace: pace.capitalize() for pace in PACES}


def choices_in_words(choices: DrillChoices) -> list[str]:
    """A line or two."""
    return {
        Drill.STRATEGY: "Pairs" if choices.hands is Hands.PAIRS else f"{HANDS[choices.hands]} hands",
        Drill.COUNTING: f"{_DEALING[choices.deal]}\nAt a {choices.pace} pace",
        Drill.COUNTDOWN: _DEALING[choices.deal],
        Drill.TRUE_COUNT: decks_in_words(choices.rules.decks),
        Drill.INDICES: "Hi-Lo",
    }[choices.drill].splitlines()


def decks_in_words(decks: float) -> str:
    return f"{decks:g} deck{'' if decks == 1 else 's'}"


def seconds_in_words(seconds: float) -> str:
    if seconds < 100:
        return f"{seconds:.1f} s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else "over an hour"


def result_in_words(choices: DrillChoices, result: Best) -> str:
    time = seconds_in_words(result.seconds)
    return (
        time
        if choices.questions == 1
        else f"{min(result.right, choices.questions)}/{choices.questions} in {time}"
    )
