"""Minifies JavaScript and CSS with esbuild, and caches the result."""

import re

from war.tools import runtime
from war.tools.build.cache import cached
from war.tools.errors import ToolError

# The WebAssembly build, which is one package for every system.
ESBUILD = runtime.Pin(
    "esbuild",
    "esbuild-wasm",
    "0.28.2",
    "GccVwhv3mmOUVQHCQm2Ox/rby8n/EqUwvZxE6Pjfikrq/lWw9g9WX/u9EykWnpot3Ko6j426DgQdea2xWKIAQA==",
)
_OPTIONS = {
    # ES2017, so that an old browser can still say that it is too old.
    "js": ["--loader=js", "--format=iife", "--target=es2017"],
    "css": ["--loader=css", "--target=chrome112,firefox112,safari16.4"],
}


def minified(sources: dict[str, str]) -> str:
    """These scripts, or these stylesheets, by path, as one."""
    options = ["--minify", "--color=false", *_OPTIONS[next(iter(sources)).rpartition(".")[2]]]
    recipe = repr((ESBUILD.sha512, options, list(sources.values()))).encode()
    return cached(recipe, lambda: _run_esbuild(sources, options)).decode().strip()


def _run_esbuild(sources: dict[str, str], options: list[str]) -> bytes:
    # So short a run never repays optimised WebAssembly.
    program = ["--liftoff-only", str(runtime.fetch(ESBUILD) / "bin" / "esbuild")]
    text = "\n".join(sources.values()).encode()
    try:
        return runtime.run_node("esbuild", [*program, *options, "--log-level=error"], text)
    except runtime.NodeError as fault:
        found = re.search(r"\[ERROR\] (.*)\s+<stdin>:(\d+)", fault.report)
        if not found:
            raise
        raise ToolError(f"{_place_of(int(found[2]), sources)}: {found[1].strip()}") from None


def _place_of(line: int, sources: dict[str, str]) -> str:
    places = [
        f"{path}, line {number + 1}"
        for path, text in sources.items()
        for number in range(text.count("\n") + 1)
    ]
    return places[min(line, len(places)) - 1]
