"""The page for grown-ups."""
