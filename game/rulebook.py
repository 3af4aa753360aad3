"""The rules of a table in short pages of plain sentences, for the window and the terminal alike."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.engine import DOLLAR, Card, Rules, format_money
from game.engine.card import ACE_POINTS
from game.engine.rules import OPTIONS

FACE_DOWN = "?"
_EXAMPLE_BET = 10 * DOLLAR
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


class ExampleHand(NamedTuple):
    label: str
    cards: tuple[Card | None, ...]
    """None is a card lying face down."""
    doubled: bool = False


class Example(NamedTuple):
    caption: str
    hands: tuple[ExampleHand, ...]


class Page(NamedTuple):
    title: str
    points: tuple[str, ...]
    examples: tuple[Example, ...]


class Highlight(NamedTuple):
    topic: Literal["pays", "decks", "hole", "split"]
    rule: str
    meaning: str


def rule_pages(rules: Rules) -> tuple[Page, ...]:
    """How the game is played at a table with these rules."""
    pages = (_goal, _card_values, _your_turn, _splitting, _dealer, _payouts, _deck)
    return tuple(page(rules) for page in pages)


def table_summary(rules: Rules) -> tuple[str, ...]:
    """The table in short phrases, the most important first."""
    splits = f"Split to {rules.max_hands} hands" if rules.max_hands > 1 else "No splitting"
    phrases = (
        _decks(rules),
        _pays(rules),
        f"Dealer {'hits' if rules.hit_soft_17 else 'stands on'} soft 17",
        bet_limits(rules),
        {"last-card": "Dealt to the last card", "every-round": "Shuffled every round"}.get(rules.shuffle),
        None if rules.hole_card else "No hole card",
        "Double on any two" if rules.double_on == "any" else f"Double on {rules.double_on}",
        f"{'Late' if rules.hole_card else 'Early'} surrender" if rules.surrender else "No surrender",
        splits,
        "Resplit aces" if _aces_resplit(rules) else None,
        "No double after split" if rules.max_hands > 1 and not rules.double_after_split else None,
        None if rules.insurance else "No insurance",
    )
    return tuple(filter(None, phrases))


@lru_cache(maxsize=32)
def distinction(rules: Rules) -> str:
    """The number of decks, and then the two things that most set a table apart from Classic."""
    shared = (*table_summary(Rules()), _decks(rules))
    special = [phrase for phrase in table_summary(rules) if phrase not in shared]
    return " · ".join([_decks(rules), *(special or [_pays(rules), bet_limits(rules)])[:2]])


def highlights(rules: Rules) -> tuple[Highlight, ...]:
    """What somebody choosing a table should know, in four pairs of short lines."""
    bet, won = format_money(_EXAMPLE_BET), format_money(rules.blackjack_win(_EXAMPLE_BET))
    win = f"A {bet} bet wins {won}." if _example_bet(rules) == _EXAMPLE_BET else f"{won} for every {bet} bet."
    decks = f"{_NUMBERS[rules.decks].capitalize()} deck{'s' * (rules.decks > 1)}"
    shuffling = {
        "cut-card": f"Shuffled once {rules.penetration:.0%} is dealt.",
        "every-round": "Shuffled before every round.",
        "last-card": "Dealt to the very last card.",
    }
    dealer = "Dealer hits soft 17" if rules.hit_soft_17 else "Dealer stands on every 17"
    peek = "Checks for blackjack first." if rules.hole_card else "No hole card until you finish."
    doubles = {"any": "any two", "9-11": "9, 10 or 11", "10-11": "10 or 11"}[rules.double_on]
    if rules.max_hands > 1 and not rules.double_after_split:
        doubles += ", unless split"
    elif rules.double_on == "any":
        doubles += " cards"
    again = f"Split to {rules.max_hands}{', aces too' if _aces_resplit(rules) else ' hands'}"
    splits = {1: "No splitting", 2: "Split once"}.get(rules.max_hands, again)
    allowed = ", or surrender" if rules.max_hands > 1 else ". Surrender allowed"
    surrender = allowed if rules.surrender else ". No surrender"
    return (
        Highlight(
            "pays", f"Blackjack pays {_odds(rules)}", win if rules.insurance else f"{win} No insurance."
        ),
        Highlight("decks", decks, shuffling[rules.shuffle]),
        Highlight("hole", dealer, peek),
        Highlight("split", f"Double on {doubles}", f"{splits}{surrender}."),
    )


def bet_limits(rules: Rules) -> str:
    return f"{format_money(rules.min_bet * DOLLAR)} to {format_money(rules.max_bet * DOLLAR)}"


def _goal(rules: Rules) -> Page:
    return Page(
        "The goal",
        (
            "Get closer to 21 than the dealer, without going over. Everybody plays against the dealer alone.",
            f"Bet {bet_limits(rules)} in whole dollars, or sit the round out. You then get two cards.",
            "Over 21 is a bust. It loses, even if the dealer busts too.",
            "The game ends when you cash out, a match is over, or you can no longer meet the minimum bet.",
        ),
        (
            _example("20 beats 19", _hand("You: 20", "KH QS"), _hand("Dealer: 19", "10D 9C")),
            _example("Over 21 is a bust", _hand("Bust: 24", "10S 6H 8C")),
        ),
    )


def _card_values(rules: Rules) -> Page:
    return Page(
        "Card values",
        (
            "2 to 10 are worth their number. Jacks, queens and kings are worth 10. Suits do not matter.",
            "An ace is worth 11, or 1 if 11 would bust the hand.",
            "A hand with an ace worth 11 is soft: one more card cannot bust it. Any other hand is hard.",
            "An ace and a ten-value as your first two cards are a blackjack, which beats any other 21.",
        ),
        (
            _example("The ace is worth 11", _hand("Soft 17", "AH 6C")),
            _example("Now the ace is worth 1", _hand("Hard 15", "AH 6C 8D")),
            _example("The best hand there is", _hand("Blackjack", "AS KH")),
        ),
    )


def _your_turn(rules: Rules) -> Page:
    doubles = {"any": "any two cards", "9-11": "a two-card hard 9 to 11", "10-11": "a two-card hard 10 or 11"}
    examples = [
        _example("Hit 12, then stand on 19", _hand("19", "10C 2H 7S")),
        _example("Double 11 for one last card", _hand("Doubled: 20", "6D 5S 9H", doubled=True)),
    ]
    if rules.surrender:
        examples.append(_example("Surrender 16 against a ten", _hand("You: 16", "10H 6S"), _up(rules, "KC")))
    return Page(
        "Your turn",
        (
            "Hit: take another card, as often as you like. Any 21 stands by itself.",
            "Stand: keep your cards and end your turn.",
            f"Double: on {doubles[rules.double_on]}, double your bet and take exactly one more card.",
            "Surrender: as your first move, give up the hand and get half your bet back."
            if rules.surrender
            else "This table does not allow surrender.",
        ),
        tuple(examples),
    )


def _splitting(rules: Rules) -> Page:
    if rules.max_hands == 1:
        points = ("This table does not allow splitting.", "A pair is played like any other hand.")
        return Page("Splitting", points, (_example("Two eights are simply 16", _hand("16", "8S 8H")),))
    again = f"split again, up to {rules.max_hands} hands" if rules.max_hands > 2 else "split only once"
    doubling = "may double" if rules.double_after_split else "may not double"
    aces = "Another ace may be split again." if _aces_resplit(rules) else "They cannot be split again."
    return Page(
        "Splitting",
        (
            "Two cards of equal value may be split into two hands, for a second bet. Each is played in turn.",
            f"You may {again}. You {doubling} after a split.",
            f"Split aces get one card each, and stand. {aces}",
            "21 on a split hand is not a blackjack.",
        ),
        (
            _example("Two eights become two hands", _hand("18", "8S KD"), _hand("17", "8H 9C")),
            _example("Split aces get one card each", _hand("21", "AD QS"), _hand("Soft 16", "AC 5H")),
        ),
    )


def _dealer(rules: Rules) -> Page:
    if rules.hole_card:
        opening = (
            "The dealer gets one card face up and one face down: the hole card.",
            "With an ace or a ten-value up, the dealer peeks. A blackjack ends the round at once.",
        )
    else:
        opening = (
            "The dealer gets one card face up, and draws the second only after everybody has played.",
            "A dealer blackjack then beats all but a blackjack, and takes doubles and splits in full.",
        )
    soft_17 = "hits" if rules.hit_soft_17 else "stands on"
    return Page(
        "The dealer",
        (
            *opening,
            f"The dealer plays last, with no choice: draws to 16, stands on hard 17 and {soft_17} soft 17.",
            "If the dealer busts, every hand still in play wins.",
        ),
        (
            _example("What you see as you play", _up(rules, "9D")),
            _example("The dealer must draw to 16", _hand("Bust: 25", "10S 6D 9H")),
            _example(f"The dealer {soft_17} soft 17", _hand("Soft 17", "6C AH")),
        ),
    )


def _payouts(rules: Rules) -> Page:
    points = [
        "A win pays 1 to 1. An equal total is a push: your bet comes back.",
        f"A blackjack pays {_odds(rules)}, unless the dealer has one too, which is a push.",
        "Against an ace you may stake half your bet as insurance. It pays 2 to 1 if the dealer has blackjack."
        if rules.insurance
        else "This table does not offer insurance.",
    ]
    if rules.offers_even_money:
        points.append("With a blackjack against an ace, you are offered even money instead: a sure 1 to 1.")
    bet = _example_bet(rules)
    win = f"A {format_money(bet)} blackjack wins {format_money(rules.blackjack_win(bet))}"
    return Page(
        "Payouts",
        tuple(points),
        (
            _example(win, _hand("Blackjack", "AD JS")),
            _example("Equal totals push", _hand("You: 18", "10H 8S"), _hand("Dealer: 18", "9D 9C")),
        ),
    )


def _deck(rules: Rules) -> Page:
    shuffling = {
        "cut-card": f"The cut card comes out after {rules.penetration:.0%} of the cards. "
        "A shuffle follows that round, or sooner if few cards are left.",
        "every-round": "All the cards are shuffled before every round.",
        "last-card": "Play goes on until the cards run out. You then take a fresh deck or end the game.",
    }
    burns = rules.shuffle != "last-card"
    return Page(
        "The deck",
        (
            f"Everybody draws from the same {'deck' if rules.decks == 1 else _decks(rules)} of 52 cards.",
            shuffling[rules.shuffle],
            "After a shuffle, one card is burned: put aside unseen." if burns else "No card is burned.",
            "If the cards run out in mid-round, the discards are shuffled. With none, every bet comes back.",
        ),
        (
            _example("Each deck has four suits of 13 cards", _hand("The four aces", "AC AD AH AS")),
            _example("Four ranks in 13 are worth ten", _hand("Ten-values", "10S JH QC KD")),
        ),
    )


def _decks(rules: Rules) -> str:
    return "1 deck" if rules.decks == 1 else f"{rules.decks} decks"


def _pays(rules: Rules) -> str:
    return f"Pays {_odds(rules)}"


def _odds(rules: Rules) -> str:
    return OPTIONS["blackjack_pays"].choices[rules.blackjack_pays]


def _example_bet(rules: Rules) -> int:
    return max(min(_EXAMPLE_BET, rules.max_bet * DOLLAR), rules.min_bet * DOLLAR)


def _aces_resplit(rules: Rules) -> bool:
    return rules.most_hands(ACE_POINTS) > 2


def _example(caption: str, *hands: ExampleHand) -> Example:
    return Example(caption, hands)


def _hand(label: str, cards: str, doubled: bool = False) -> ExampleHand:
    faces = tuple(None if word == FACE_DOWN else Card.parse(word) for word in cards.split())
    return ExampleHand(label, faces, doubled)


def _up(rules: Rules, card: str) -> ExampleHand:
    return _hand("Dealer", f"{card} {FACE_DOWN}" if rules.hole_card else card)
