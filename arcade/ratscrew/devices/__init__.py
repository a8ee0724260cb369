"""Switches, keys, pads, lamps, the strip and sound."""
