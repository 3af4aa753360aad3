"""Choose the rules and the next cards, and play them at the real table."""

from collections import Counter
from functools import partial

from game.engine import DOLLAR, BadInput, Card, Rules, Stack, format_money
from game.engine.money import MOST_DOLLARS
from game.engine.player import HUMAN
from game.engine.rules import MAX_SEATS
from game.places import place_for
from game.players import Setup, seats_for
from game.players.seating import usual_stake
from game.ui.destinations import ToRuleEditor
from game.ui.kit import Action, Box, Canvas, Host, Input
from game.ui.kit.amounts import counted
from game.ui.kit.typography import BODY, SMALL, SMALL_STRONG
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.choices import stepper
from game.ui.kit.widgets.entrance import Entrance
from game.ui.kit.widgets.page import GAP, ROW, felt_panel, panel
from game.ui.kit.widgets.tables import table_picker, tables_on_offer
from game.ui.kit.widgets.text_field import TextField
from game.ui.scenes.test_mode.card_picker import PICKER_SHARE, Arrival, draw_picker, row_of_cards
from game.ui.scenes.test_mode.scenario_files import open_saved_files
from game.ui.scenes.test_mode.stacked_round import StackedRoundScene
from game.ui.scenes.test_mode.tab import Tab
from game.ui.sound import Sound
from sprites.theme import GOLD, IVORY, LOSS, SURROUND, faded

SIDE_WIDTH = 272
MOST_STACKED = 26
"""As many as can be shown in one row with every index clear."""
USUAL_BETS = (10, 25, 100)
STAKES_IN_HAND = 10
"""Enough to insure, split to four hands and double each."""
EMPTY_PLACE = faded(IVORY, 0.35)
EXAMPLES = {
    "Blackjack": "AS 9D KH 7C",
    "Split eights": "8S 6D 8H 10C 3D 10S 2C 9H KD",
    "Double on 11": "6H 5C 5S 10D 10H 7S",
    "Insurance": "10S AH 9C KD",
}


