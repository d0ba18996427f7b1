"""Assembles the whole static site in memory. The same source always gives the same bytes."""

import base64
import hashlib
import html
import json
import re

from war.tools.build.bundles import Bundle, Files, asset_name, make_bundle, short_hash
from war.tools.build.sources import read_config
from war.tools.folders import SITE

PAGE = "index.html"
WORKER = "sw.js"
NOTICES = "NOTICES.txt"

_STYLESHEET = r'<link rel="stylesheet" href="(static/[^"]+)">\n'
_SCRIPT = r'<script defer src="(static/[^"]+)"></script>\n'
_RUNTIME_BLOCK = r"<!-- runtime.*<script type=\"py\"[^>]*>\n(.*)</script>\n<!-- /runtime -->"


def build_site(runtime_name: str, offline: bool = True) -> Files:
    """Every file of the site, by path. Only an `offline` site has a service worker."""
    bundle = make_bundle(runtime_name)
    files = dict(bundle.files)
    page = _text(PAGE)
    page = _join(page, _STYLESHEET, "style.css", files)
    page = _join(page, _SCRIPT, "loader.js", files)
    page = re.sub(r' data-art="([^"]+)"([^>]*>)', lambda m: m[2] + _lean(_text(m[1])), page)
    page = re.sub(r'"(static/[^"]+)"', lambda m: f'"{_add_asset(m[1], files)}"', page)
    page = re.sub(_RUNTIME_BLOCK, lambda m: _runtime(bundle, m[1], offline), page, flags=re.S)
    if offline:
        worker = _lean(_text("static/js/service-worker.js"))
        release = short_hash((page + worker).encode())
        page = page.replace("</body>", f'<span hidden data-release="{release}"></span>\n</body>')
        hashes = {path: _sha256(files[path]) for path in sorted(files)}
        manifest = json.dumps({"id": release, "files": hashes})
        files[WORKER] = f"const RELEASE = {manifest};\n{worker}".encode()
    files[PAGE] = page.encode()
    files[NOTICES] = _notices().encode()
    return files


def files_listed_in(worker: str) -> set[str]:
    """The paths of the build that this service worker belongs to; none if it is not one of ours."""
    listing = re.match(r'const RELEASE = \{"id": "\w+", "files": (\{.*\})\};\n', worker)
    return {PAGE, WORKER, NOTICES, *re.findall(r'"([^"]+)": ', listing[1])} if listing else set()


def _text(path: str) -> str:
    return (SITE / path).read_text("utf-8")


def _lean(text: str) -> str:
    """Drop indents, and the comments that have their lines to themselves."""
    text = re.sub(
        r"^\s*(//[^\n]*|/\*((?!\*/).)*\*/|<!--((?!-->).)*-->)$", "", text, flags=re.M | re.S
    )
    return "".join(line.strip() + "\n" for line in text.splitlines() if line.strip())


def _join(page: str, tag: str, name: str, files: Files) -> str:
    """Replace a run of style or script tags with one, for one file."""
    matches = list(re.finditer(tag, page))
    contents = "".join(_lean(_text(match[1])) for match in matches).encode()
    files[asset_name(name, contents)] = contents
    joined = matches[0][0].replace(matches[0][1], asset_name(name, contents))
    return page[: matches[0].start()] + joined + page[matches[-1].end() :]


def _add_asset(path: str, files: Files) -> str:
    contents = (SITE / path).read_bytes()
    if path.endswith(".webmanifest"):
        manifest = json.loads(contents)
        for icon in manifest["icons"]:
            icon["src"] = _add_asset(f"static/{icon['src']}", files).removeprefix("assets/")
        contents = json.dumps(manifest).encode()
    files[asset_name(path, contents)] = contents
    return asset_name(path, contents)


def _runtime(bundle: Bundle, main_script: str, offline: bool) -> str:
    sizes = {path: len(contents) for path, contents in bundle.files.items()}
    modules = {path: size for path, size in sizes.items() if path.endswith((".js", ".mjs"))}
    downloads = {
        "core": bundle.core,
        "modules": modules,
        "files": {path: size for path, size in sizes.items() if path not in modules},
        "worker": WORKER if offline else "",
    }
    plugins = {"plugins": read_config()["plugins"]}
    config = {
        **plugins,
        "interpreter": bundle.interpreter,
        "files": {bundle.archive: "war.archive"},
    }
    # PyScript loads every plugin for the interpreter that is not in use, unless told not to.
    unused = "mpy" if bundle.script_type == "py" else "py"
    return (
        f"<{unused}-config hidden>{json.dumps(plugins)}</{unused}-config>\n"
        f'<script type="application/json" id="downloads">{json.dumps(downloads)}</script>\n'
        f'<script type="{bundle.script_type}" config="{html.escape(json.dumps(config))}">\n'
        f"{bundle.boot}\n{main_script}</script>"
    )


def _sha256(contents: bytes) -> str:
    return base64.b64encode(hashlib.sha256(contents).digest()).decode()


def _notices() -> str:
    names = ("README", "ISC", "Apache-2.0", "MPL-2.0", "Python")
    texts = [_text("LICENSE"), *(_text(f"static/notices/{name}.txt") for name in names)]
    return f"\n{'=' * 79}\n\n".join(texts)
