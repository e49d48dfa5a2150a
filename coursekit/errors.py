"""The one exception that means "the fault is in what you gave us"."""


class BadInput(ValueError):
    """An argument, an option or a file cannot be used. The message says why.

    The command line prints it as one line. Any other exception is a bug of ours, and keeps its
    traceback.
    """
