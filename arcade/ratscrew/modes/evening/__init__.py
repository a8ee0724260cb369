"""Several games that add up to something: a series, winner stays on, or a knockout."""
