"""A number, or a sum such as 12 + 5, as it is being typed."""

import re
from typing import NamedTuple, Self

from companion.game import Refused
from companion.reading import LARGEST_NUMBER
from companion.words import figure, phrase

LONGEST_SUM = 200


class Sum(NamedTuple):
    """Every key is kept, even an invalid one, so that typing 7.5 is refused rather than read as 75."""

    text: str = ""
    standing: int | None = None  # the existing number, shown until a key is pressed

    def with_key(self, key: str) -> Self:
        """Add a key. "+" continues from the existing number; any other key replaces that number."""
        text = str(self.standing) if key == "+" and self.standing else self.text
        if len(text) > LONGEST_SUM:
            return self
        if key in "+-":  # a sign replaces a previous sign that has no number yet
            return type(self)((text.rstrip("+-") + key).removeprefix("+"))
        return type(self)(re.sub(r"(^|[+-])0(?=\d$)", r"\1", text + key))

    def rubbed_out(self) -> Self:
        return type(self)(self.shown[:-1])

    @property
    def shown(self) -> str:
        return self.text if self.standing is None else str(self.standing)

    @property
    def so_far(self) -> int:
        return sum(map(int, re.findall(r"-?\d+", self.text)))

    @property
    def is_one_number(self) -> bool:
        return bool(re.fullmatch(r"-?\d*", self.text))

    @property
    def spaced(self) -> str:
        return re.sub(r"(?<=\d)([+-])", r" \1 ", self.text).strip()

    @property
    def fault(self) -> str:
        """Why the text is invalid. Empty if it is valid or only unfinished."""
        if not re.fullmatch(r"[\d+-]*", self.text):
            return phrase("Whole numbers only. Rub out the rest.")
        if len(self.text) > LONGEST_SUM:
            return phrase("That sum is too long. Enter it in two parts.")
        if abs(self.so_far) > LARGEST_NUMBER:
            return phrase("A number can be {most} at most.", most=figure(LARGEST_NUMBER))
        return ""

    def finished(self, least: int = -LARGEST_NUMBER) -> int:
        if self.fault or not self.text:
            raise Refused(self.fault or phrase("Type a number first."))
        if self.text.endswith("-"):  # the player probably meant to negate, as with a calculator's ±
            raise Refused(phrase("A minus goes before its number. Rub it out, or finish the sum."))
        if self.so_far < least:
            raise Refused(phrase("It must be at least {least}.", least=least))
        return self.so_far
