"""The `war` command, and `python -m war`."""

import os
import signal
import sys


def main() -> int:
    # While the tools are imported, nothing catches KeyboardInterrupt, and nothing needs tidying.
    usual = signal.signal(signal.SIGINT, _stop)
    from war.tools import cli

    signal.signal(signal.SIGINT, usual)
    return cli.main()


def _stop(*_: object) -> None:
    os.write(2, b"war: stopped\n")
    os._exit(130)


if __name__ == "__main__":
    sys.exit(main())
