"""Any count's index plays: those that are derived, a player's own, and the strategy that makes them."""

from dataclasses import replace

import numpy as np
import pytest

from game.engine import PRESETS, Move, Offer, Rules
from game.files.plays import read_play
from game.odds import Cell, move_values, situation, strategy_chart
from game.odds.classic_plays import classic_plays
from game.odds.count_strategy import IndexPlay
from game.odds.counts import COUNTS, HI_LO, Count, DecksTo, OwnPlay, Rounding
from game.odds.exact.gains import Gains
from game.odds.exact.readings import Readings
from game.odds.examples import example_of
from game.odds.index_plays import (
    betting_correlation,
    count_strategy,
    index_plays,
    insurance_correlation,
    left_out,
    ranked_plays,
    valued_plays,
)
from game.odds.ramps import Ramp, Step

STRIP, TOURIST_TRAP, EUROPEAN = (PRESETS[name] for name in ("strip", "tourist-trap", "european"))
KO, ZEN = COUNTS["ko"], COUNTS["zen"]
TENFOLD = Count("Tenfold", tuple(10 * tag for tag in HI_LO.tags))
INVERTED = Count("Inverted", tuple(-tag for tag in HI_LO.tags))
HIT, STAND, DOUBLE, SPLIT, SURRENDER = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER

PUBLISHED_CORRELATIONS = {
    "hi-lo": (0.97, 0.76),
    "ko": (0.98, 0.78),
    "hi-opt-1": (0.88, 0.85),
    "hi-opt-2": (0.91, 0.91),
    "omega-2": (0.92, 0.85),
    "zen": (0.96, 0.85),
    "halves": (0.99, 0.72),
}


def by_name(plays):
    return {f"{play.cell or 'ace'} {play.move}": play for play in plays}


def own(*plays, **details):
    return replace(HI_LO, plays=tuple(map(read_play, plays)), **details)


@pytest.mark.parametrize("rules", [Rules(), STRIP], ids=["one deck", "six"])
@pytest.mark.parametrize("name", COUNTS)
def test_the_correlations_are_those_published(rules, name):
    found = betting_correlation(rules, COUNTS[name]), insurance_correlation(rules, COUNTS[name])
    assert found == pytest.approx(PUBLISHED_CORRELATIONS[name], abs=0.02)


@pytest.mark.parametrize("rules", [Rules(), STRIP], ids=["one deck", "six"])
def test_the_quick_sums_find_the_exact_indices_to_within_a_count(rules):
    # In tenths of a count, and with no known index to fall back on.
    derived = {name: play.index / 10 for name, play in by_name(ranked_plays(rules, TENFOLD)).items()}
    for name, play in by_name(classic_plays(rules)).items():
        # The exact index also weighs two-card hands that the chart surrenders. It shows at one deck.
        if rules.decks > 1 or name != "hard 16 v 10 stand":
            assert derived[name] == pytest.approx(play.index, abs=1), name


def test_one_deck_insures_at_the_published_tenth_of_a_count():
    assert by_name(ranked_plays(Rules(), TENFOLD))["ace insure"].index == 14


def test_the_illustrious_18_and_fab_4_are_near_the_top():
    ranked = ranked_plays(STRIP, HI_LO)
    assert list(by_name(ranked))[:2] == ["ace insure", "hard 16 v 10 stand"]
    assert set(ranked[:12]) < set(classic_plays(STRIP)) < set(ranked[:36])
    assert [play.gain for play in ranked] == sorted((play.gain for play in ranked), reverse=True)
    assert sum(play.gain for play in valued_plays(STRIP, HI_LO)) > 0.8 * sum(play.gain for play in ranked)


@pytest.mark.parametrize(
    "name", ["soft 19 v 5 double", "9,9 v 7 split", "8,8 v 10 surrender", "hard 11 v 10 double"]
)
def test_the_exact_odds_change_sides_at_a_derived_index(name):
    play = by_name(ranked_plays(STRIP, ZEN))[name]
    wanted = example_of(STRIP, play.cell)
    for count in (play.index - 2, play.index + 2):
        shoe = np.array(wanted.unseen) / 2
        tags = np.array(ZEN.tags) - shoe @ ZEN.tags / shoe.sum()
        unseen = shoe * (1 - tags * (count * shoe.sum() / 52 + shoe @ ZEN.tags) / (shoe @ tags**2))
        assert ZEN.true(unseen, STRIP) == pytest.approx(count)
        assert move_values(wanted._replace(unseen=tuple(unseen))).best is play.move_at(count)


