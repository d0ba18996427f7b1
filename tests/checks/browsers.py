"""Plays a game to its end in Firefox and in WebKit, through Selenium, on both runtimes."""

import argparse
import shutil

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.host import Host
from tests.support.player import OFFLINE_READY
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


def play(driver, host):
    """Click, press a key, reload with the server gone, and let Auto finish. Returns the result."""

    def find(selector):
        return WebDriverWait(driver, 120, 0.1).until(
            lambda _: driver.find_element(By.CSS_SELECTOR, selector), f"no {selector}"
        )

    driver.get(host.address)
    find(OFFLINE_READY)
    find('[data-action="play"]').click()
    find('[data-deck="0"][data-count="26"][aria-disabled="false"]').click()
    find('[data-deck="0"][data-count="25"][aria-disabled="false"]').send_keys(" ")
    left = find('[data-deck="0"]:not([data-count="25"])[aria-disabled="false"]')
    count = left.get_attribute("data-count")
    host.stop()
    driver.get(host.address + "?start=1")
    find(f'[data-state="playing"] [data-deck="0"][data-count="{count}"]')
    find('[data-action="auto"]').click()
    battles = find('[data-state="over"]').get_attribute("data-battles")
    return f"{find('#result').text} {find('.near .detail').text} ({battles} battles)"


def main(arguments):
    parser = argparse.ArgumentParser(prog="python -m tests browsers")
    parser.add_argument("--only", choices=BROWSERS)
    only = parser.parse_args(arguments).only
    for name in [only] if only else BROWSERS:
        for runtime in RUNTIMES:
            with BROWSERS[name]() as driver:
                result = play(driver, Host(build_site(runtime)))
                print(f"{name} {driver.capabilities['browserVersion']}, {runtime}: {result}")
    return 0
