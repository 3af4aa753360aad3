"""`blackjack history`."""

import csv
import io
import json
import sqlite3
from contextlib import closing

import pytest

from game.cli import main
from game.engine import PRESETS, Bet, Rules, Stack
from game.players import Seat, Setup
from game.storage import Store
from game.storage.recovery.files import SAVED_FILE
from tests.support.recorded_games import answer, begin, casual_setup, play_round, play_rounds, stacked
from tests.support.saved_folder import full_disk


@pytest.fixture
def running_game():
    with Store.open() as store:
        session = stacked(store, "8S 6S 8H 10S 10H 9H 10D  AS 9D KS 8D  2C 3C 4C 5C", "split stand stand")
        play_round(session, 5)
        play_round(session, 5)
        yield store


def history(capsys, *flags):
    assert main(["history", *flags]) == 0
    return capsys.readouterr().out


def test_json_has_a_line_for_each_finished_round_oldest_first(running_game, capsys):
    first, second = map(json.loads, history(capsys, "--json").splitlines())
    assert (first["game"], first["round"], second["round"]) == (1, 1, 2)
    assert first["dealer"]["cards"] == ["6S", "10S", "10D"]
    (seat,) = first["seats"]
    assert [hand["cards"] for hand in seat["hands"]] == [["8S", "10H"], ["8H", "9H"]]
    assert (seat["name"], seat["human"], seat["net_cents"], seat["bankroll_cents"]) == (
        "You",
        True,
        2000,
        102000,
    )
    assert second["seats"][0]["net_cents"] == 750


def test_the_plain_listing_gives_cards_moves_and_result(running_game, capsys):
    assert history(capsys).splitlines()[1:3] == [
        "  Dealer: 6S 10S 10D (bust 26)",
        "  You: 8S 10H (18), win; 8H 9H (17), win. Moves: split, stand, stand. +$20, leaving $1,020",
    ]


@pytest.mark.parametrize("name", ["=1+1", "+cmd", "-2", '@a,"b"'])
def test_a_name_stays_text_in_a_spreadsheet(name, capsys):
    with Store.open() as store:
        play_rounds(begin(store, Setup(seats=(Seat("human", name),), seed=1)), 2)
        nets = [str(record.final.seats[0].net) for record in store.rounds.every()]
    rows = list(csv.DictReader(io.StringIO(history(capsys, "--csv"))))
    assert [(row["name"], row["net_cents"]) for row in rows] == [(f"'{name}", net) for net in nets]


def test_with_no_saved_file_it_says_so_and_creates_nothing(home, capsys):
    assert history(capsys) == "No rounds have been finished yet.\n"
    assert history(capsys, "--json") == ""
    assert not home.exists()


def test_a_newer_or_damaged_file_is_bad_input_and_is_left_alone(home, capsys):
    Store.open().close()
    with closing(sqlite3.connect(home / SAVED_FILE)) as file:
        file.execute("PRAGMA user_version = 99")
    assert main(["history"]) == 2
    assert capsys.readouterr().err == "Error: The saved file is from a newer version of the game.\n"
    (home / SAVED_FILE).write_bytes(b"junk" * 100)
    assert main(["history"]) == 2
    assert capsys.readouterr().err.startswith("Error: The saved file is damaged.")
    assert (home / SAVED_FILE).read_bytes() == b"junk" * 100


def test_a_missing_file_is_not_taken_for_an_empty_history(home, capsys):
    with Store.open() as store:
        stacked(store, "10 9 K 8", "stand")
    (home / SAVED_FILE).unlink()
    assert main(["history"]) == 2
    assert capsys.readouterr().err.startswith("Error: The saved file is missing.")


def test_a_loss_keeps_its_sign_on_a_terminal_with_only_ascii(capsys):
    with Store.open() as store:
        stacked(store, "10 10 6 9", "stand")
    listed = history(capsys)
    assert listed.isascii() and "-$10, leaving $990" in listed


def test_an_export_that_lacks_a_round_says_so_in_its_status(running_game, home, capsys):
    with closing(sqlite3.connect(home / SAVED_FILE)) as file, file:
        file.execute("UPDATE rounds SET record = x'00' WHERE id = 1")
    assert main(["history", "--json"]) == 1
    printed = capsys.readouterr()
    assert json.loads(printed.out.splitlines()[0])["round"] == 2 and "left out" in printed.err


