"""What earlier releases stored, and the English catalogue."""

import json

from war.tools.folders import PACKAGE, SITE

SAMPLES = SITE / "tests" / "samples"
ENGLISH = json.loads((PACKAGE / "text" / "locales" / "en.json").read_text("utf-8"))


def sample(name):
    return (SAMPLES / f"{name}.json").read_text("utf-8")
