"""Finds a browser of the Chromium family, to draw covers and run tests in."""

import os
import shutil

from war.tools.errors import ToolError

SETTING = "WAR_BROWSER"
_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
    "brave-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def find_chromium() -> str:
    named = os.environ.get(SETTING)
    path = next(filter(None, map(shutil.which, [named] if named else _NAMES)), None)
    if path is None:
        cause = f"{SETTING} names {named}, which is not a program" if named else "no Chromium found"
        raise ToolError(
            f"{cause}: install one (`apt-get install chromium`, or Chrome or Edge), "
            f"and if it is not on PATH set {SETTING} to its full path"
        )
    return path
