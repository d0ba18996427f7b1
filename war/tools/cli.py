"""The `war` command line."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from war.engine.shuffle import NoSecureRandom
from war.tools import simulate
from war.tools.build.bundles import RUNTIMES
from war.tools.build.precompress import compressed_copies
from war.tools.build.site import build_site
from war.tools.covers.draw import write_covers
from war.tools.errors import ToolError, UsageError
from war.tools.kit import publisher
from war.tools.output import check_destinations, write_site
from war.tools.serve import serve

_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see `{self.prog} --help`)")


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["serve", *words]
    if isinstance(sys.stdout, io.TextIOWrapper):
        # As on stderr: a name that the console cannot show is no reason to fail.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        for name in ("SIGHUP", "SIGTERM"):
            # One that is ignored, as under nohup, stays so. Windows has no SIGHUP.
            if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
                signal.signal(getattr(signal, name), _leave_tidily)
        options = _parser().parse_args(words)
        options.run(options)
    except ToolError as fault:
        return _complain(str(fault), fault.status)
    except BrokenPipeError:
        # Whoever read the output has gone. Python would otherwise complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (OSError, NoSecureRandom) as fault:
        return _complain(str(fault), 1)
    except KeyboardInterrupt:
        return _complain("stopped", _INTERRUPTED)
    return 0


def _leave_tidily(number: int, _frame: object) -> NoReturn:
    """By an exception, so that whatever was being written aside is cleared away."""
    raise SystemExit(128 + number)


def _complain(message: str, status: int) -> int:
    print("war:", " ".join(message.splitlines()), file=sys.stderr)
    return status


def _parser() -> _Parser:
    parser = _Parser(prog="war", description="War, the card game. With no command, it serves.")
    commands = parser.add_subparsers(required=True, metavar="command")

    def command(name: str, summary: str, run: Callable[[argparse.Namespace], None]) -> _Parser:
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    serving = command("serve", "serve the game and open it in a browser", _serve)
    serving.add_argument(
        "--port", type=_number(0, 65535), default=8000, help="default 8000; 0 picks a free one"
    )
    serving.add_argument("--host", default="127.0.0.1", help="default: this machine alone")
    serving.add_argument("--no-open", action="store_true", help="do not open a browser")

    building = command("build", "write the whole static site", _build)
    building.add_argument("--out", type=_path, default="dist", metavar="DIR", help="default dist")
    building.add_argument("--zip", type=_file, metavar="FILE", help="also write it as a zip")
    building.add_argument(
        "--precompress", action="store_true", help="write .br and .gz copies beside the files"
    )
    publisher.add_arguments(building)
    serving.add_argument("--runtime", choices=RUNTIMES, default="pyodide", help="default pyodide")
    building.add_argument(
        "--runtime", choices=RUNTIMES, help="default pyodide, or for a portal micropython"
    )

    drawing = command("covers", "draw covers and screenshots for games sites", _covers)
    drawing.add_argument(
        "--out", type=_path, default="covers", metavar="DIR", help="default covers"
    )
    publisher.add_brand_arguments(drawing, has_preview=False)

    simulating = command("simulate", "play many games and report on them", simulate.run)
    simulate.add_arguments(simulating, _file)
    return parser


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")

    return read


def _path(text: str) -> Path:
    path = Path(os.path.expanduser(text))
    try:
        # Unlike exists() and resolve(), this tells a loop of links from a file that is yet to be.
        os.stat(os.path.realpath(path))
    except FileNotFoundError:
        pass
    except OSError as fault:
        raise argparse.ArgumentTypeError(f"cannot use {text!r}: {fault.strerror}") from None
    if text in ("", "-"):
        raise argparse.ArgumentTypeError(f"{text!r} is not a name to write to")
    return path


def _file(text: str) -> Path:
    # Path would drop the slash, and a file would get the folder's name.
    if text.endswith(("/", os.sep, "/.")):
        raise argparse.ArgumentTypeError(f"{text!r} names a folder: add the file's name")
    return _path(text)


def _serve(options: argparse.Namespace) -> None:
    serve(options.host, options.port, options.runtime, not options.no_open)


def _build(options: argparse.Namespace) -> None:
    options.runtime = options.runtime or ("micropython" if options.portal else "pyodide")
    options.zip = options.zip or (Path("war.zip") if options.portal else None)
    check_destinations(options.out, options.zip)
    files = build_site(options.runtime, True, publisher.from_options(options), options.precompress)
    copies = compressed_copies(files) if options.precompress else {}
    write_site(files, options.out, options.zip, copies)
    print(
        f"Wrote {len(files) + len(copies)} files to {options.out}"
        + (f" and {options.zip}" if options.zip else "")
    )


def _covers(options: argparse.Namespace) -> None:
    count = write_covers(options.out, publisher.brand_from(options))
    print(f"Wrote {count} pictures to {options.out}")
