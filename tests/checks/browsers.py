"""Plays a common game, a lesson, Tactics and a backup in Firefox and WebKit, on both runtimes."""

import argparse
import shutil
import tempfile
import time
from pathlib import Path
from urllib.parse import quote

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.host import Host
from tests.support.player import OFFLINE_READY
from war import Game
from war.tools.build.bundles import RUNTIMES
from war.tools.build.site import build_site
from war.tools.errors import ToolError


def program(cure, *names):
    for path in filter(None, map(shutil.which, names)):
        return path
    raise ToolError(f"{names[0]} is not on PATH: {cure}")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("apt-get install firefox-esr", "firefox-esr", "firefox")
    options.add_argument("-headless")
    driver = program("conda-forge has it", "geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit():
    driver = program("apt-get install webkit2gtk-driver", "WebKitWebDriver")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(driver))


BROWSERS = {"firefox": firefox, "webkit": webkit}


# Its first battle is a queen and a seven. Then aces tie, and a two loses the war to a six.
CODE = "WAR 47"
DECK = '[data-state="playing"] [data-deck="0"][data-count="{}"][aria-disabled="false"]'
MOVE = '[data-state="playing"] :is([data-pick], [data-deck])[aria-disabled="false"]'
# The drivers have no common way to reach a downloaded file.
CATCH_DOWNLOAD = """HTMLAnchorElement.prototype.click = function () {
  fetch(this.href).then((file) => file.text()).then((text) => (window.caught = text));
}"""


def play(driver, host, look):
    """A game with a war and its questions, by mouse and keyboard, and then with the server gone."""

    def find(selector):
        return WebDriverWait(driver, 120, 0.1).until(
            lambda _: driver.find_element(By.CSS_SELECTOR, selector), f"no {selector}"
        )

    def press(*actions):
        for action in actions:
            # The game takes a second click at once, in the same place, for a double tap.
            time.sleep(0.5)
            scope = driver.find_elements(By.CSS_SELECTOR, "dialog[open]") or [driver]
            buttons = scope[-1].find_elements(By.CSS_SELECTOR, f'[data-action="{action}"]')
            next(button for button in buttons if button.is_displayed()).click()

    def answer(card):
        find('[data-asking="who"]')
        look(f"question-{card}")
        find(f'[data-card="{card}"][data-answer]').click()

    driver.get(f"{host.address}?deal={quote(CODE)}&ask=1")
    find(OFFLINE_READY)
    look("start")
    press("play")
    find(DECK.format(26)).click()
    answer("QS")
    find(DECK.format(25)).send_keys(" ")
    find('[data-asking="who"] [data-card="AD"]')
    press("same")
    find(DECK.format(24))
    host.stop()
    driver.get(host.address + "?start=1")
    look("tie", find(DECK.format(24))).click()
    answer("6H")
    look("spoils", find('[data-spoil="8C"]'))
    find(DECK.format(20))
    press("menu"), look("menu"), press("close", "auto")
    over = find('[data-state="over"][data-asked="3"][data-right="3"]')
    look("end")
    found = (over.get_attribute("data-result"), int(over.get_attribute("data-battles")))

    driver.get(f"{host.address}?deal={quote(CODE)}&lesson=adding&who=1&lang=ar")
    find('[data-field="new-player"]').send_keys("Zoë", Keys.ENTER)
    look("who", find('[data-player="Zoë"]'))
    press("play")
    find(DECK.format(20)).click()
    look("sum", find('[data-asking="value"]'))
    press("key-1", "key-7", "key-check")
    find('[data-right="1"]')

    driver.get(f"{host.address}?hand=3&rival=hard&deal={quote(CODE)}")
    look("invitation", find(".invitation h2"))
    press("play", "confirm")
    look("hand", find(MOVE))
    while (move := find(f'{MOVE}, [data-state="over"]')).get_attribute("id") != "war":
        move.send_keys(" ")
    look("tactics-end")

    driver.get(host.address + "?report=1")
    look("report", find("#report tbody tr"))
    driver.execute_script(CATCH_DOWNLOAD)
    press("backup")
    text = WebDriverWait(driver, 30).until(lambda _: driver.execute_script("return window.caught"))
    driver.execute_script("localStorage.clear()")
    # Firefox's driver would refresh past the service worker.
    driver.get(host.address + "?report=1&again")
    find("#report .nothing")
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        file.write(text), file.flush()
        find('[data-action="restore"]').send_keys(file.name)
        row = [find(f"#report tbody {part}").text.strip() for part in ("bdi", ".mark")]
        assert row == ["Zoë", "1 of 1"], row
    return found


def as_the_engine_plays_it():
    game = Game(deal=CODE)
    while game.outcome is None:
        game.flip(game.due[0])
    return str("draw" if game.outcome.winner is None else game.outcome.winner), game.battles


def camera(driver, folder, prefix):
    def look(scene, subject=None):
        if folder:
            time.sleep(0.7)
            driver.save_screenshot(folder / f"{prefix}-{scene}.png")
        return subject

    return look


def main(arguments):
    parser = argparse.ArgumentParser(prog="python -m tests browsers", description=__doc__)
    parser.add_argument("--only", choices=BROWSERS)
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="save screenshots there")
    options = parser.parse_args(arguments)
    if options.pictures:
        options.pictures.mkdir(parents=True, exist_ok=True)
    expected, status = as_the_engine_plays_it(), 0
    for name in [options.only] if options.only else BROWSERS:
        for runtime in RUNTIMES:
            with BROWSERS[name]() as driver, Host(build_site(runtime)) as host:
                found = play(driver, host, camera(driver, options.pictures, f"{name}-{runtime}"))
                verdict = "ok" if found == expected else f"{found}, but the engine has {expected}"
                print(f"{name} {driver.capabilities['browserVersion']}, {runtime}: {verdict}")
                status |= found != expected
    return status
