import signal
from subprocess import CompletedProcess

import pytest

from war.tools import cli


@pytest.fixture
def war(capsys):
    """Runs the command in this process, which saves starting Python and importing it all again."""

    def run(*arguments):
        status = cli.main([str(argument) for argument in arguments])
        return CompletedProcess(arguments, status, *capsys.readouterr())

    handlers = {number: signal.getsignal(number) for number in (signal.SIGHUP, signal.SIGTERM)}
    yield run
    for number, handler in handlers.items():
        signal.signal(number, handler)
