"""The few lines of the standard library that MicroPython lacks. Only its build holds them."""
