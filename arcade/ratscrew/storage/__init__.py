"""What a cabinet remembers: scores, audits, saved games, and the game in progress."""
