"""Every sound, synthesised with Web Audio."""
