"""Every sound, all synthesised."""
