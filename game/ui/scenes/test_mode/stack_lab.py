"""Choose the rules and the next cards, and play them at the real table."""

from collections import Counter
from typing import TYPE_CHECKING

from game.engine import DOLLAR, PRESETS, BadInput, Card, Rules, Stack, format_money
from game.engine.money import MOST_DOLLARS
from game.engine.player import HUMAN
from game.engine.rules import MAX_SEATS, table_name
from game.players import Setup, seats_for
from game.players.seating import usual_stake
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scenes.setup import RuleEditor
from game.ui.scenes.test_mode.card_picker import PICKER_HEIGHT, draw_picker
from game.ui.scenes.test_mode.files import open_saved_files
from game.ui.scenes.test_mode.lab import Lab, counted
from game.ui.scenes.test_mode.stacked_round import StackedRoundScene
from game.ui.sound import Sound
from game.ui.typography import BODY, SMALL, SMALL_STRONG
from game.ui.widgets.buttons import button
from game.ui.widgets.cards import draw_card
from game.ui.widgets.choices import stepper
from game.ui.widgets.page import GAP, ROW, felt_panel, panel
from game.ui.widgets.text_field import TextField
from sprites import poses
from sprites.cards import CARD_ASPECT
from sprites.theme import GOLD, IVORY, LOSS, MUTED

if TYPE_CHECKING:
    from game.ui.app import App

SIDE_WIDTH = 236
MOST_STACKED = 26
"""As many as can be shown in one row with every index clear."""
USUAL_BETS = (10, 25, 100)
STAKES_IN_HAND = 10
"""Enough to insure, split to four hands and double each."""
EXAMPLES = {
    "Blackjack": "AS 9D KH 7C",
    "Split eights": "8S 6D 8H 10C 3D 10S 2C 9H KD",
    "Double on 11": "6H 5C 5S 10D 10H 7S",
    "Insurance": "10S AH 9C KD",
}


