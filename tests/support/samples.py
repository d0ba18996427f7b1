"""What earlier releases stored."""

from war.tools.folders import SITE


def sample(name):
    return (SITE / "tests" / "samples" / f"{name}.json").read_text("utf-8")
