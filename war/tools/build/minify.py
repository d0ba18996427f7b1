"""Minifies JavaScript and CSS with esbuild, and caches the result."""

import hashlib
import re
import subprocess
import tempfile
from pathlib import Path

from war.tools import runtime
from war.tools.errors import ToolError
from war.tools.folders import runtime_cache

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
_RESULTS_KEPT = 40


def minified(sources: dict[str, str]) -> str:
    """These scripts, or these stylesheets, by path, as one."""
    options = ["--minify", *_OPTIONS[next(iter(sources)).rpartition(".")[2]]]
    job = repr((ESBUILD.sha512, options, list(sources.values())))
    result = runtime_cache() / "minified" / hashlib.sha256(job.encode()).hexdigest()[:16]
    if result.is_file():
        return result.read_text("utf-8")
    text = _run_esbuild(sources, options)
    _keep(text, result)
    return text


def _run_esbuild(sources: dict[str, str], options: list[str]) -> str:
    program = runtime.fetch(ESBUILD) / "bin" / "esbuild"
    # So short a run never repays optimised WebAssembly.
    node = [runtime.find_program("node"), "--liftoff-only"]
    run = subprocess.run(
        [*node, str(program), *options, "--log-level=error", "--color=false"],
        input="\n".join(sources.values()).encode(),
        capture_output=True,
    )
    if run.returncode:
        raise ToolError(_explain(run.stderr.decode(errors="replace"), sources))
    return run.stdout.decode().strip()


def _explain(report: str, sources: dict[str, str]) -> str:
    found = re.search(r"\[ERROR\] (.*)\s+<stdin>:(\d+)", report)
    if not found:
        return (
            f"esbuild failed ({report.strip()[-200:]}): check that Node.js is version 20 or later"
        )
    places = [
        f"{path}, line {number + 1}"
        for path, text in sources.items()
        for number in range(text.count("\n") + 1)
    ]
    return f"{places[min(int(found[2]), len(places)) - 1]}: {found[1].strip()}"


def _keep(text: str, result: Path) -> None:
    result.parent.mkdir(exist_ok=True)
    for stale in sorted(result.parent.iterdir(), key=lambda p: p.stat().st_mtime)[:-_RESULTS_KEPT]:
        stale.unlink(missing_ok=True)
    # Written aside, since another build may be reading.
    with tempfile.TemporaryDirectory(dir=runtime_cache(), prefix=".minifying-") as scratch:
        draft = Path(scratch, result.name)
        draft.write_bytes(text.encode())
        draft.replace(result)
