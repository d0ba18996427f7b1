"""Changes to the pinned runtime's files, which fail loudly if a new pin no longer fits them."""

import re

from war.tools.errors import ToolError


def patched(text: str, name: str, pattern: str, replacement: str, times: int = 1) -> str:
    changed, found = re.subn(pattern, lambda match: match.expand(replacement), text)
    if found != times:
        raise ToolError(
            f"{name} has {found} matches for /{pattern}/, not {times}: "
            "fit war/tools/build to the pinned version"
        )
    return changed
