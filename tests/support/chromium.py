"""Starts the browser for the tests."""

import os
import shutil

from war.tools.chromium import SETTING, find_chromium

# Drawing on an emulated GPU, and building the browser's own unseen pages for every window, take
# more of a small machine than the game does.
_UNSEEN_PAGES = ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "WebUIReloadButton")


def _flags(without=()):
    return ["--disable-gpu", "--disable-features=" + ",".join([*_UNSEEN_PAGES, *without])]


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
