"""Format version 1, as it was released. It is frozen: no table, tag, letter or position here may change.

A later format gets a file of its own. A fact with a default needs none: see `Form`.
"""

from functools import partial
from typing import Any

from game.engine import (
    BetWanted,
    DeckChoiceWanted,
    Ending,
    Move,
    MoveWanted,
    Offer,
    Outcome,
    Phase,
    Rules,
    SeatView,
    Stack,
    TableView,
    Tally,
)
from game.engine import events as ev
from game.engine.rules import options_of
from game.engine.snapshot import HandState, PlayerState, ShoeState, ShuffleState, Snapshot
from game.players import Seat, Setup
from game.storage.format.contents import Decision, Journal, Mark, OpenDeck, SeatGrade, WrittenRound
from game.storage.format.notation import (
    AS_IT_IS,
    CARD,
    CARD_IF_SHOWN,
    CARDS,
    NUMBER,
    NUMBERS,
    Facts,
    Form,
    Json,
    Kind,
    keyed,
    letters,
    many,
    optional,
)
from game.storage.format.totals import Totals

TABLES = """
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE remembered (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE custom_tables (name TEXT PRIMARY KEY, rules TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE,
    bankroll INTEGER, fresh_stakes INTEGER DEFAULT 0, rounds INTEGER DEFAULT 0,
    wins INTEGER DEFAULT 0, losses INTEGER DEFAULT 0, pushes INTEGER DEFAULT 0, blackjacks INTEGER DEFAULT 0,
    net INTEGER DEFAULT 0, wagered INTEGER DEFAULT 0,
    streak INTEGER DEFAULT 0, best_streak INTEGER DEFAULT 0, worst_streak INTEGER DEFAULT 0, totals TEXT
);
CREATE TABLE progress (
    profile INTEGER, key TEXT, value TEXT NOT NULL, PRIMARY KEY (profile, key)
) WITHOUT ROWID;
CREATE TABLE games (id INTEGER PRIMARY KEY, started REAL NOT NULL, setup BLOB NOT NULL);
CREATE TABLE seats (
    game INTEGER, seat INTEGER, profile INTEGER, bankroll INTEGER NOT NULL, totals TEXT,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE TABLE saved_game (
    slot INTEGER PRIMARY KEY CHECK (slot = 1), game INTEGER NOT NULL, state BLOB NOT NULL
);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY, game INTEGER NOT NULL, number INTEGER NOT NULL, time REAL NOT NULL,
    record BLOB NOT NULL, grades BLOB
);
CREATE INDEX rounds_by_game ON rounds (game);
CREATE INDEX rounds_ungraded ON rounds (game) WHERE grades IS NULL;
CREATE TABLE results (
    game INTEGER, seat INTEGER, number INTEGER, bankroll INTEGER NOT NULL, totals TEXT,
    PRIMARY KEY (game, seat, number)
) WITHOUT ROWID;
CREATE TABLE career_rounds (
    profile INTEGER, nth INTEGER, round INTEGER NOT NULL, game INTEGER NOT NULL, bankroll INTEGER,
    totals TEXT, PRIMARY KEY (profile, nth)
) WITHOUT ROWID;
CREATE INDEX career_rounds_by_round ON career_rounds (round, profile, game);
CREATE TABLE mistakes (
    round INTEGER, standard TEXT, step INTEGER, game INTEGER NOT NULL, seat INTEGER NOT NULL, profile INTEGER,
    cell TEXT NOT NULL, cost REAL NOT NULL, PRIMARY KEY (round, standard, step)
) WITHOUT ROWID;
CREATE INDEX mistakes_by_cost ON mistakes (game, seat, standard, cost);
CREATE TABLE cells (
    profile INTEGER, standard TEXT, cell TEXT,
    decisions INTEGER NOT NULL, mistakes INTEGER NOT NULL, cost REAL NOT NULL,
    PRIMARY KEY (profile, standard, cell)
) WITHOUT ROWID;
CREATE TABLE decks (
    game INTEGER, number INTEGER, time REAL NOT NULL, record BLOB NOT NULL, PRIMARY KEY (game, number)
)
"""

