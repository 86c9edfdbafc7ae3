"""How the rules say no."""


class Refused(ValueError):
    """A move that can't be made now. It is raised with a phrase for the table to read."""


class TooLate(Refused):
    """The tap was made on a screen that the game had already left behind."""
