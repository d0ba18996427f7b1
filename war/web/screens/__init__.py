"""The screens and sheets other than the table. Each is imported when it is first shown."""
