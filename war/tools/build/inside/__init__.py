"""Python that runs inside Pyodide or MicroPython, and never on the machine's own."""
