"""The command line. Each command is a module here, imported only when asked for: `replay` loads no pygame."""

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    # Nothing is imported before this point, so that Ctrl-C is quiet from the first moment.
    try:
        from .dispatch import dispatch

        return dispatch(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
