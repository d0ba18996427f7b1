"""The catalogues that ship. tests/tools/test_catalogues.py has what the build refuses."""

import re
import unicodedata

import pytest

from tests.text.languages import CATALOGUES, FILES, plural_forms, words_in
from war.engine.cards import PACKS, parse_card
from war.engine.rules import OPTIONS
from war.text.cards import card_name, letter
from war.tools.build.catalogues import placeholders, read_catalogues

# A catalogue added later may be partial: English fills its gaps.
COMPLETE = ("en", "es", "fr", "de", "pt", "ar")
PLURAL = re.compile(r"_(zero|one|two|few|many|other)$")
each_language = pytest.mark.parametrize("code", COMPLETE)


@pytest.fixture(scope="module")
def strings():
    """Reading them checks every placeholder against English, and drops empty strings."""
    return read_catalogues()


@each_language
def test_every_key_is_there_in_every_plural_form(strings, code):
    forms = set(plural_forms()[code].values())
    wanted = {PLURAL.sub("_" + form, key) for key in strings["en"] for form in forms}
    assert {key for key, text in strings[code].items() if text.strip()} == wanted


@pytest.mark.parametrize("code", FILES)
def test_only_a_form_for_a_single_number_leaves_its_count_out(strings, code):
    forms = list(plural_forms()[code].values())
    for key, text in strings[code].items():
        if (form := PLURAL.search(key)) and forms.count(form[1]) > 1:
            assert "{{count}}" in placeholders(text), key


@pytest.mark.parametrize("code", FILES)
def test_a_chant_has_a_beat_for_each_card_of_a_war(code):
    (option,) = [option for option in OPTIONS if option.name == "cards_down"]
    for down in option.values:
        beats = words_in(code)(f"chant.{down}").split("|")
        assert len(beats) == down + 1
        assert all(beat and beat == beat.strip() for beat in beats)


@pytest.mark.parametrize("code", FILES)
def test_no_two_cards_or_players_look_or_sound_alike(code):
    words, cards = words_in(code), {card for pack in PACKS.values() for card in pack}
    ranks = {card.rank for card in cards}
    assert len({card_name(words, card) for card in cards}) == len(cards)
    assert len({letter(words, rank) for rank in ranks}) == len(ranks)
    for part in ("held", "pair", "beats", "beaten"):
        assert len({words(f"rank.{rank}.{part}") for rank in ranks}) == len(ranks)
    names = [f"{kind}.{seat}" for kind in ("seat", "mascot") for seat in range(4)]
    assert len({words("name." + name) for name in [*names, "you", "computer"]}) == 10


@pytest.mark.parametrize(
    ("code", "game", "courts", "queen", "joker"),
    [
        ("en", "War", "JQK", "queen of hearts", "red joker"),
        ("es", "Guerra", "JQK", "reina de corazones", "comodín rojo"),
        ("fr", "Bataille", "VDR", "dame de cœur", "joker rouge"),
        ("de", "Krieg", "BDK", "Herz-Dame", "roter Joker"),
        ("pt", "Guerra", "JQK", "dama de copas", "curinga vermelho"),
        ("ar", "الحرب", "JQK", "ملكة كُبّة", "جوكر أحمر"),
    ],
)
def test_the_game_and_its_cards_have_their_local_names(code, game, courts, queen, joker):
    words = words_in(code)
    assert words("about.short_title") == words("start.title") == game
    assert "".join(letter(words, rank) for rank in "JQK") == courts
    assert [card_name(words, parse_card(name)) for name in ("QH", "XR")] == [queen, joker]
    assert words.is_right_to_left == (code == "ar")


@pytest.mark.parametrize("code", FILES)
def test_digits_are_those_on_the_cards(strings, code):
    digits = {char for text in strings[code].values() for char in text if char.isdigit()}
    assert digits <= set("0123456789")


@pytest.mark.parametrize("code", COMPLETE[1:])
def test_a_translation_keeps_the_figures_and_the_keys_to_press(strings, code):
    def figures(text):
        return {found for found in re.findall(r"\d+", text) if int(found) > 10}

    for key, english in strings["en"].items():
        if not PLURAL.search(key):
            assert figures(english) <= figures(strings[code][key]), key
    for key, letters in {"menu.key_line": "ALCNS", "help.controls.keys": "ALCN"}.items():
        assert "".join(re.findall(r"\b[A-Z]\b", strings[code][key], re.ASCII)) == letters


@pytest.mark.parametrize("code", COMPLETE[1:])
def test_no_sentence_is_left_in_english(strings, code):
    for key, text in strings[code].items():
        if len(re.findall(r"[a-z]{2,}", re.sub(r"\{\{\w+\}\}", "", text))) > 1:
            assert text != strings["en"].get(key), key


@each_language
def test_a_computer_with_an_article_opens_its_sentences(strings, code):
    """Anywhere else, "Der Computer" would need another case, and "La máquina" a small letter."""
    words = strings[code]
    has_article = words["name.computer_as_subject"] != words["name.computer"]
    named = [text for key, text in words.items() if re.search(r"\.named(_\w+)?$", key)]
    assert len(named) > 10
    assert [text for text in named if has_article and not re.match("¡?{{name}}", text)] == []


@each_language
def test_the_text_is_tidy(strings, code):
    for key, text in strings[code].items():
        assert text == unicodedata.normalize("NFC", text).strip() and "  " not in text, key
        # A line must not break before French punctuation, and no other language has a space there.
        assert not re.search(" [!?:;»%]" + r"|\w[!?:;»%]" * (code == "fr"), text), key
        if code == "es":
            assert (text.count("¡"), text.count("¿")) == (text.count("!"), text.count("?")), key


@pytest.mark.parametrize("code", COMPLETE[1:])
def test_each_translation_says_where_it_came_from(code):
    assert re.match(
        "Model-translated.* not yet checked by native speakers", CATALOGUES[code]["_note"]
    )
