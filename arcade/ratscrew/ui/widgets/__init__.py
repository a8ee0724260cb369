"""Parts of a screen that more than one scene can draw."""
