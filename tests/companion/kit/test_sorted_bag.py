"""The bag, and the long games that it is there for."""

from random import Random

from companion.kit.sorted_bag import LONGEST_RUN, SortedBag
from tests.companion.table import (
    ANA,
    CY,
    buy,
    hands,
    ratatat,
    riches,
    shows,
)


def test_a_bag_behaves_like_a_sorted_list() -> None:
    rng = Random(1)
    bag: SortedBag[int] = SortedBag(int)
    items = rng.choices(range(300), k=4 * LONGEST_RUN)
    for item in items:
        bag = bag.plus(item)
    full, everything = bag, sorted(items)
    while items:
        item = items.pop()
        bag = bag.minus(item)
        assert list(bag.onward(item)) == sorted(other for other in items if other >= item)
    assert not bag
    assert list(full) == everything


def test_a_move_stores_few_of_thousands_of_cards_again() -> None:
    match = riches(*[buy("enterprise", income=2)] * 3000)
    shows(match, income=[6002, 2, 2])
    before, after = (state.rats[ANA].bag for state in match.states[-2:])
    shared = set(map(id, before.runs))
    assert sum(len(run) for run in after.runs if id(run) not in shared) <= LONGEST_RUN + 1


def test_thousands_of_missing_scores_stay_in_order() -> None:
    match = ratatat(*[hands(None, 1, None)] * 1000, end="time")
    assert match.state.missing == tuple((number, seat) for number in range(1, 1001) for seat in (ANA, CY))