def test_a_move_that_pays_at_low_counts_is_written_as_the_other_move():
    play = by_name(ranked_plays(TOURIST_TRAP, HI_LO))["hard 17 v A stand"]
    strategy = count_strategy(TOURIST_TRAP, replace(HI_LO, best=500))
    two, three = (situation(TOURIST_TRAP, hand, "A") for hand in ("10 7", "10 4 3"))
    assert [strategy.move_at(two, play.index + step) for step in (-1, 0)] == [SURRENDER, STAND]
    assert strategy.move_at(three, play.index - 1) is STAND


def test_a_count_takes_its_best_so_many_with_insurance_first():
    ranked = ranked_plays(STRIP, ZEN)
    assert index_plays(STRIP, ZEN) == ranked[:22] and ranked[0].move is Move.INSURE
    assert [len(index_plays(STRIP, replace(ZEN, best=best))) for best in (0, 5, 500)] == [0, 5, len(ranked)]
    insurance, *others = index_plays(STRIP, replace(ZEN, best=5, insure_at=9))
    assert (insurance.index, others) == (9, list(ranked[1:5]))


def test_hi_lo_keeps_its_usual_plays_under_any_name_and_rounding():
    assert index_plays(STRIP, replace(HI_LO, name="Mine", ramp=Ramp((Step(2, 2),)))) == classic_plays(STRIP)
    usual, nearest = (
        by_name(index_plays(STRIP, replace(HI_LO, rounding=each)))
        for each in (Rounding.FLOOR, Rounding.NEAREST)
    )
    assert list(nearest) == list(usual)
    assert {nearest[name].index - usual[name].index for name in usual} == {0, 1}


def test_ko_goes_by_its_running_count_from_any_start():
    plays = by_name(index_plays(STRIP, KO))
    assert (KO.start_at(STRIP), plays["ace insure"].index) == (-20, 3)
    # At +4 the true count is +4 at any depth, and a true count of 0 comes at about −8 in mid-shoe.
    assert plays["hard 10 v 10 double"].index == pytest.approx(4, abs=1)
    assert plays["hard 16 v 10 stand"].index == pytest.approx(-8, abs=1)
    from_zero = index_plays(STRIP, replace(KO, start=0))
    assert [replace(play, index=play.index - 20) for play in from_zero] == list(plays.values())


def test_tags_that_tell_nothing_have_no_plays():
    for tag in (0, 10):
        count = Count("Flat", (tag,) * 10)
        assert (index_plays(STRIP, count), betting_correlation(STRIP, count)) == ((), 0)
        assert len(index_plays(STRIP, replace(count, plays=(read_play("16 v 10: stand 0"),)))) == 1


def test_inverted_tags_make_the_same_moves_at_the_opposite_counts():
    plays, strategy = by_name(index_plays(STRIP, INVERTED)), count_strategy(STRIP, INVERTED)
    assert (plays["hard 12 v 2 hit"].index, plays["ace decline"].index) == (-3, -3)
    assert "ace insure" not in by_name(ranked_plays(STRIP, INVERTED))
    assert strategy.move_at(situation(STRIP, "9 9", "A", offer=Offer.INSURANCE), -6) is Move.INSURE
    assert [strategy.move_at(situation(STRIP, "K Q", "6"), count) for count in (-8, 0)] == [SPLIT, STAND]


def test_free_bet_leaves_what_is_free_to_the_chart():
    rules = PRESETS["free-bet"]
    plays = [play for play in ranked_plays(rules, ZEN) if play.cell]
    assert plays and not any(play.cell.token for play in plays)
    assert not any(example_of(rules, play.cell).is_free(move) for play in plays for move in (DOUBLE, SPLIT))


@pytest.mark.parametrize(("rules", "count"), [(TOURIST_TRAP, HI_LO), (STRIP, INVERTED), (Rules(), TENFOLD)])
def test_derived_plays_keep_their_meaning_as_a_players_own(rules, count):
    derived = index_plays(rules, replace(count, best=500))
    copied = replace(count, plays=tuple(OwnPlay(play.cell, play.move, play.index) for play in derived[1:]))
    assert (index_plays(rules, copied), left_out(rules, copied)) == (derived, ())


