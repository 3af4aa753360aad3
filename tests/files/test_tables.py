"""Rules as people write them: presets, options and table files."""

import random

import pytest

from game.engine import PRESETS, BadInput, Rules
from game.engine.rules import changed_options
from game.files.tables import preset, read_option, read_table_file, with_options
from game.files.text import MOST_BYTES, parse_toml, read_text
from tests.support.mangling import SAVED_AS, mangled

TABLE = '# Café\ndecks = 6\nhit_soft_17 = true\nblackjack_pays = "6:5"\nshuffle = "last-card"\n'
RULES = Rules(decks=6, hit_soft_17=True, blackjack_pays="6:5", shuffle="last-card")


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "my table.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def test_how_each_preset_differs_from_classic():
    limits = {"min_bet": 10, "max_bet": 1000}
    assert {name: changed_options(rules) for name, rules in PRESETS.items()} == {
        "classic": {},
        "last-card": {"shuffle": "last-card"},
        "downtown": {"decks": 2, "hit_soft_17": True, "surrender": False},
        "strip": {"decks": 6, "resplit_aces": True, **limits},
        "atlantic-city": {"decks": 8, **limits},
        "european": {"decks": 6, "hole_card": False, "double_on": "9-11", "max_hands": 2, "surrender": False},
        "tourist-trap": {"decks": 8, "hit_soft_17": True, "blackjack_pays": "6:5"},
        "london": {
            "decks": 6,
            "hole_card": False,
            "surrender_to_ace": False,
            "perfect_pairs": True,
            "twenty_one_plus_three": True,
        },
        "spanish-21": {
            "variant": "spanish-21",
            "decks": 6,
            "hit_split_aces": True,
            "resplit_aces": True,
            "double_any_cards": True,
        },
        "free-bet": {
            "variant": "free-bet",
            "decks": 6,
            "hit_soft_17": True,
            "resplit_aces": True,
            "surrender": False,
        },
    }
    assert preset("Atlantic City") is PRESETS["atlantic-city"]


def test_options_from_the_command_line():
    options = ["decks = 6", "Hit-Soft-17=TRUE", "blackjack_pays='6:5'", "shuffle=Last Card"]
    assert with_options(Rules(), dict(map(read_option, options))) == RULES


@pytest.mark.parametrize("save_as", SAVED_AS.values(), ids=SAVED_AS)
def test_a_table_file_from_any_editor(saved, save_as):
    assert read_table_file(saved(save_as(TABLE))) == RULES


@pytest.mark.parametrize("save_as", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize("text", ['name = "€5"\n', "decks = 6\n # Zoë ÀÉÎ", "# !!!???### naïve – “q”\n"])
def test_short_text_on_which_a_detector_guesses_wrong_is_read_exactly(saved, save_as, text):
    assert read_text(saved(save_as(text))) == text


@pytest.mark.parametrize(
    ("line", "advised"), [("b = last-card", True), ("b = 6:5", True), ("a = 2", False), ("b 6", False)]
)
def test_quotes_are_advised_only_where_they_are_missing(line, advised):
    with pytest.raises(BadInput) as refusal:
        parse_toml(f"a = 1\n{line}\n")
    assert ("Text needs quotes" in str(refusal.value)) is advised


def test_values_in_any_letter_case_and_spacing(saved):
    text = 'decks\u00a0=6\nhit_soft_17 = True\nblackjack_pays = " 6 : 5"\nshuffle = "LAST CARD"'
    assert read_table_file(saved(text)) == RULES


def test_strings_and_comments_are_left_as_written(saved):
    odd = "TRUE " + "[" * 40 + "." * 40
    text = f'a = "\\" {odd}" # it\'s {odd}\nb = \'{odd}\'\nc = """\n"{odd}"\n"""'
    assert parse_toml(read_text(saved(text))) == {"a": f'" {odd}', "b": odd, "c": f'"{odd}"\n'}


BAD_FILES = {
    "Did you mean 'decks'": "deks = 6",
    "decks must be a whole number": 'decks = "6"',
    "decks must be a whole number from 1 to 8": "decks = 9",
    "write 'True' without the quotes": 'surrender = "True"',
    "top level, not under 'rules'": "[rules]\ndecks = 2",
    "is a scenario file": "[[scenario]]\nname = 'a'",
    "called 'nope'. Choose from": "nope = 1",
    "true or false": "surrender = 1",
    "Did you mean 'cut-card'": 'shuffle = "cutcrad"',
    "penetration must be": "penetration = nan",
    "above max_bet": "min_bet = 600",
    "given twice": "decks = 1\nDECKS = 2",
    "line 2.*Text needs quotes": "decks = 1\nblackjack_pays = 6:5",
    "straight quotes": "blackjack_pays = “6:5”",
    "Brackets are nested": "a = " + "[" * 100_000,
    "are nested more than": "]" * 50 + "\na = " + "{b=" * 50,
    "dotted key is nested": '"a".' * 100_000 + "a = 1",
    "far too long": "decks = " + "9" * 5000,
    "limit of 5 MB": "#" * (MOST_BYTES + 1),
    "not a text file": b"PK\x03\x04\x00\x00",
    "encoding is unusual": b"\xff\xfea",
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(saved, cause):
    with pytest.raises(BadInput, match=rf"my table\.toml: .*{cause}"):
        read_table_file(saved(BAD_FILES[cause]))


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(BadInput, match="no such file"):
        read_table_file(tmp_path / "absent.toml")
    with pytest.raises(BadInput, match="cannot be read"):
        read_table_file(tmp_path)


def test_a_mangled_file_is_rules_or_one_line_of_bad_input(saved):
    rng, outcomes = random.Random(1), set()
    for _ in range(600):
        try:
            outcomes.add(type(read_table_file(saved(mangled(TABLE, rng)))))
        except BadInput as error:
            assert "\n" not in str(error)
            outcomes.add(BadInput)
    assert outcomes == {Rules, BadInput}


def test_options_are_checked_together_so_their_order_does_not_matter():
    options = [read_option("variant=Free Bet"), read_option("hole_card=on")]
    london = PRESETS["london"]
    assert with_options(london, dict(options)) == with_options(london, dict(reversed(options)))
    with pytest.raises(BadInput, match="Free Bet is dealt with a hole card, so hole_card must be true"):
        with_options(london, dict(options[:1]))
    with pytest.raises(BadInput, match="Spanish 21 has no Charlie, so charlie must be 0"):
        with_options(PRESETS["spanish-21"], {"charlie": 5})
