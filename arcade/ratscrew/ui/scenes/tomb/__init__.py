"""The Tomb's screens, between its chambers."""
