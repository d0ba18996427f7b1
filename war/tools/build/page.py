"""Turns index.html into a build's page. Only tags are rewritten, never the text between them."""

import html
import json
import re
from collections.abc import Callable

from war.tools import runtime
from war.tools.build.assets import Files, as_asset
from war.tools.build.bundles import Bundle
from war.tools.build.minify import minified
from war.tools.build.sources import read_config
from war.tools.errors import ToolError
from war.tools.folders import SITE

_ICON = "static/icons/icon.svg"
_TAG = r"""<[a-zA-Z](?:"[^"]*"|'[^']*'|[^'">])*>"""
_STYLESHEET = r'<link rel="stylesheet" href="(static/[^"]+)">\n'
_SCRIPT = r'<script defer src="(static/[^"]+)"></script>\n'
_RUNTIME_BLOCK = r"<!-- runtime.*<script type=\"py\"[^>]*>\n(.*)</script>\n<!-- /runtime -->"


def source_text(path: str) -> str:
    return (SITE / path).read_text("utf-8")


def script_of(*paths: str) -> str:
    return minified({path: source_text(path) for path in paths})


def json_in_page(value: object) -> str:
    """Compact JSON that cannot end the script element that holds it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


class Page:
    """`assets` gathers the files that `markup` comes to name."""

    def __init__(self) -> None:
        self.markup = source_text("index.html")
        self.assets: Files = {}
        self._tagged: list[str] = []

    def add_asset(self, name: str, contents: bytes) -> str:
        path, contents = as_asset(name, contents)
        self.assets[path] = contents
        return path

    def replace(self, pattern: str, make: Callable[[re.Match[str]], str]) -> None:
        """Rewrite the first match, which the page must have."""
        self.markup, count = re.subn(pattern, make, self.markup, count=1, flags=re.S)
        if not count:
            raise ToolError(f"index.html has nothing that matches {pattern}, which the build needs")

    def add_to_head(self, *tags: str) -> None:
        self.replace("</head>", lambda end: "".join(f"{tag}\n" for tag in tags) + end[0])

    def join_styles_and_scripts(self, more_style: str) -> None:
        rescue = html.escape(script_of("static/js/rescue.js"), quote=False).replace('"', "&quot;")
        on_error = f' onerror="{rescue}"'
        self._join(_STYLESHEET, "style.css", lambda css: self._with_font(css) + more_style)
        # Only a build has its Python in files that this script reads.
        loader = '<script defer src="static/js/loader.js"></script>\n'
        self.replace(loader, lambda _: loader.replace("loader", "sources") + loader)
        self._join(_SCRIPT, "loader.js", str, on_error)
        # Where a host answers a missing file with its front page, only a picture reports an error.
        self.replace(
            "</body>", lambda end: f'<img hidden alt="" src="{_ICON}"{on_error}>\n{end[0]}'
        )

    def add_publishers_script(self, contents: bytes) -> None:
        self._tagged.append(self.add_asset("script.js", contents))
        self.add_to_head(f'<script defer src="{self._tagged[-1]}" data-publisher></script>')

    def inline_art(self) -> None:
        def with_art(tag: re.Match[str]) -> str:
            art = re.search(r'\sdata-art="([^"]+)"', tag[0])
            if not art:
                return tag[0]
            drawing = re.sub(r"<!--.*?-->", "", source_text(art[1]), flags=re.S)
            return tag[0].replace(art[0], "") + drawing

        self.markup = re.sub(_TAG, with_art, self.markup)

    def gather_static_files(self) -> None:
        """Whatever an attribute names in static/ becomes an asset, but for the manifest."""

        def added(path: re.Match[str]) -> str:
            return self.add_asset(path[0], (SITE / path[0]).read_bytes())

        address = r'(?<==")static/(?!manifest\.)[^"#]+'
        self.markup = re.sub(_TAG, lambda tag: re.sub(address, added, tag[0]), self.markup)

    def add_qr_library(self) -> None:
        library = (runtime.fetch(runtime.LEAN_QR) / "nano.mjs").read_bytes()
        self.replace('(?<=data-qr=")[^"]+', lambda _: self.add_asset("qr.js", library))

    def set_runtime(self, bundle: Bundle, worker: str) -> None:
        self.assets |= bundle.files | bundle.later
        # Asked for with the page, but behind its styles and script, which draw the first screen.
        link = '<link rel="modulepreload" fetchpriority="low" href="{}">'
        self.add_to_head(*(link.format(path) for path in bundle.files if path.endswith(".js")))
        self.replace(_RUNTIME_BLOCK, lambda block: self._runtime(bundle, block[1], worker))

    def _with_font(self, css: str) -> str:
        def added(path: re.Match[str]) -> str:
            contents = (runtime.fetch(runtime.FREDOKA) / path[1]).read_bytes()
            return self.add_asset(path[1], contents).removeprefix("assets/")

        return re.sub(rf"\.\./\.\./runtime/{runtime.FREDOKA.folder}/([\w/.-]+)", added, css)

    def _join(
        self, pattern: str, name: str, finish: Callable[[str], str], attributes: str = ""
    ) -> None:
        """Replace these tags with one, for one file, where the first stood."""
        first, *others = re.finditer(pattern, self.markup)
        path = self.add_asset(
            name, finish(script_of(*(tag[1] for tag in [first, *others]))).encode()
        )
        self._tagged.append(path)
        joined = first[0].replace(f'{first[1]}"', f'{path}"{attributes}')
        rest = re.sub(pattern, "", self.markup[first.end() :])
        self.markup = self.markup[: first.start()] + joined + rest

    def _runtime(self, bundle: Bundle, main_script: str, worker: str) -> str:
        sizes = {path: len(contents) for path, contents in bundle.files.items()}
        modules = {path: size for path, size in sizes.items() if path.endswith(".js")}
        downloads = {
            "core": bundle.path_with("/core-"),
            "interpreter": bundle.path_with(".wasm"),
            "modules": modules,
            "files": {path: size for path, size in sizes.items() if path not in modules},
            "last": bundle.last,
            "later": next(iter(bundle.later)),
            "tagged": self._tagged,
            "worker": worker,
        }
        plugins = {"plugins": read_config()["plugins"]}
        config = html.escape(json.dumps(plugins | bundle.config))
        # PyScript loads every plugin for the interpreter that is not in use, unless told not to.
        unused = "mpy" if bundle.script_type == "py" else "py"
        return (
            f"<{unused}-config hidden>{json.dumps(plugins)}</{unused}-config>\n"
            f'<script type="application/json" id="downloads">{json_in_page(downloads)}</script>\n'
            f'<script type="{bundle.script_type}" async="false" config="{config}">\n'
            f"{bundle.boot}\n{main_script}</script>"
        )
