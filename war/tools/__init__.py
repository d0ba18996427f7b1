"""The `war` command. Runs on a developer's machine and is never sent to a browser."""