def play_as(name, table=""):
    with Store.open() as store:
        play_rounds(begin(store, Setup(seats=(Seat("human", name),), seed=1, saved_as=table)), 2)


def saved_rows(path):
    assert main(["history", "--output", str(path)]) == 0
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


def test_a_csv_file_has_what_excel_needs_and_standard_output_does_not(tmp_path, capsys):
    play_as("José")
    printed = history(capsys, "--csv")
    assert printed.startswith("game,") and "\r" not in printed
    rows = saved_rows(path := tmp_path / "rounds.CSV")
    assert capsys.readouterr().out == f"Rounds written to {path}: 2.\n"
    assert path.read_bytes().startswith(b"\xef\xbb\xbfgame,") and path.read_bytes().count(b"\r\n") == 3
    assert rows[0]["name"] == "José"
    for row, piped in zip(rows, csv.DictReader(io.StringIO(printed)), strict=True):
        assert row == piped | {"time": piped["time"][:19].replace("T", " ")}


@pytest.mark.parametrize(
    ("name", "kept"),
    [(name, f"'{name}") for name in ("=A1", "007", "6:5", "1/2", "1e5", "May 5", "5 pm", "True", "$20")]
    + [(name, name) for name in ("May", "Player 2", "6 decks", "Mary 2", "R2")],
)
def test_a_name_or_a_table_stays_text_in_a_file(tmp_path, name, kept):
    play_as(name, table=name)
    row = saved_rows(tmp_path / "rounds.csv")[0]
    assert row["name"] == row["table"] == kept


def test_a_table_is_no_formula_on_standard_output_either(capsys):
    play_as("007", table="=A1")
    row = next(csv.DictReader(io.StringIO(history(capsys, "--csv"))))
    assert (row["name"], row["table"]) == ("007", "'=A1")


@pytest.mark.parametrize(("name", "flags"), [("a.txt", []), ("a.json", ["--json"]), ("a.jsonl", ["--json"])])
def test_any_other_file_holds_what_would_be_printed(tmp_path, capsys, name, flags):
    play_as("José")
    expected = history(capsys, *flags)
    history(capsys, "--output", str(tmp_path / name))
    assert (tmp_path / name).read_text("utf-8") == expected


def test_a_flag_chooses_the_format_whatever_the_name(tmp_path, capsys):
    play_as("Ann")
    assert history(capsys, "--json", "--output", str(tmp_path / "a.csv")) == ""
    assert json.loads((tmp_path / "a.csv").read_text().splitlines()[0])["round"] == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("none/a.csv", "no folder"),
        ("", "cannot be written"),
        (SAVED_FILE, "own"),
        ("backup-1.db", "own"),
        ("damaged-1.db", "own"),
    ],
)
def test_an_output_that_cannot_be_used_is_refused_and_nothing_is_lost(home, capsys, name, cause):
    play_as("Ann")
    (home / "damaged-1.db").touch()
    assert main(["history", "--output", str(home / name)]) == 2
    assert cause in capsys.readouterr().err
    assert len(history(capsys, "--json").splitlines()) == 2


def test_rounds_take_the_name_of_a_table_that_was_saved_later(capsys):
    with Store.open() as store:
        stacked(store, "10 9 K 8", "stand", rules=Rules(decks=4))
        store.tables.save("Trip", Rules(decks=4))
    assert json.loads(history(capsys, "--json"))["table"] == "Trip"


def test_an_export_that_the_disk_cuts_short_says_so(tmp_path, capsys):
    play_as("Ann")
    with full_disk(room=100):
        assert main(["history", "--output", str(tmp_path / "a.csv")]) == 1
    assert "a.csv is incomplete: file too large" in capsys.readouterr().err


