"""`blackjack card`, and the page that it writes."""

import re
from html.parser import HTMLParser

import pytest

from game.cli import main
from game.engine import PRESETS
from game.storage import Store


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.tags, self.attributes, self.texts = html, set(), set(), []
        self.feed(html)
        self.words = " ".join(self.texts)
        self.type_size = float(re.search(r"main { font-size: ([\d.]+)mm", html)[1])

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= set(dict(attributes))

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture
def card(tmp_path):
    def write(*words, count=None, table="strip"):
        if count:
            (tmp_path / "mine.toml").write_text(f"tags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]\n{count}", "utf-8")
            words += "--count", str(tmp_path / "mine.toml")
        assert main(["card", "--table", table, *words, "--output", str(tmp_path / "card.html")]) == 0
        return Page((tmp_path / "card.html").read_text("utf-8"))

    return write


def test_a_card_has_the_whole_plan_and_needs_no_other_file(card):
    page = card("--ramp", "out:-2 2:2 4:6x2", "--unit", "25")
    for words in (
        "Dealer stands on soft 17",
        "H H H H H H H H H H 9 D +1 Dh Dh Dh Dh D +3 H H H",
        "15 S S S S S H H R +2 R 0 S+4 R +2",
        "Insure at +3 or more",
        "10,10 v 5 Split +5 else stand",
        "Tag −1 +1 +1 +1 +1 +1 0 0 0 −1 Start at 0",
        "decks unseen, rounded down",
        "True count −2 or less −1 to +1 +2 to +3 +4 or more Units 0 1 2 2 × 6 Bet Sit out $25 $50 2 × $150",
    ):
        assert words in page.words
    assert page.attributes <= {"lang", "charset", "name", "content", "class", "colspan"}
    assert "script" not in page.tags and not re.search(r"url\(|@import", page.html)


def test_an_unbalanced_count_goes_by_its_running_count_and_no_ramp_is_flat(card):
    words = card("--count", "ko").words
    assert "Start at −20" in words and "true count" not in words.lower()
    assert "Flat: bet $10 at every count." in words


def test_names_stay_text_and_a_count_file_brings_its_ramp(card):
    table, count = '<script>é & "q" {0}', "</title><b>שלום &amp;"
    with Store.open() as store:
        store.tables.save(table, PRESETS["strip"])
    page = card(table=table, count=f"name = '{count}'\nramp = '3:7'")
    assert f"{table} table" in page.texts and count in page.texts and not {"script", "b"} & page.tags
    assert "Bet $10 $70" in page.words


def test_hundreds_of_plays_and_forty_steps_are_set_in_smaller_type(card):
    plays = [f"hard {total} v {up}: stand {total - up}" for total in range(9, 21) for up in range(2, 11)]
    ramp = " ".join(f"{step}:{step + 1}" for step in range(1, 41))
    page = card("--ramp", ramp, count=f"name = 'Mine'\nplays = {plays}")
    assert "of 108 plays" in page.words and "$410" in page.words and "5–8 H H" in page.words
    assert page.html.count(" indexed") >= 108 and page.type_size < card().type_size


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--output missing/card.html", "There is no folder"),
        ("--output .", "cannot be written"),
        ("--output home/blackjack.db", "the game's own files"),
        ("--output card.html --ramp 2:900", "maximum"),
        ("--output card.html --unit 5", "minimum"),
        ("", "--output"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(words, cause, home, monkeypatch, capsys):
    home.mkdir()
    (home / "blackjack.db").write_text("saved")
    monkeypatch.chdir(home.parent)
    assert main(["card", "--table", "strip", *words.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("Error:") and cause in line
    assert (home / "blackjack.db").read_text() == "saved" and not list(home.parent.glob("*.html"))
