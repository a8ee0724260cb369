"""Sound, all of it made by arithmetic here. There are no recordings."""
