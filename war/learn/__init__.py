"""Lessons: their cards, their questions, and what to practise next. No words and no screens."""
