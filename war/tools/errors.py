"""Failures that the command reports in one line, with no traceback."""


class ToolError(Exception):
    """Something stands in the way. The message names the cause and the cure."""

    status = 1


class UsageError(ToolError):
    """The arguments are wrong."""

    status = 2
