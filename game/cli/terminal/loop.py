"""The terminal's game loop: tell what happened, ask the next person, and repeat."""

from collections.abc import Callable, Iterable
from functools import partial

from game.cli.console import ask, say
from game.cli.terminal.chart import chart_lines
from game.cli.terminal.narration import narrate
from game.cli.terminal.questions import help_lines, question, read_command
from game.cli.terminal.records import last_deck_lines, review_lines
from game.cli.terminal.side_bets import SideBetQuestion, side_bet_lines
from game.cli.terminal.wording import introduction, rule_lines, table_lines
from game.engine import (
    BadInput,
    Bet,
    BetWanted,
    Command,
    Event,
    MoveWanted,
    Prompt,
    Refused,
    TableView,
    follow,
)
from game.engine.events import Shuffled
from game.odds.words import move_name
from game.session import Session
from game.storage import GameRecord
from game.training.coach import Standard, advise


def play_in_terminal(session: Session, notices: Callable[[], list[str]] = list) -> None:
    """Play until the game is over, the player quits or the input ends."""
    view = session.game.view()
    say(introduction(view, session.setup.table_name))
    if session.prompt is not None:  # A resumed game.
        say(table_lines(view))
    else:
        view = _tell(session, session.start(), view)
    while (prompt := session.prompt) is not None:
        say(notices())
        if (computer_prompt := session.computer_prompt) is not None:
            view = _tell(session, session.play_computer(computer_prompt), view)
        elif (command := _ask_for_command(session, prompt)) is not None:
            view = _tell(session, session.submit(command), view)
        else:
            say(["Leaving the game as it stands.", *table_lines(view)])
            break
    say(notices())  # The command that ended the game may have failed to save.


def _tell(session: Session, events: Iterable[Event], view: TableView) -> TableView:
    for event in events:
        view = follow(view, event)
        say(narrate(event, view))
        if isinstance(event, Shuffled) and isinstance(session.recorder, GameRecord):
            say([f"Its fingerprint is {session.recorder.fingerprint(event.number)}."])
    return view


def _ask_for_command(session: Session, prompt: Prompt) -> Command | None:
    """A command that the table will accept, or None if the player leaves."""
    view = session.game.view()
    command = _ask_until_legal(session, prompt, question(prompt, view), partial(read_command, prompt))
    for kind in view.rules.side_bets:
        if isinstance(prompt, BetWanted) and isinstance(command, Bet):
            side_bet = SideBetQuestion(prompt, command, kind)
            if side_bet.most:
                command = _ask_until_legal(session, prompt, side_bet.words(view), side_bet.read)
    return command


def _ask_until_legal(
    session: Session, prompt: Prompt, words: str, read: Callable[[str], Command]
) -> Command | None:
    view = session.game.view()
    while (typed := ask(words, echo=True)) is not None:
        match answer := " ".join(typed.lower().split()):
            case "quit" | "q" | "exit":
                break
            case "help":
                say(help_lines(view.rules))
            case "rules":
                say(rule_lines(view.rules, session.setup.has_extra_spots))
            case "chart" | "c":
                say(chart_lines(view.rules, prompt))
            case "table":
                say(table_lines(view))
            case "review" | "deck" if isinstance(session.recorder, GameRecord):
                say((review_lines if answer == "review" else last_deck_lines)(session.recorder))
            case "odds" if view.rules.side_bets:
                say(side_bet_lines(view.rules, prompt))
            case "hint" | "?" if view.rules.side_bets and isinstance(prompt, BetWanted):
                say(side_bet_lines(view.rules, prompt))
            case "hint" | "?":
                say([_hint(prompt)])
            case _:
                try:
                    return _if_legal(session, read(answer))
                except (BadInput, Refused) as mistake:
                    say([str(mistake)])
    return None


def _if_legal(session: Session, command: Command) -> Command:
    if (reason := session.game.why_not(command)) is not None:
        raise Refused(reason)
    return command


def _hint(prompt: Prompt) -> str:
    if not isinstance(prompt, MoveWanted):
        return "Hints are for playing a hand. Type help to see what you can type."
    advice = advise(prompt, Standard.BASIC)
    return f"Hint: {move_name(prompt, advice.move)}. {advice.why} {advice.aside}".strip()
