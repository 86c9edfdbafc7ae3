"""A run of quick taps on plus and minus is one move, and each tap of it is saved."""

from datetime import timedelta

import pytest

from companion.scoresheet.draft import EnterScore
from companion.scoresheet.moves import Add
from storage import clock
from storage.library import Library
from storage.service import changes
from storage.service.commands import Enter, Redo, Undo
from tests.storage.service.test_service import ANA, BO, drawn, table

pytestmark = pytest.mark.anyio


@pytest.fixture
def sheet(library, monkeypatch):
    class Sheet:
        service, match = table(library, "score-sheet", title="Uno", target=10)
        time = clock.now()

        def tap(self, seat, *steps, by=ANA, repeats=True):
            revision = self.match.head.revision  # a run doesn't wait for the screen
            for points in steps:
                self.service.send(
                    drawn(self.match, Add(seat=seat, points=points), revision, repeats=repeats), by
                )

        def send(self, kind, by=ANA, **more):
            self.service.send(kind(game=self.match.id, revision=self.match.head.revision, **more), by)

        @property
        def saved(self):
            return [(move.seat, move.points) for move in Library(library.disk).find(self.match.id).moves]

    made = Sheet()
    monkeypatch.setattr(changes, "now", lambda: made.time)
    return made


async def test_a_run_is_one_move_and_one_undo(sheet):
    sheet.tap(0, 1, 1, 1, -1, 1)
    sheet.tap(1, -1, -1)
    assert sheet.saved == [(0, 3), (1, -2)]
    sheet.send(Undo)
    assert sheet.saved == [(0, 3)]
    sheet.send(Redo)
    sheet.tap(1, -1)
    assert sheet.saved == [(0, 3), (1, -2), (1, -1)]


async def test_a_pause_or_a_typed_number_is_a_line_of_its_own(sheet):
    for seconds in (0, 1.9, 1.9, 2.1):
        sheet.time += timedelta(seconds=seconds)
        sheet.tap(0, 1)
    sheet.tap(0, 2, repeats=False)
    sheet.tap(0, 1)
    assert sheet.saved == [(0, 3), (0, 1), (0, 2), (0, 1)]


async def test_taps_that_cancel_out_leave_nothing(sheet):
    sheet.tap(1, 1)
    sheet.tap(0, 1, -1)
    assert (sheet.saved, sheet.match.redoable) == ([(1, 1)], [])


async def test_two_phones_tapping_at_once_have_a_line_each(sheet):
    for _ in range(3):
        sheet.tap(0, 1)
        sheet.tap(1, 1, by=BO)
    assert sheet.saved == [(0, 3), (1, 3)]


async def test_cancelling_out_never_takes_back_what_another_phone_entered(sheet):
    sheet.tap(0, 1)
    sheet.send(Enter, BO, seat=1, intent=EnterScore(seat=1, hand=7).written())
    sheet.tap(0, -1)
    assert (sheet.match.state.totals, sheet.match.draft.hands) == ((0, 0, 0), {1: 7})


async def test_a_run_that_reaches_the_target_keeps_the_moves_made_meanwhile(sheet):
    sheet.tap(0, *[1] * 9)
    sheet.tap(1, 1, by=BO)
    sheet.tap(0, 1)
    assert (sheet.saved, sheet.match.outcome.winners) == ([(0, 9), (1, 1), (0, 1)], [0])
