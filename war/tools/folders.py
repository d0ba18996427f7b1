"""Where the game's files are, in a checkout and once installed."""

import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_IS_INSTALLED = (PACKAGE / "site").is_dir()
# Holds index.html, pyscript.toml and static/.
SITE = PACKAGE / "site" if _IS_INSTALLED else PACKAGE.parent


def runtime_cache() -> Path:
    """`runtime/` in a checkout, which makes its root a working site; otherwise the user's cache."""
    if not _IS_INSTALLED:
        return SITE / "runtime"
    if os.environ.get("XDG_CACHE_HOME"):
        base = Path(os.environ["XDG_CACHE_HOME"])
    elif sys.platform == "win32":
        base = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    elif sys.platform == "darwin":
        base = Path.home() / "Library" / "Caches"
    else:
        base = Path.home() / ".cache"
    return base / "war-card-game"
