"""A number, or a sum such as 12 + 5, as it is being typed."""

import re
from typing import NamedTuple, Self

from companion.reading import LARGEST_NUMBER
from companion.refusal import Refused
from companion.words import figure, phrase

MOST_DIGITS = 6
LONGEST_SUM = 200


class Sum(NamedTuple):
    text: str = ""

    def with_digit(self, digit: str) -> Self:
        start = self.text.rstrip("0123456789")
        number = str(int(self.text[len(start) :] + digit))
        return self if len(number) > MOST_DIGITS else self._replace(text=start + number)

    def with_sign(self, sign: str) -> Self:
        """It replaces a sign that has no number yet."""
        if len(self.text) > LONGEST_SUM:
            raise Refused(phrase("That sum is too long. Enter it in two parts."))
        return self._replace(text=(self.text.rstrip("+-") + sign).removeprefix("+"))

    def rubbed_out(self) -> Self:
        return self._replace(text=self.text[:-1])

    @property
    def so_far(self) -> int:
        return sum(map(int, re.findall(r"-?\d+", self.text)))

    @property
    def is_one_number(self) -> bool:
        return bool(re.fullmatch(r"-?\d*", self.text))

    @property
    def spaced(self) -> str:
        return re.sub(r"(?<=\d)([+-])", r" \1 ", self.text).strip()

    def finished(self) -> int:
        if self.text.endswith("-"):  # likely meant to turn the number round, as a calculator's ± does
            raise Refused(phrase("A minus goes before its number. Rub it out, or finish the sum."))
        if abs(self.so_far) > LARGEST_NUMBER:
            raise Refused(phrase("A number can be {most} at most.", most=figure(LARGEST_NUMBER)))
        return self.so_far
