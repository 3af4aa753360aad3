"""Learn to play: a few guided hands at the real table, from a stacked deck."""

from functools import partial
from typing import NamedTuple

from game.engine import DOLLAR, Bet, Move, MoveWanted, Play, Rules, Stack, format_money
from game.engine import events as ev
from game.places import place_for
from game.players import Setup, seats_for
from game.saved_games import for_current_profile
from game.session import Session
from game.ui.destinations import ToNewGame
from game.ui.kit import Box, Canvas, Host
from game.ui.kit.typography import HEADING, LEAD
from game.ui.kit.widgets.buttons import button, go_on_button
from game.ui.kit.widgets.grounds import GLASS, draw_plate
from game.ui.kit.widgets.speech import SPEAKER
from game.ui.stage.layout import TableLayout
from game.ui.stage.move_buttons import draw_moves
from game.ui.stage.playback import Beat
from game.ui.stage.playing_scene import PlayingScene
from sprites.theme import BRASS, INK, IVORY, PAPER

RULES = Rules()
"""Those of the table that follows. The script fits in one deck, and ends before its cut card."""
BET = 10 * DOLLAR
TOPIC_WIDTH = 116
PAUSE_BEFORE_THE_CHEER = 0.7
WELCOME = "Get closer to 21 than the dealer, without going over. J, Q and K count 10, and an ace 1 or 11."
_CARD = GLASS._replace(shades=(IVORY, PAPER), edge=BRASS)


class GuidedHand(NamedTuple):
    topic: str
    cards: str
    steps: tuple[tuple[Move, str], ...]
    moral: str


HANDS = (
    GuidedHand(
        "Hit, then stand",
        "7 K 5 8 8",
        (
            (Move.HIT, "You have 12, and the dealer shows a strong ten. Hit to take another card."),
            (
                Move.STAND,
                "Now you have 20. Almost any card would take you over 21: a bust, which loses. Stand.",
            ),
        ),
        "Your 20 beats the dealer's 18. A win pays as much as you bet.",
    ),
    GuidedHand(
        "Let the dealer bust",
        "Q 6 3 10 9",
        (
            (
                Move.STAND,
                "13 is poor, but a 6 is the dealer's worst card. Stand, and let the dealer take the risk.",
            ),
        ),
        "The dealer must draw until 17, and went over 21. Every hand still in play wins.",
    ),
    GuidedHand(
        "Double",
        "6 5 5 J K 4",
        ((Move.DOUBLE, "11 against a 5 is a fine spot. Double your bet, and take exactly one more card."),),
        "A doubled hand wins or loses twice as much. Its last card lies sideways.",
    ),
    GuidedHand(
        "Split",
        "8 6 8 Q 10 A 7",
        (
            (
                Move.SPLIT,
                "16 is the worst total, but two 8s can be split into two hands, with a bet on each.",
            ),
            (Move.STAND, "The first hand is 18. Stand, and the second gets its turn."),
            (Move.STAND, "The ace counts 11, but could drop to 1, so this 19 is called soft. Stand."),
        ),
        "One bad hand became two good ones. Always split 8s and aces.",
    ),
    GuidedHand(
        "Surrender",
        "10 Q 6 J",
        ((Move.SURRENDER, "16 against a ten loses three times in four. Surrender, and keep half your bet."),),
        "The dealer had 20. Giving up half was the cheapest way out.",
    ),
    GuidedHand(
        "Insurance",
        "K A 9 7",
        (
            (
                Move.DECLINE,
                "Insurance is a side bet that the hidden card is a ten. It loses over time, so say no.",
            ),
            (Move.STAND, "The dealer peeked, and has no blackjack. Stand on your 19."),
        ),
        "Your 19 beats soft 18. Had the totals been equal, it would be a push, and your bet would come back.",
    ),
    GuidedHand(
        "Blackjack",
        "A 9 K J",
        (),
        "An ace and a ten-value pay 3 to 2. In a real game, click chips to bet, and Hint asks the coach.",
    ),
)


