"""Changes to the pinned runtime's scripts, which fail loudly if a new pin no longer fits them."""

from collections.abc import Iterable

from war.tools.errors import ToolError

# What to find, and what to put in its place. An ellipsis stands for all that lies between the text
# before it and the text after it; the latter stays.
Patch = tuple[str, str]


def patched(text: str, name: str, patches: Iterable[Patch]) -> str:
    for pattern, replacement in patches:
        first, _, following = pattern.partition("…")
        start = text.find(first)
        end = text.find(following, start + len(first))
        if text.count(first) != 1 or end < 0:
            raise misfit(name, f"{pattern!r} exactly once")
        text = text[:start] + replacement + text[end:]
    return text


def misfit(name: str, expected: str) -> ToolError:
    return ToolError(f"{name} does not hold {expected}: fit war/tools/build to the pinned version")
