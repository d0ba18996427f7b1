"""Links as they arrive, the address as the game keeps it, and the browser's Back."""

import pytest

pytestmark = [pytest.mark.online_only, pytest.mark.still]

CLEAN = {"mode": "two", "deal": "PANDA4827", "ask": "1"}
AS_SENT = [
    "?mode=two&deal=PANDA4827&ask=1)",
    "?mode=two&ask=1&deal=PANDA4827).",
    "?mode=two&deal=PANDA4827&ask=1%29%2C&",
    "?mode=two&ask=1&deal=PANDA4827??",
    "?mode=two&deal=PANDA4827?ask=1",
    "?mode=two&amp;deal=PANDA4827&amp;amp;ask=1",
    "?mode=two&amp%3Bdeal=PANDA4827&#38;ask=1",
    "?MODE=two%E2%80%8F&%20deal%20=PANDA%D9%A4%D9%A8%D9%A2%D9%A7&ask=%EF%BC%91",
    "?mode=two&deal=%EF%BC%B0ANDA%DB%B4%E0%A5%AE27&ask=1%E2%80%9D",
]


def address(player):
    return player.run("location.search")


def test_a_link_as_mail_chat_or_a_phone_has_it_is_read_as_the_clean_one(visit):
    player = visit("")
    assert [player.run("warHost.fieldsOf", query) for query in AS_SENT] == [CLEAN] * len(AS_SENT)


def test_a_language_that_the_game_lacks_is_named(visit):
    assert "lang=xx was ignored. It can be lang=" in visit("?lang=xx").text("#notice")


@pytest.mark.both_runtimes
def test_a_long_address_is_read_whole_and_a_long_value_refused_whole(visit, host):
    player = visit(f"?fbclid={'x' * 3985}&amp;deal=GRANDMA7&start=1).", None)
    assert "GRANDMA7" in player.text("#table .chips")
    player.visit(f"{host.address}?deal=A{'-' * 1500}B&start=1")
    assert (player.state, "1 to 40 letters" in player.text("#notice")) == ("setup", True)


def test_what_the_player_changes_outlives_a_reload_and_foreign_names_stay_as_they_came(visit):
    player = visit("?token=a%2Fb.&amp;Pack=jokers&lang=ar#top")
    player.press("common"), player.press("language"), player.click('button[lang="en"]')
    player.expect('html[lang="en"]')
    assert set(address(player)[1:].split("&")) == {
        "token=a%2Fb.",
        "mode=computer",
        "down=3",
        "lang=en",
    }
    player.reload()
    assert (player.attribute("html", "lang"), player.sees("#summary")) == ("en", False)


def test_back_goes_back_one_step_and_then_leaves(new_player, host):
    def back(until):
        player.run("history.back()")
        player.expect(until)

    player = new_player()
    player.page.goto("data:text/html,before")
    player.visit(host.address + "?down=1")
    player.press("page-rules"), player.choose("rule:down", 2), player.press("menu")
    player.press("record"), player.press("close")
    back("#war:not([data-covered])")
    assert player.attribute("#start", "data-page") == "rules"
    back('#start[data-page="first"]')
    assert "down=2" in address(player)
    player.run("history.back()")
    player.page.wait_for_url("data:*/*")


def test_a_voice_is_found_however_its_language_is_written(visit):
    tags = ["eng-US-f000", "en_GB", "deu-DEU-default", "pt-BR", "fra"]
    found = visit("").run("tags => tags.map(warHost.plainTag)", tags)
    assert found == ["en-us", "en-gb", "de", "pt-br", "fr"]
