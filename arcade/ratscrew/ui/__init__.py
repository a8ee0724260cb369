"""Everything on the screen, and the loop that keeps it there."""
