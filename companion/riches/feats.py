"""What the record book keeps of Rats to Riches."""

from collections.abc import Iterable

from companion.riches.state import Sewer
from companion.state import Step


def feats(steps: Iterable[Step[Sewer]]) -> Iterable[tuple[int, str, int]]:
    for index, (before, _, after) in enumerate(steps):
        # The first income is paid at set-up, before any move.
        for paid in (*(before.payments if index == 0 else ()), *after.payments):
            if paid.payee is not None:
                yield paid.payee, f"from_{paid.reason}", paid.amount
                if paid.reason == "pipes":
                    yield paid.payee, "highest_pipe_sale", paid.amount
        if after.rounds > before.rounds and after.big_cheese is not None:
            yield after.big_cheese, "big_cheese_rounds", 1
