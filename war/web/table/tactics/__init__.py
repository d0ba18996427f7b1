"""What a table of Tactics has beyond a common one."""
