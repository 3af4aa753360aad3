"""What a tournament adds between hands: players leave, and the button moves."""

from game.engine.contests import Tournament, in_turn, next_button
from game.engine.events import PlayerLeft
from game.engine.table import Table


def thin_the_field(table: Table, tournament: Tournament) -> None:
    """Whoever cannot meet the minimum leaves, and at a cut so does the lowest stack."""
    assert table.match_rounds is not None
    players = table.players
    still_in = [seat for seat in in_turn(table.button, len(players)) if not players[seat].left]
    leaving = {seat for seat in still_in if not table.can_bet(seat)}
    if tournament.hands_to_cut(table.round, table.match_rounds) == 1:
        # Of equal stacks, the later to bet goes, having had the advantage.
        leaving.add(min(reversed(still_in), key=lambda seat: players[seat].bankroll))
    for seat in sorted(leaving):
        players[seat].left, players[seat].left_after = True, table.round
        table.announce(PlayerLeft(seat))
    table.move_button(next_button(table.button, players))


def is_decided(table: Table) -> bool:
    """Whether one player is left, or no person is."""
    people = [player for player in table.players if player.human]
    return sum(not player.left for player in table.players) <= 1 or (
        bool(people) and all(person.left for person in people)
    )