class StackLab(Lab):
    """The typed cards are the stack. Picking a card only types it."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.rules = Rules()
        self.cards: tuple[Card, ...] = ()
        self._seats = 1
        self._dollars = USUAL_BETS[0]
        self._problem = ""
        self._custom: dict[Rules, str] = {}
        self._typed = TextField("Cards", "", 160, placeholder="Or type them: A 9 K♠ 7h", changed=self._read)

    def draw(self, canvas: Canvas, box: Box) -> None:
        side, main = box.cut_right(SIDE_WIDTH, GAP)
        picker, felt = main.cut_bottom(PICKER_HEIGHT, GAP)
        self._draw_stack(canvas, felt_panel(canvas, felt))
        used_up = {card for card, copies in Counter(self.cards).items() if copies == self.rules.decks}
        draw_picker(canvas, panel(canvas, picker, "Pick the next card"), used_up, self._pick)
        table, rest = side.cut_top(felt.h, GAP)
        self._draw_table(canvas, panel(canvas, table, "The table"))
        saved, rest = rest.cut_bottom(ROW, 8)
        play, examples = rest.cut_bottom(50, 8)
        rows = panel(canvas, examples, "Or try one").rows(len(EXAMPLES), 6)
        for row, label in zip(rows, EXAMPLES, strict=True):
            self._draw_example(canvas, row, label)
        why_not = "Mend the cards first" if self._problem else None if self.cards else "Pick a card first"
        button(canvas, play, "Play this round", self._play, kind="primary", key="space", why_not=why_not)
        button(canvas, saved, "Saved scenarios", lambda: open_saved_files(self.app), key="o")

    def _draw_example(self, canvas: Canvas, row: Box, label: str) -> None:
        def use() -> None:
            self._seats = 1
            self._stack(Stack.parse(EXAMPLES[label], decks=1).cards)

        button(canvas, row, label, use)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        preset, edit, seats, bet = (row.middle(h=ROW) for row in box.rows(4, 6))
        tables = {rules: table_name(rules) for rules in PRESETS.values()} | self._custom
        stepper(canvas, preset, "Table", tables, self.rules, self._use_rules)
        button(canvas, edit, "Change the rules", self._edit_rules)
        counts = {count: counted(count, "seat") for count in range(1, MAX_SEATS + 1)}
        stepper(canvas, seats, "Seats", counts, self._seats, lambda count: setattr(self, "_seats", count))
        amounts = {self._within_limits(dollars) for dollars in (1, *USUAL_BETS, self._dollars, MOST_DOLLARS)}
        bets = {dollars: f"Bet {format_money(dollars * DOLLAR)}" for dollars in sorted(amounts)}
        stepper(canvas, bet, "Bet", bets, self._dollars, lambda dollars: setattr(self, "_dollars", dollars))

    def _draw_stack(self, canvas: Canvas, box: Box) -> None:
        entry, rest = box.cut_bottom(ROW, 6)
        message, row = rest.cut_top(22, 6)
        if self._problem:
            canvas.text(self._problem, message, BODY, LOSS, may_cut=True)
        else:
            canvas.text("The top of the deck, in dealing order. The rest is shuffled.", message, BODY, IVORY)
        self._draw_cards(canvas, row)
        edits, field = entry.cut_right(206, 8)
        self._typed.draw(canvas, field, self._play)
        undo, clear = edits.columns(2, 6)
        why_not = None if self._typed.text else "No card is stacked"
        button(canvas, undo, "Undo", self._undo, key="backspace", why_not=why_not, repeats=True)
        button(canvas, clear, "Clear", lambda: self._stack(()), key="delete", why_not=why_not)

    def _draw_cards(self, canvas: Canvas, box: Box) -> None:
        """The stacked cards and then empty places, each over the name of whoever gets it."""
        takers = self._opening_deal()
        count = min(MOST_STACKED, max(len(takers), len(self.cards)) + 1)
        width = int(min((box.h - 22) / CARD_ASPECT, box.w / (1 + 0.42 * (count - 1))))
        stride = min(width + 10, (box.w - width) / (count - 1))
        first = box.middle(width + stride * (count - 1), width * CARD_ASPECT + 22).cut_left(width)[0]
        places = [first.moved(stride * place, 0).cut_bottom(18, 4) for place in range(count)]
        for _, empty in places[len(self.cards) :]:
            if stride >= width:
                canvas.sprite(poses.pile(0, canvas.px(width), canvas.card_style, 0), empty.centre)
            else:
                canvas.rounded(empty.cut_right(stride - 3)[0], None, 4, MUTED)
        for (_, place), card in zip(places, self.cards, strict=False):
            draw_card(canvas, card, place.centre, width)
        for place, (label, _) in enumerate(places):
            showing = (label.cut_left if place < len(self.cards) else label.cut_right)(min(width, stride))[0]
            if place < len(takers):
                name = takers[place][0 if stride > 46 else 1]
                canvas.text(name, showing, SMALL_STRONG, GOLD, "centre")
            elif place < len(self.cards) or stride >= width:
                canvas.text(str(place + 1), showing, SMALL, IVORY, "centre")

    def _opening_deal(self) -> list[tuple[str, str]]:
        """Who gets each of the first cards, in full and in brief."""
        seats = [(f"Seat {n}" if self._seats > 1 else "You", f"S{n}") for n in range(1, self._seats + 1)]
        return [*seats, ("Dealer", "D"), *seats, *[("Hole", "H")] * self.rules.hole_card]

    def _within_limits(self, dollars: int) -> int:
        return max(self.rules.min_bet, min(dollars, self.rules.max_bet))

    def _edit_rules(self) -> None:
        self.app.push(RuleEditor(self.app, self.rules, self._use_rules))

    def _use_rules(self, rules: Rules) -> None:
        self.rules = rules
        if rules not in PRESETS.values():
            self._custom = {rules: table_name(rules)}
        self._dollars = self._within_limits(self._dollars)
        self._read(self._typed.text)

    def _read(self, text: str) -> None:
        """Text that cannot be read leaves the last good stack on show."""
        try:
            cards = Stack.parse(text, self.rules.decks).cards
        except BadInput as error:
            self._problem = str(error)
            return
        self.cards = cards[:MOST_STACKED]
        self._problem = f"Stack at most {MOST_STACKED} cards." if len(cards) > MOST_STACKED else ""

    def _stack(self, cards: tuple[Card, ...]) -> None:
        self.cards = cards
        self._typed.set(" ".join(map(str, cards)))
        self._read(self._typed.text)
        self.app.play(Sound.SLIDE)

    def _undo(self) -> None:
        self._typed.set(" ".join(self._typed.text.replace(",", " ").split()[:-1]))
        self._read(self._typed.text)

    def _pick(self, card: Card) -> None:
        if len(self.cards) == MOST_STACKED:
            self._refuse(f"The stack is full at {MOST_STACKED} cards.")
        elif self.cards.count(card) >= self.rules.decks:
            self._refuse(f"With {counted(self.rules.decks, 'deck')} there is no other {card.name}.")
        else:
            self._stack((*self.cards, card))

    def _refuse(self, reason: str) -> None:
        self.app.play(Sound.REFUSED)
        self.app.toast(reason)

    def _play(self) -> None:
        if self._problem or not self.cards:
            self._refuse(self._problem or "Pick a card first.")
            return
        bet = self._dollars * DOLLAR
        stake = min(max(usual_stake(self.rules), STAKES_IN_HAND * bet), MOST_DOLLARS * DOLLAR)
        setup = Setup(self.rules, seats_for([HUMAN] * self._seats), stake, stack=Stack(self.cards))
        self.app.push(StackedRoundScene(self.app, setup, bet))
