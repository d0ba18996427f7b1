"""Finds the browser for the tests."""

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
# Drawing on an emulated GPU, and building the browser's own unseen pages for every window, take
# more of a small machine than the game does.
_UNSEEN_PAGES = ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "WebUIReloadButton")


def _flags(without=()):
    return ["--disable-gpu", "--disable-features=" + ",".join([*_UNSEEN_PAGES, *without])]


def find_chromium():
    named = os.environ.get(SETTING)
    path = next(filter(None, map(shutil.which, [named] if named else _NAMES)), None)
    if path is None:
        cause = f"{SETTING} names {named}, which is not a program" if named else "no Chromium found"
        raise ToolError(
            f"{cause}: install one (`apt-get install chromium`, or Chrome or Edge), "
            f"and if it is not on PATH set {SETTING} to its full path"
        )
    return path


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=_flags())


def launch_light(playwright):
    """For many pages that are never timed. The headless shell opens each for half the work."""
    shell = SETTING not in os.environ and shutil.which("chromium-headless-shell")
    # No such page lives long enough to repay optimised WebAssembly, or a renderer kept in reserve.
    unused = ("SpareRendererForSitePerProcess", "BackForwardCache", "MediaRouter")
    flags = [*_flags(unused), "--js-flags=--liftoff-only", "--in-process-gpu"]
    return playwright.chromium.launch(executable_path=shell or find_chromium(), args=flags)


def launch_with_profile(playwright, folder, **options):
    """A window that is not private: it can install an app, and cache large files."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=find_chromium(), args=_flags(), **options
    )