_FLAG: Kind[bool] = Kind(int, bool)
_SEED: Kind[int] = Kind(str, int)
_MOVE = letters(
    h=Move.HIT, s=Move.STAND, d=Move.DOUBLE, p=Move.SPLIT, r=Move.SURRENDER, y=Move.INSURE, n=Move.DECLINE
)
_OFFER = letters(p=Offer.PLAY, i=Offer.INSURANCE, e=Offer.EVEN_MONEY)
_OUTCOME = letters(
    j=Outcome.BLACKJACK,
    w=Outcome.WIN,
    e=Outcome.EVEN_MONEY,
    p=Outcome.PUSH,
    l=Outcome.LOSS,
    b=Outcome.BUST,
    r=Outcome.SURRENDER,
    v=Outcome.VOID,
    t=Outcome.RETURNED,  # From version 2.
)
_ENDING = letters(b=Ending.BROKE, c=Ending.CASHED_OUT, m=Ending.MATCH_OVER, d=Ending.DECK_FINISHED)
# A game is saved only where it waits for a decision.
_PHASE = letters(b=Phase.BETTING, i=Phase.INSURANCE, p=Phase.PLAYING, d=Phase.DECK_CHOICE)
_PLACES = 3


def _as_they_are(*names: str) -> dict[str, Kind[Any]]:
    return dict.fromkeys(names, AS_IT_IS)


class _MovePrompt(Form[MoveWanted]):
    def read(self, written: Json, **given: object) -> MoveWanted:
        """The earliest files end before `reshuffled`."""
        return super().read([*written, 0] if len(written) == self.places - 1 else written, **given)


EVENTS: dict[str, Form[Any]] = {
    "S": Form(
        ev.Shuffled, number=NUMBER, cards_left=NUMBER, discards=NUMBER, unseen=NUMBERS, mid_round=_FLAG
    ),
    "B": Form(ev.CardBurned),
    "X": Form(ev.CutCardOut),
    "T": Form(ev.TableCleared),
    "R": Form(ev.RoundStarted, number=NUMBER),
    "b": Form(ev.BetPlaced, seat=NUMBER, cents=NUMBER),
    "o": Form(ev.SatOut, seat=NUMBER),
    "c": Form(ev.CardDealt, seat=NUMBER, hand=NUMBER, card=CARD),
    "D": Form(ev.DealerDrew, card=CARD),
    "H": Form(ev.HoleCardDealt),
    "m": Form(ev.MoveMade, seat=NUMBER, hand=NUMBER, move=_MOVE),
    "i": Form(ev.Insured, seat=NUMBER, stake=NUMBER),
    "e": Form(ev.EvenMoneyTaken, seat=NUMBER),
    "P": Form(ev.Peeked, blackjack=_FLAG),
    "d": Form(ev.Doubled, seat=NUMBER, hand=NUMBER),
    "p": Form(ev.HandSplit, seat=NUMBER, hand=NUMBER),
    "r": Form(ev.Surrendered, seat=NUMBER),
    "U": Form(ev.HoleCardTurned, card=CARD),
    "n": Form(ev.InsuranceSettled, seat=NUMBER, net=NUMBER),
    "s": Form(ev.HandSettled, seat=NUMBER, hand=NUMBER, outcome=_OUTCOME, net=NUMBER),
    "V": Form(ev.RoundVoided),
    "E": Form(ev.RoundEnded, number=NUMBER, shuffle_due=_FLAG),
    "l": Form(ev.PlayerLeft, seat=NUMBER),
    "G": Form(ev.GameEnded, ending=_ENDING, winners=NUMBERS),
    "?d": Form(DeckChoiceWanted, cards_left=NUMBER),
    "?b": Form(BetWanted, seat=NUMBER, bankroll=NUMBER, last_bet=NUMBER, last_net=NUMBER, unseen=NUMBERS),
    "?m": _MovePrompt(
        MoveWanted,
        offer=_OFFER,
        seat=NUMBER,
        hand=NUMBER,
        hand_count=NUMBER,
        cards=CARDS,
        total=NUMBER,
        soft=_FLAG,
        up=CARD,
        bet=NUMBER,
        bankroll=NUMBER,
        unseen=NUMBERS,
        cards_left=NUMBER,
        reshuffled=_FLAG,
    ),
}

RULES = Kind(options_of, lambda options: Rules(**options))
"""The keys are those of a table file. A rule that came later is missing, and so is as at Classic."""

