"""Opening the table, deciding after each round whether the game goes on, and ending it."""

from game.engine.contests import merit
from game.engine.events import Ending, GameEnded, PlayerLeft, RoundEnded
from game.engine.phases import Phase
from game.engine.prompts import DeckChoiceWanted
from game.engine.spots import owners
from game.engine.steps.settling import void_round
from game.engine.steps.tournament import is_decided, thin_the_field
from game.engine.table import Table


def open_table(table: Table) -> Phase:
    table.shoe.shuffle_all()
    return Phase.BETTING


def end_round(table: Table) -> Phase:
    tournament, occupied_seats = table.tournament, 0
    if tournament is not None:
        thin_the_field(table, tournament)
    for seat, player in enumerate(table.players):
        player.has_bet = False
        if not (player.left or player.human or table.can_bet(seat)):
            player.left = True
            table.announce(PlayerLeft(seat))
        occupied_seats += not player.left
    table.round_open = False
    table.shoe.end_round(occupied_seats)
    table.announce(RoundEnded(table.round, table.shoe.shuffle_due))

    if table.round == table.match_rounds or (tournament is not None and is_decided(table)):
        return end_game(table, Ending.MATCH_OVER)
    if everybody_is_broke(table):
        return end_game(table, Ending.BROKE)
    if table.shoe.shuffle_due and table.rules.shuffle == "last-card" and not (tournament or table.deals):
        return Phase.DECK_CHOICE
    return Phase.BETTING


def everybody_is_broke(table: Table) -> bool:
    """Whether no person can meet the minimum bet; or, where only computers play, none of them."""
    people_play = table.betting_order[0][1].human
    for seat, player in table.betting_order:  # `any` would cost a simulation 3% of its time.
        if table.can_bet(seat) and player.human == people_play:
            return False
    return True


def offer_fresh_deck(table: Table) -> DeckChoiceWanted:
    return DeckChoiceWanted(len(table.shoe.deck))


def take_fresh_deck(table: Table) -> Phase:
    table.clear()
    table.shoe.shuffle_all()
    return Phase.BETTING


def cash_out(table: Table) -> Phase:
    if table.round_open:  # Some people have bet already, and nothing has been dealt.
        void_round(table)
        table.round_open = False
    declined = isinstance(table.prompt, DeckChoiceWanted)
    return end_game(table, Ending.DECK_FINISHED if declined else Ending.CASHED_OUT)


def end_game(table: Table, ending: Ending) -> Phase:
    table.ending = ending
    table.announce(GameEnded(ending, richest_seats(table)))
    return Phase.GAME_OVER


def richest_seats(table: Table) -> tuple[int, ...]:
    """A player with several spots is named by the first."""
    merits = [merit(player.bankroll, player.left_after) for player in table.players]
    return tuple(seat for seat in owners(table.players) if merits[seat] == max(merits))
