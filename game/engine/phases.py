"""The phases of a game, and the one table of which may follow which."""

from enum import StrEnum


class Phase(StrEnum):
    PREGAME = "pregame"
    BETTING = "betting"
    DEALING = "dealing"
    INSURANCE = "insurance"
    PEEK = "peek"
    PLAYING = "playing"
    DEALER = "dealer"
    SETTLING = "settling"
    VOID = "void"
    ROUND_OVER = "round_over"
    DECK_CHOICE = "deck_choice"
    GAME_OVER = "game_over"


TRANSITIONS: dict[Phase, tuple[Phase, ...]] = {
    Phase.PREGAME: (Phase.BETTING,),
    Phase.BETTING: (Phase.DEALING, Phase.ROUND_OVER, Phase.GAME_OVER),
    Phase.DEALING: (Phase.INSURANCE, Phase.PEEK, Phase.PLAYING, Phase.VOID),
    Phase.INSURANCE: (Phase.PEEK, Phase.PLAYING),
    Phase.PEEK: (Phase.PLAYING, Phase.DEALER),
    Phase.PLAYING: (Phase.DEALER, Phase.VOID),
    Phase.DEALER: (Phase.SETTLING, Phase.VOID),
    Phase.SETTLING: (Phase.ROUND_OVER,),
    Phase.VOID: (Phase.ROUND_OVER,),
    Phase.ROUND_OVER: (Phase.BETTING, Phase.DECK_CHOICE, Phase.GAME_OVER),
    Phase.DECK_CHOICE: (Phase.BETTING, Phase.GAME_OVER),
    Phase.GAME_OVER: (),
}