@pytest.fixture
def floor_games():
    """Two spots with side bets; a rescue and then a bonus; a free split whose token loses."""
    london = PRESETS["london"]
    with Store.open() as store:
        stack = Stack.parse("9H 5C 7S 9D KD 10C", london.decks)
        session = begin(store, casual_setup(["human:2"], 100_000, rules=london, stack=stack))
        answer(
            session, Bet(0, 1000, perfect_pairs=500, twenty_one_plus_three=100), Bet(1, 2000), "stand stand"
        )
        session = stacked(
            store, "6H KS 5H 9S 2C  6D 9C 7C QC 8H", "double surrender", rules=PRESETS["spanish-21"]
        )
        play_round(session, 10, "hit")
        stacked(store, "8S 9S 8H KS QD 7C", "split stand stand", rules=PRESETS["free-bet"])


def test_the_plain_listing_tells_of_spots_side_bets_rescues_bonuses_and_tokens(floor_games, capsys):
    said = " ".join(history(capsys).split())
    for words in (
        "You, spot 1: 9H 9D (18), win. Perfect Pairs won $60 (coloured pair, 12 to 1). 21+3 lost $1. "
        "Moves: stand. +$69 You, spot 2: 5C KD (15), loss. Moves: stand. -$20, leaving $1,049",
        "6H 5H 2C (13), rescued. Moves: double, rescue. -$10",
        "6D 7C 8H (21), win (6-7-8). Moves: hit. +$15",
        "8S QD (18), loss; 8H 7C (15) for $10 in tokens, loss. Moves: free split, stand, stand. -$10",
    ):
        assert words in said


@pytest.mark.parametrize(("table", "total"), [("free-bet", "22, which pushes"), ("classic", "bust 22")])
def test_a_dealers_22_is_listed_as_a_bust_only_where_it_is_one(table, total, capsys):
    with Store.open() as store:
        stacked(store, "KS 6D QH JC 6H", "stand", rules=PRESETS[table])
    assert f"Dealer: 6D JC 6H ({total})" in history(capsys)


def test_a_round_that_everybody_sat_out_lists_no_cards(capsys):
    with Store.open() as store:
        stacked(store, "KS", bet=0)
    assert "Dealer: no cards" in history(capsys)


def test_json_adds_keys_for_spots_side_bets_bonuses_and_tokens(floor_games, capsys):
    london, rescue, bonus, free = (
        json.loads(line)["seats"] for line in history(capsys, "--json").splitlines()
    )
    assert [(seat["spot"], seat["net_cents"], seat["bankroll_cents"]) for seat in london] == [
        (1, 6900, 104_900),
        (2, -2000, 104_900),
    ]
    assert london[0]["side_bets"] == [
        {"kind": "perfect_pairs", "bet_cents": 500, "outcome": "coloured pair", "net_cents": 6000},
        {"kind": "twenty_one_plus_three", "bet_cents": 100, "outcome": "loss", "net_cents": -100},
    ]
    assert (rescue[0]["moves"], bonus[0]["hands"][0]["bonus"]) == (["double", "surrender"], "6-7-8")
    assert [(hand["bet_cents"], hand["token_cents"]) for hand in free[0]["hands"]] == [(1000, 0), (0, 1000)]


def test_csv_adds_columns_at_the_end_and_keeps_a_bonus_from_becoming_a_date(floor_games, tmp_path, capsys):
    history(capsys, "--output", str(tmp_path / "rounds.csv"))
    rows = list(csv.reader(io.StringIO((tmp_path / "rounds.csv").read_text("utf-8-sig"))))
    counts = ["count_name", "count_at_bet", "counts_at_moves", "hinted_moves", "hinted_bet"]
    assert [row[21:] for row in rows] == [counts, *[[""] * 4 + ["false"]] * 5]
    assert [row[14:21] for row in rows] == [
        [
            "bankroll_cents",
            "spot",
            "token_cents",
            "bonuses",
            "side_bets",
            "side_staked_cents",
            "side_net_cents",
        ],
        ["104900", "1", "0", "", "perfect_pairs: coloured pair | twenty_one_plus_three: loss", "600", "5900"],
        ["104900", "2", "0", "", "", "0", "0"],
        ["99000", "1", "0", "", "", "0", "0"],
        ["100500", "1", "0", "'6-7-8", "", "0", "0"],
        ["99000", "1", "1000", "", "", "0", "0"],
    ]
