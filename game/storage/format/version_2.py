"""Format version 2: each profile has saved games of its own, and there are side bets and bonuses.

Records are laid out as in version 1, with a few more kinds of event.
"""

import re
from typing import Any

from game.engine import Bonus, Line, SideBet
from game.engine import events as ev
from game.storage.format import version_1
from game.storage.format.notation import NUMBER, Form, by_value, optional

EVENTS: dict[str, Form[Any]] = version_1.EVENTS | {
    "a": Form(ev.SideBetPlaced, seat=NUMBER, kind=by_value(SideBet), cents=NUMBER),
    "w": Form(
        ev.SideBetSettled, seat=NUMBER, kind=by_value(SideBet), line=optional(by_value(Line)), net=NUMBER
    ),
    "*": Form(ev.BonusEarned, seat=NUMBER, hand=NUMBER, bonus=by_value(Bonus)),
}

FREE_PLAY = "free"
_KIND = re.compile(r"free|tour/.+/(test|duel|tournament)|daily/\d{4}-\d\d-\d\d")


def read_kind(kind: str) -> str:
    """Free play, an event of the Tour or a day's deal. A profile has one saved game of each."""
    if not _KIND.fullmatch(kind):
        raise ValueError("The kind of game is damaged.")
    return kind


CHANGES = """
ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT 'free';
ALTER TABLE games ADD COLUMN starter INTEGER;
CREATE TABLE saved_games (game INTEGER PRIMARY KEY, state BLOB NOT NULL);
INSERT INTO saved_games SELECT game, state FROM saved_game;
DROP TABLE saved_game;

-- A saved game that seats no profile goes to the current one, which may never have been written.
INSERT INTO profiles (name, folded) SELECT 'You', 'you' FROM saved_games
WHERE NOT EXISTS (SELECT 1 FROM profiles);
UPDATE games SET starter = coalesce(
    (SELECT id FROM profiles WHERE id = (SELECT value FROM remembered WHERE key = 'profile')),
    (SELECT min(id) FROM profiles)
)
WHERE id IN (SELECT game FROM saved_games)
AND NOT EXISTS (SELECT 1 FROM seats WHERE game = games.id AND profile IS NOT NULL)
"""
