"""For grown-ups: the report, the class list and backups. Also what a record sheet shows."""
