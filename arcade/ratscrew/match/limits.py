"""The longest game that a game file may hold. A live game is stopped short of these, so that it can be replayed."""

MOST_PRESSES = 200_000
MOST_CARDS = 250_000
LATEST_MS = 10**12
