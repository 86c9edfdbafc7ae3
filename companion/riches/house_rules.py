"""The house rules of Rats to Riches."""

from companion.game.options import HouseRule
from companion.riches.state import BIG_CHEESE_PAY
from companion.words import phrase

HOUSE_RULES = (
    HouseRule(
        "big_cheese_pay",
        when_off=phrase("the Big Cheese is paid with the award"),
        when_on=phrase("the Big Cheese is paid as income"),
        note=phrase("{amount} more income in place of the award", amount=BIG_CHEESE_PAY),
        name=phrase("The Big Cheese adds to income"),
        on="income",
        off="award",
    ),
    HouseRule(
        "big_cheese_tie",
        when_off=phrase("in a tie, the holder keeps the Big Cheese"),
        when_on=phrase("in a tie, nobody has the Big Cheese"),
        note=phrase("Even if the holder is among the tied"),
        name=phrase("A tie leaves no Big Cheese"),
        on="nobody",
        off="holder",
    ),
)
