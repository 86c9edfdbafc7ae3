"""The error that ends a command with a message instead of a traceback."""


class Failure(Exception):
    pass