@pytest.mark.parametrize(
    ("plays", "hand", "up", "details", "below", "above"),
    [
        (["16 v 10: stand 2"], "10 6", "10", {}, SURRENDER, SURRENDER),
        (["16 v 10: stand 2"], "10 2 4", "10", {}, HIT, STAND),
        (["16 v 10: stand 2"], "8 8", "10", {"hand_count": 4}, HIT, STAND),
        (["16 v 10: stand 2"], "8 8", "10", {}, SPLIT, SPLIT),
        (["15 v 10: stand 2", "15 v 10: surrender 9"], "10 5", "10", {}, HIT, STAND),
        (["17 v A: stand 2"], "10 7", "A", {}, SURRENDER, STAND),
        (["12 v 6: hit 2"], "10 2", "6", {}, STAND, HIT),
        (["soft 19 v 5: double 2"], "A 8", "5", {}, STAND, DOUBLE),
        (["soft 19 v 5: double 2"], "A 5 3", "5", {}, STAND, STAND),
        (["soft 18 v 4: stand 2"], "A 7", "4", {}, DOUBLE, STAND),
        (["soft 18 v 4: hit 2"], "A 7", "4", {}, DOUBLE, HIT),
        (["soft 18 v 4: hit 2"], "A 4 3", "4", {}, STAND, HIT),
        (["pair 9 v 6: stand 2"], "9 9", "6", {}, SPLIT, STAND),
        (["pair 8 v 10: surrender 2"], "8 8", "10", {}, SPLIT, SURRENDER),
        (["pair 4 v 6: double 2", "pair 4 v 6: split 9"], "4 4", "6", {}, HIT, DOUBLE),
        (["10 v A: double 2"], "5 5", "A", {}, HIT, DOUBLE),
        (["10 v A: double 2"], "5 5", "A", {"bankroll": 0}, HIT, HIT),
    ],
)
def test_what_an_own_play_means(plays, hand, up, details, below, above):
    strategy, wanted = count_strategy(TOURIST_TRAP, own(*plays)), situation(TOURIST_TRAP, hand, up, **details)
    assert (strategy.move_at(wanted, 1), strategy.move_at(wanted, 2)) == (below, above)


def test_a_split_ace_is_left_to_the_chart():
    strategy = count_strategy(STRIP, own("pair A v 6: split 5", "soft 17 v 6: hit -5"))
    hands = [situation(STRIP, hand, "6", hand_count=2) for hand in ("A A", "A 6")]
    assert [strategy.move_at(wanted, 0) for wanted in hands] == [SPLIT, STAND]


def test_an_own_play_that_cannot_be_used_is_listed_with_the_reason():
    count = own("15 v 10: surrender 0", "8 v 6: double 2", "12 v 2: stand 3", "12 v 2: hit 9", insure_at=4)
    assert [(play.index, why) for play, why in left_out(EUROPEAN, count)] == [
        (0, "Not at this table"),
        (2, "Hard 9-11 only"),
        (9, "Clashes with stand 3"),
    ]
    assert [(play.cell, play.index) for play in index_plays(EUROPEAN, count)] == [
        (None, 4),
        (Cell("hard", "12", "2"), 3),
    ]


def test_a_bad_play_of_ones_own_shows_its_loss():
    insurance, bad = valued_plays(STRIP, own("pair 10 v 10: split 0"))
    assert bad.gain < 0 < insurance.gain


def test_pairs_go_by_their_totals_where_nothing_is_split():
    rules = Rules(max_hands=1, hole_card=False)
    wanted = situation(rules, "6 6", "2")
    assert count_strategy(rules, own("12 v 2: stand 2")).move_at(wanted, 9) is STAND
    assert count_strategy(rules).move_at(wanted, 9) is strategy_chart(rules).move(wanted) is HIT


@pytest.mark.parametrize("rounding", Rounding)
@pytest.mark.parametrize("count", [KO, COUNTS["halves"], replace(ZEN, decks_to=DecksTo.HALF)])
def test_a_count_reads_arrays_as_it_reads_numbers(count, rounding):
    count, states = (
        replace(count, rounding=rounding),
        [(h, n) for h in range(-9, 10) for n in (0, 9, 40, 131)],
    )
    read = count.read(*np.array(states, dtype=np.int32).T, STRIP)
    assert read.tolist() == [count.read(*state, STRIP) for state in states]


def test_a_second_thread_never_meets_half_of_a_cells_gains(monkeypatch):
    """The same `Gains` serves every thread. Here the second asks while the first is weighing a hand."""
    gains, weigh, meanwhile = Gains(Rules(), HI_LO), Readings.weigh, []
    play = IndexPlay(Cell("hard", "16", "10"), Move.STAND, Move.HIT, 0)

    def interrupted(readings, *hand):
        monkeypatch.undo()
        meanwhile.extend(gains.valued([play]))
        return weigh(readings, *hand)

    monkeypatch.setattr(Readings, "weigh", interrupted)
    assert gains.valued([play]) == meanwhile and meanwhile[0].gain > 0
