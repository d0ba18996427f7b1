"""Six languages, and one that is made up to find text that is hard-coded or clipped."""

import json
import re

import pytest

from tests.support.inspection import INSPECT, TOUR_DECKS, add_axe, every_screen
from tests.support.samples import ENGLISH
from tests.support.stacking import PLAIN, stacked

pytestmark = [pytest.mark.online_only, pytest.mark.still]

ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "àƀçďèƒĝĥìĵķļɱñòþǫŕšţùṽŵẋýžÀƁÇĎÈƑĜĤÌĴĶĻṀÑÒÞǪŔŠŢÙṼŴẊÝŽ",
)
# Every Play button that the page ever shows.
WATCH = """window.shown = new Set();
(function look() {
  const play = document.querySelector('[data-action="play"]');
  if (play?.checkVisibility({ visibilityProperty: true })) shown.add(play.textContent);
  requestAnimationFrame(look);
})();"""
# An element's characters, in the order that they stand from left to right.
AS_SEEN = """(() => {
  const walker = document.createTreeWalker(it, NodeFilter.SHOW_TEXT), seen = [];
  while (walker.nextNode()) [...walker.currentNode.data].forEach((letter, at) => {
    const range = new Range();
    range.setStart(walker.currentNode, at), range.setEnd(walker.currentNode, at + 1);
    if (/[^\\s\\p{Cf}]/u.test(letter)) seen.push([range.getBoundingClientRect().left, letter]);
  });
  const letters = seen.sort((a, b) => a[0] - b[0]).map(([, letter]) => letter);
  return getComputedStyle(it).direction + " " + letters.join("");
})()"""


def pseudo(words):
    """Two fifths longer, with no plain Latin letter."""
    if isinstance(words, dict):
        return {key: pseudo(text) for key, text in words.items()}

    def stretch(found):
        word = found[0]
        return word if word[0] == "{" else (word * 2)[: round(len(word) * 1.4)].translate(ACCENTED)

    return re.sub(r"\{\{\w+\}\}|[A-Za-z]+", stretch, words)


def catalogue_path(site, code):
    return next(path for path in site if re.search(rf"\b{code}\b.*\.json$", path))


def test_no_text_on_any_screen_is_hard_coded_or_clipped(visit, host, site):
    words = pseudo(ENGLISH) | {"language": ENGLISH["language"]}
    host.put(site | {catalogue_path(site, "de"): json.dumps(words).encode()}, host.folder)
    player = visit("?lang=de", TOUR_DECKS, script=INSPECT, viewport={"width": 320, "height": 568})
    faults = {}
    for screen in every_screen(player):
        faults[screen] = player.run("[...inspect.untranslated(), ...inspect.clipped()]")
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_axe_finds_nothing_and_nothing_is_clipped_in_any_language(visit):
    player = visit("", TOUR_DECKS, script=INSPECT, viewport={"width": 320, "height": 568})
    add_axe(player)
    others = ["es", "fr", "de", "pt"]
    faults = []
    for at, screen in enumerate(every_screen(player)):
        for lang in [*others, "ar"]:
            command = {"detail": {"command": "language", "lang": lang}}
            player.run("it => dispatchEvent(new CustomEvent('war:command', it))", command)
            player.expect(f'html[lang="{lang}"]')
            faults += [(screen, lang, text) for text in player.run("inspect.clipped()")]
            # Only Arabic has a layout of its own. The rest take the screens in turns.
            if lang in ("ar", others[at % len(others)]):
                faults += [(screen, lang, rule) for rule in player.run("inspect.violations()")]
    assert faults == []


def test_the_players_pick_comes_before_a_link_or_a_host_and_those_before_the_browser(
    visit, host, site
):
    def language():
        return player.attribute("html", "lang"), player.run("[...shown]")

    player = visit("", script=WATCH, locale="fr-CA")
    assert (language(), player.page.title()[:8]) == (("fr", ["Jouer"]), "Bataille")
    assert [path for path, _ in host.sent if re.search(r"\b(es|fr|de|pt|ar)\b.*\.json", path)] == [
        host.folder + catalogue_path(site, "fr")
    ]
    assert player.visit(host.address + "?LANG=pt_br") and language() == ("pt", ["Jogar"])
    player.press("language")
    names = player.each("#language .sheet-body button", "it.innerText")
    assert sorted(names) == ["Deutsch", "English", "Español", "Français", "Português", "العربية"]
    player.click('button[lang="de"]'), player.expect('html[lang="de"]')
    assert player.visit(host.address + "?lang=ar") and language() == ("de", ["Spielen"])
    player.run(
        "dispatchEvent(new CustomEvent('war:command', {detail: {command: 'language', lang: 'en'}}))"
    )
    player.press("play")
    assert language()[0] == "de"


def test_a_language_that_cannot_be_fetched_is_told_of_and_can_be_picked_again(
    visit, host, site, errors
):
    player = visit("")
    host.put(
        {path: file for path, file in site.items() if path != catalogue_path(site, "es")},
        host.folder,
    )
    player.press("language"), player.click('button[lang="es"]')
    player.expect("#notice:not([hidden])")
    assert ("could not be fetched" in player.text("#notice"), player.stored("settings-3")) == (
        True,
        None,
    )
    errors.clear()
    host.put(site, host.folder)
    player.press("language"), player.click('button[lang="es"]'), player.expect('html[lang="es"]')


def test_portuguese_says_no_wars_in_the_plural(visit):
    player = visit("?start=1&lang=pt")
    player.skip_to_the_end()
    assert "0 guerras" in player.text("#end")


@pytest.mark.both_runtimes
def test_a_change_in_mid_war_takes_effect_at_once_and_cards_keep_their_names(visit):
    player = visit("?start=1", stacked("KH", "KS"))
    player.turn()
    player.press("menu"), player.press("language"), player.click('button[lang="fr"]')
    player.expect('html[lang="fr"]'), player.press("close")
    assert player.faces == ["KH", "KS"]
    assert player.each('[data-card] use[href="#rank-R"]', "1") == [1] * 4
    assert "bataille" in player.text(".caption >> nth=0").lower()
    player.turn()
    assert (player.battles, "cartes" in player.spoken[-1]) == (1, True)


def test_in_arabic_the_screens_are_mirrored_and_comparisons_and_sums_read_true(visit):
    player = visit("?lang=ar&aids=compare", PLAIN)
    assert player.attribute("html", "dir") == "rtl"
    assert player.centre('[data-action="share"]')[0] < player.centre('[data-action="play"]')[0]
    player.press("play"), player.tap(), player.wait(until="[data-wins]")
    assert player.each(".compare:not(:empty)", AS_SEEN) == ["ltr 9>5"]
    player = visit("?start=1&lang=ar&pack=numbers&score=difference&ask=1&deal=kiwi80")
    player.turn()
    assert player.each(".sum, .working", AS_SEEN)[:2] == ["ltr 7−2=", "ltr 7−2"]
