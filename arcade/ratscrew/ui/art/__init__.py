"""Pictures and lettering, drawn from vectors at the size asked for. Nothing here knows of a game in play."""
