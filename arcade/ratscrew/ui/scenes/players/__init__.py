"""Picking a name, the rankings, and a player's own page."""
