"""Learn to play: a few guided hands at the real table, from a stacked deck."""

from functools import partial
from typing import NamedTuple

from game.engine import DOLLAR, Bet, Move, MoveWanted, Play, Rules, Stack, format_money
from game.engine import events as ev
from game.players import Setup, seats_for
from game.session import Session
from game.ui.destinations import Screen
from game.ui.kit import Canvas, Host
from game.ui.kit.typography import HEADING, LEAD
from game.ui.kit.widgets.buttons import button, go_on_button
from game.ui.stage.layout import TableLayout
from game.ui.stage.move_buttons import draw_moves
from game.ui.stage.playback import Beat
from game.ui.stage.playing_scene import PlayingScene
from game.ui.stage.side_panels import draw_progress
from sprites.theme import GOLD, IVORY, PANEL

RULES = Rules(decks=6)
BET = 10 * DOLLAR
NOTE_WIDTH = 560
WELCOME = "Get closer to 21 than the dealer, without going over. J, Q and K count 10, and an ace 1 or 11."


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
        "8 6 8 K 10 A 7",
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
        "A 9 K 8",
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
        host.change_settings(lesson_offered=True)

    @property
    def _hand(self) -> GuidedHand:
        return HANDS[max(0, self.stage.view.round - 1)]

    def heading(self) -> tuple[str, str]:
        return "Learn to play", "Practice"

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

    def draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        view, bar, wanted = self.stage.view, layout.bar, self.decision
        if isinstance(wanted, MoveWanted):
            taught = self._hand.steps[self._moves_made][0]
            draw_moves(
                canvas,
                bar.middle,
                wanted,
                self.choose,
                badges={taught: "Try it"},
                barred=lambda move: None if move is taught else "Not this time",
            )
        elif self.waiting:
            draw_moves(canvas, bar.middle, None, self.choose)
        else:
            self.draw_between_rounds(canvas, layout)
        finished = view.round - view.round_open
        draw_progress(canvas, bar.left, f"Hand {max(1, view.round)} of {len(HANDS)}", finished / len(HANDS))
        # The note lies on the lettering, between the two hands that it talks about.
        note = layout.lettering.middle(NOTE_WIDTH, layout.lettering.h - 8).moved(0, 3)
        canvas.rounded(note, PANEL, 12, GOLD)
        heading, words = note.inset(16, 4).cut_left(112, 12)
        canvas.paragraph(self._hand.topic if view.round else "Welcome", heading, HEADING, GOLD, middle=True)
        canvas.paragraph(self._words, words, LEAD, IVORY, middle=True)

    def draw_between_rounds(self, canvas: Canvas, layout: TableLayout) -> None:
        place = layout.bar.middle.middle(240)
        if self.stage.view.round == len(HANDS):
            done, play = place.middle(420).columns(2, 8)
            button(canvas, done, "Finish", self.back)
            go_on_button(canvas, play, "Play for real", self._play_for_real)
        else:
            label = "Next hand" if self.stage.view.round else "Deal"
            deal = partial(self.submit, Bet(0, BET))
            go_on_button(canvas, place, label, deal, detail=f"Bet {format_money(BET)}")

    def _play_for_real(self) -> None:
        self.host.go_home()
        self.host.go(Screen.SETUP)
