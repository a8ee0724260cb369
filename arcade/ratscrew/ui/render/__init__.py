"""From a list of pictures to pixels. The window repaints only what differs from the last frame."""