class StackTab(Tab):
    """The typed cards are the stack. Picking a card only types it."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.rules = Rules()
        self.cards: tuple[Card, ...] = ()
        self._seats = 1
        self._dollars = USUAL_BETS[0]
        self._problem = ""
        self._tables = tables_on_offer(host.store)
        self._typed = TextField("Cards", "", 160, placeholder="Or type them: A 9 KS 7h", changed=self._read)
        self._arrival = Arrival()
        self._entrance = Entrance()

    def handle(self, event: Input) -> bool:
        self._entrance.handle(event)
        return False

    def update(self, dt: float) -> bool:
        return self._arrival.update(dt, self.host.settings) | self._entrance.update(dt, self.host.settings)

    def draw(self, canvas: Canvas, box: Box) -> None:
        side, main = box.cut_right(SIDE_WIDTH, GAP)
        picker, felt = main.cut_bottom(box.h * PICKER_SHARE, GAP)
        self._draw_stack(canvas, felt_panel(canvas, felt, own=place_for(self.rules).room.felt))
        used_up = {card for card, copies in Counter(self.cards).items() if copies >= self.rules.decks}
        draw_picker(canvas, panel(canvas, picker, "Pick the next card"), used_up, self._pick, self._entrance)
        table, rest = side.cut_top(felt.h, GAP)
        self._draw_table(canvas, panel(canvas, table, "The table"))
        saved, rest = rest.cut_bottom(ROW, 8)
        play, examples = rest.cut_bottom(50, 8)
        rows = panel(canvas, examples, "Or try one").rows(len(EXAMPLES), 6)
        for row, (label, cards) in zip(rows, EXAMPLES.items(), strict=True):
            button(canvas, row, label, partial(self._use_example, cards), kind="quiet")
        why_not = "Mend the cards first" if self._problem else None if self.cards else "Pick a card first"
        button(canvas, play, "Play this round", self._play, Action.GO_ON, kind="primary", why_not=why_not)
        button(canvas, saved, "Saved scenarios", partial(open_saved_files, self.host), Action.SAVED_SCENARIOS)

    def _use_example(self, cards: str) -> None:
        self._seats = 1
        self._stack(Stack.parse(cards, decks=1).cards)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        preset, edit, seats, bet = (row.middle(h=ROW) for row in box.rows(4, 6))
        table_picker(canvas, preset, self._tables, self.rules, self._use_rules)
        button(canvas, edit, "Change the rules", self._edit_rules)
        counts = {count: counted(count, "seat") for count in range(1, MAX_SEATS + 1)}
        stepper(canvas, seats, "Seats", counts, self._seats, partial(setattr, self, "_seats"))
        amounts = {self._within_limits(dollars) for dollars in (1, *USUAL_BETS, self._dollars, MOST_DOLLARS)}
        bets = {dollars: f"Bet {format_money(dollars * DOLLAR)}" for dollars in sorted(amounts)}
        stepper(canvas, bet, "Bet", bets, self._dollars, partial(setattr, self, "_dollars"))

    def _draw_stack(self, canvas: Canvas, box: Box) -> None:
        entry, rest = box.cut_bottom(ROW, 6)
        message, row = rest.cut_top(22, 6)
        if self._problem:
            canvas.rounded(message.inset(-6, -1), SURROUND, 7)
            canvas.text(self._problem, message, BODY, LOSS, may_cut=True)
        else:
            canvas.text("The top of the deck, in dealing order. The rest is shuffled.", message, BODY, IVORY)
        self._draw_cards(canvas, row)
        edits, field = entry.cut_right(206, 8)
        self._typed.draw(canvas, field, self._play)
        undo, clear = edits.columns(2, 6)
        why_not = None if self._typed.text else "No card is stacked"
        button(canvas, undo, "Undo", self._undo, Action.UNDO, why_not=why_not, repeats=True)
        button(canvas, clear, "Clear", partial(self._stack, ()), Action.CLEAR, why_not=why_not)

    def _draw_cards(self, canvas: Canvas, box: Box) -> None:
        """The stacked cards and then empty places, each over the name of whoever gets it."""
        takers = self._opening_deal()
        places = row_of_cards(box, min(MOST_STACKED, max(len(takers), len(self.cards)) + 1))
        roomy = places[0].label.w >= canvas.text_width("Dealer", SMALL_STRONG)
        for number, (card, label) in enumerate(places):
            if number >= len(self.cards):
                # The card before it covers its left side, so an empty place shows at its right.
                label = card.cut_right(places[0].label.w)[0]._replace(y=label.y, h=label.h)
                outline = GOLD if number == len(self.cards) else EMPTY_PLACE
                canvas.rounded(Box(label.x, card.y, label.w, card.h).inset(2, 1), None, 5, outline, 1.2)
            if number < len(takers):
                canvas.text(takers[number][0 if roomy else 1], label, SMALL_STRONG, GOLD, "centre")
            else:
                canvas.text(str(number + 1), label, SMALL, IVORY, "centre")
        self._arrival.draw(canvas, self.cards, [place.card for place in places])

    def _opening_deal(self) -> list[tuple[str, str]]:
        """Who gets each of the first cards, in full and in brief."""
        seats = [(f"Seat {n}" if self._seats > 1 else "You", f"S{n}") for n in range(1, self._seats + 1)]
        return [*seats, ("Dealer", "D"), *seats, *[("Hole", "H")] * self.rules.hole_card]

    def _within_limits(self, dollars: int) -> int:
        return max(self.rules.min_bet, min(dollars, self.rules.max_bet))

    def _edit_rules(self) -> None:
        self.host.go(ToRuleEditor(self.rules, self._use_rules))

    def _use_rules(self, rules: Rules) -> None:
        self.rules = rules
        if rules not in self._tables:
            self._tables = tables_on_offer(self.host.store, [rules])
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
        self._arrival.begin(self.cards, cards)
        self.cards = cards
        self._typed.set(" ".join(map(str, cards)))
        self._read(self._typed.text)
        self.host.play(Sound.SLIDE)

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
        self.host.play(Sound.REFUSED)
        self.host.toast(reason)

    def _play(self) -> None:
        if self._problem or not self.cards:
            self._refuse(self._problem or "Pick a card first.")
            return
        bet = self._dollars * DOLLAR
        stake = min(max(usual_stake(self.rules), STAKES_IN_HAND * bet), MOST_DOLLARS * DOLLAR)
        setup = Setup(self.rules, seats_for([HUMAN] * self._seats), stake, stack=Stack(self.cards))
        self.host.push(StackedRoundScene(self.host, setup, bet))
