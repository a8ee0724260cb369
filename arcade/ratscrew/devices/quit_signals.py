"""The signals that ask the game to quit. systemd and terminals send them to its children too."""

import signal

QUIT_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGINT", "SIGHUP") if hasattr(signal, name)]