_SETUP = Form(
    Setup,
    rules=RULES,
    seats=many(Form(Seat, **_as_they_are("style", "name", "profile", "bankroll"))),
    **_as_they_are("stake", "match_rounds"),
    seed=optional(_SEED),
    stack=optional(Form(Stack, cards=CARDS, discards=optional(CARDS))),
)
SETUP = keyed(_SETUP, "rules", "seats", "stake", "match", "seed", "stack")

_TALLY = Form(Tally, wins=NUMBER, losses=NUMBER, pushes=NUMBER)
_CLEARED_SEAT = partial(SeatView, hands=(), insurance=0, insurance_net=None)
_CLEARED_TABLE = partial(TableView, dealer=(), hole_card_down=False, round_open=False, prompt=None)
OPENING = Form(
    partial(_CLEARED_TABLE, cut_card_out=False, shuffle_due=False, ending=None, winners=()),
    **_as_they_are("round", "match_rounds"),
    shoe=Facts(cards_left=NUMBER, discards=NUMBER, unseen=NUMBERS, shuffles=NUMBER),
    seats=many(Form(_CLEARED_SEAT, **_as_they_are("name", "style", "bankroll"), tally=_TALLY, left=_FLAG)),
)

_HAND = Form(
    HandState,
    cards=CARDS,
    **_as_they_are("bet", "from_split", "doubled", "finished"),
    outcome=optional(_OUTCOME),
    net=AS_IT_IS,
)
_PLAYER = Form(
    PlayerState,
    money=Facts(bankroll=NUMBER, last_bet=NUMBER, last_net=NUMBER),
    presence=Facts(**_as_they_are("has_bet", "left")),
    insurance=Facts(**_as_they_are("insurance_asked", "insurance", "insurance_net")),
    tally=_TALLY,
    hands=many(_HAND),
)
_SHOE = Form(
    ShoeState,
    shuffle=Form(ShuffleState, number=NUMBER, cards=CARDS, stacked=CARDS),
    piles=Facts(deck=CARDS, discards=CARDS, burned=CARD_IF_SHOWN),
    unseen=NUMBERS,
    flags=Facts(**_as_they_are("cut_card_out", "ran_out", "shuffle_due")),
)


def snapshot(prompt: Kind[Any]) -> Kind[Snapshot]:
    form = Form(
        partial(Snapshot, ending=None),
        seed=_SEED,
        phase=_PHASE,
        round=Facts(**_as_they_are("round", "round_open")),
        prompt=prompt,
        dealer=Facts(dealer=CARDS, hole_card=CARD_IF_SHOWN),
        players=many(_PLAYER),
        shoe=_SHOE,
    )
    return keyed(form, "seed", "phase", "round", "prompt", "dealer", "players", "shoe")


DECK = Form(OpenDeck, **_as_they_are("number", "mid_round", "salt", "order", "fingerprint", "dealt"))
ROUND = Form(WrittenRound, **_as_they_are("opening", "events", "abandoned_at"))
JOURNAL = Form(
    Journal,
    **_as_they_are("opening", "events", "abandoned_at"),
    decks=Facts(decks=many(DECK, list), hole_card_at=optional(NUMBERS)),
)

_MARK = Form(Mark, move=_MOVE, cost=AS_IT_IS, why=AS_IT_IS)
_MARKS: Kind[dict[str, Mark]] = Kind(
    lambda marks: {standard: _MARK.write(mark) for standard, mark in marks.items()},
    lambda written: {standard: _MARK.read(mark) for standard, mark in written.items()},
)
_DECISION = Form(Decision, step=NUMBER, cell=AS_IT_IS, move=_MOVE, marks=_MARKS)
GRADES = many(
    Form(SeatGrade, **_as_they_are("seat", "net", "expected", "variance"), decisions=many(_DECISION))
)


class _Errors(Facts):
    """For each standard, the number of mistakes beside their cost."""

    def write(self, record: Totals) -> Json:
        return {key: [count, round(record.costs[key], _PLACES)] for key, count in record.mistakes.items()}

    def read(self, written: Json) -> dict[str, Any]:
        mistakes = {standard: count for standard, (count, _) in written.items()}
        return {"mistakes": mistakes, "costs": {standard: cost for standard, (_, cost) in written.items()}}


TOTALS = Form(
    Totals,
    **_as_they_are("rounds", "net"),
    expected=Kind(partial(round, ndigits=_PLACES), float),
    variance=Kind(round, float),
    decisions=NUMBER,
    errors=_Errors(**_as_they_are("mistakes", "costs")),
)
