"""The screens and dialogs round the table. Each but the first is imported when it is first shown."""