class LessonScene(PlayingScene):
    def __init__(self, host: Host) -> None:
        stack = Stack.parse(" ".join(hand.cards for hand in HANDS), RULES.decks)
        super().__init__(host, Session(Setup(RULES, seats_for(["human"]), stack=stack)))
        self._moves_made = 0
        self._words = WELCOME
        self._since_the_end, self._cheered = 0.0, False
        host.change_settings(lesson_offered=True)

    @property
    def _hand(self) -> GuidedHand:
        return HANDS[max(0, self.stage.view.round - 1)]

    @property
    def _finished(self) -> bool:
        return self.stage.view.round == len(HANDS) and not self.stage.view.round_open

    def heading(self) -> tuple[str, str]:
        return "Learn to play", f"Practice · Hand {max(1, self.stage.view.round)} of {len(HANDS)}"

    def choose(self, move: Move) -> None:
        """The script is the teacher here, so the coach does not interrupt."""
        self.submit(Play(0, move))

    def landed(self, beat: Beat) -> None:
        match beat.event:
            case ev.RoundStarted():
                self._moves_made = 0
                self._words = "You get two cards. The dealer shows one, and hides the other."
            case ev.MoveMade():
                self._moves_made += 1
            case MoveWanted():
                self._words = self._hand.steps[self._moves_made][1]
            case ev.RoundEnded():
                self._words = self._hand.moral

    def play_on(self, dt: float) -> bool:
        changed = super().play_on(dt)
        if self._finished and not self._cheered and not self.stage.celebration.running:
            self._since_the_end += dt
            if self._since_the_end >= PAUSE_BEFORE_THE_CHEER or not self.host.settings.animated:
                self._cheered = changed = True
                self.stage.celebration.cheer(0, "WELL DONE!")
        return changed

    def draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        view, bar, wanted = self.stage.view, layout.bar, self.decision
        if isinstance(wanted, MoveWanted):
            taught = self._hand.steps[self._moves_made][0]
            draw_moves(
                canvas,
                bar.moves,
                wanted,
                self.choose,
                badges={taught: "Try it"},
                barred=lambda move: None if move is taught else "Not this time",
            )
        elif self.waiting:
            canvas.reuse(draw_moves, bar.moves, None, self.choose)
        else:
            self.draw_between_rounds(canvas, layout)
        topic, played = self._hand.topic if view.round else "Welcome", view.round - view.round_open
        canvas.reuse(_draw_note, Box.holding((bar.purse, bar.deal)), topic, self._words, played)

    def draw_between_rounds(self, canvas: Canvas, layout: TableLayout) -> None:
        done, onward = layout.bar.moves.middle(h=56).inset(8, 0).cut_right(110, 12)
        if self._finished:
            where = f"At {place_for(RULES).name}"
            go_on_button(canvas, onward, "Take a seat", self._take_a_seat, detail=where)
            button(canvas, done, "Finish", self.back)
        else:
            label = "Next hand" if self.stage.view.round else "Deal"
            deal = partial(self.submit, Bet(0, BET))
            go_on_button(canvas, onward, label, deal, detail=f"Bet {format_money(BET)}")

    def _take_a_seat(self) -> None:
        self.host.go(ToNewGame(for_current_profile(self.host.store, Setup())))


def _draw_note(canvas: Canvas, note: Box, topic: str, words: str, played: int) -> None:
    """It lies beside the buttons that it talks about, where it covers no card."""
    draw_plate(canvas, note, _CARD, 10)
    left, rest = note.inset(14, 3).cut_left(TOPIC_WIDTH, 12)
    marks, heading = left.cut_bottom(14)
    canvas.paragraph(topic, heading, HEADING, SPEAKER, middle=True)
    for index, mark in enumerate(marks.middle(h=5).columns(len(HANDS), 3)):
        canvas.rounded(mark, SPEAKER if index < played else None, 2, SPEAKER)
    canvas.paragraph(words, rest, LEAD, INK, middle=True)
