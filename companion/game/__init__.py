"""What every game is made of, and the errors with which the rules turn a move down."""


class Refused(ValueError):
    """A move that can't be made now. It is raised with a phrase for the table to read."""


class AskFirst(Refused):
    """The move has a cost that the player may not expect. Sent again as `confirmed`, it is accepted."""

    def __init__(self, words: str, title: str, yes: str, no: str) -> None:
        super().__init__(words)
        self.title, self.yes, self.no = title, yes, no


class TooLate(Refused):
    """The tap was made on a screen that the game had already left behind."""
