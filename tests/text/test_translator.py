"""Looking a sentence up, and filling it in."""

import pytest

from tests.text.languages import GrammarOf, words_in
from war.text.translator import Translator

ENGLISH = {
    "language": {"dir": "ltr"},
    "end": {
        "again": "Again",
        "score": "{{name}}: {{ own }} to {{other}}",
        "wars_one": "{{count}} war",
        "wars_other": "{{count}} wars",
    },
}


def french(**end):
    return Translator("fr", {"end": end}, ENGLISH, GrammarOf("fr"))


@pytest.mark.parametrize(
    "catalogue", [{}, {"end": {}}, {"end": {"again": ""}}], ids=["group", "key", "empty"]
)
def test_what_a_catalogue_lacks_comes_from_english(catalogue):
    assert Translator("fr", catalogue, ENGLISH, GrammarOf("fr"))("end.again") == "Again"


def test_a_sentence_from_english_takes_the_english_plural():
    assert [french()("end.wars", count=count) for count in (0, 1)] == ["0 wars", "1 war"]


def test_a_missing_form_is_the_languages_other_form():
    words = french(wars_one="{{count}} bataille", wars_other="{{count}} batailles")
    said = [words("end.wars", count=count) for count in (0, 1.5, 2, 1_000_000)]
    assert said == ["0 bataille", "1.5 bataille", "2 batailles", "1000000 batailles"]


def test_arabic_has_six_forms_and_the_dual_has_its_case():
    words = words_in("ar")
    said = [words("end.wars", count=count) for count in (0, 1, 2, 3, 11, 100, 103)]
    assert said == ["بلا حروب", "حرب واحدة", "حربان", "3 حروب", "11 حربًا", "100 حرب", "103 حروب"]
    assert words("say.after_wars", count=2) == "بعد حربين:"


def test_numbers_are_written_by_the_grammar_and_text_is_left_alone():
    grammar = GrammarOf("en")
    grammar.number = "{:,}".format
    words = Translator("en", ENGLISH, ENGLISH, grammar)
    assert words("end.score", name="1000", own=12345, other=0) == "1000: 12,345 to 0"


@pytest.mark.parametrize("name", ["{{own}}", "{{", "}}", "{0}%s\\1", "<b>&amp;", "美咲🦊"])
def test_a_name_stays_text(name):
    assert french()("end.score", name=name, own=2, other=1) == f"{name}: 2 to 1"


@pytest.mark.parametrize("key", ["end.gone", "gone.again", "end", "end.wars"])
def test_a_key_that_is_no_sentence_is_an_error_that_names_it(key):
    with pytest.raises(KeyError, match=f"'{key}'"):
        french()(key)


@pytest.mark.parametrize(
    ("code", "name", "is_isolated"),
    [
        ("en", "Zoë", False),
        ("en", "美咲", False),
        ("en", "ليلى", True),
        ("de", "Jo דן", True),
        ("ar", "Jo", True),
        ("ar", "7", True),
    ],
)
def test_a_name_is_isolated_where_it_could_reorder_its_sentence(code, name, is_isolated):
    assert words_in(code).isolated(name) == (f"\u2068{name}\u2069" if is_isolated else name)
