"""The dice roller's latest rolls, which the device remembers between visits."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from companion.kit import dice
from companion.kit.dice import FACES
from views.shell.device import Device

MOST_DICE = 8
ROLLS_KEPT = 11
_KEY = "rolls"
_Roll = Annotated[
    list[Annotated[int, Field(ge=min(FACES), le=max(FACES))]], Field(min_length=1, max_length=MOST_DICE)
]


class _Remembered(BaseModel):
    made: int = Field(default=0, ge=0)
    newest_first: list[_Roll] = Field(default=[], max_length=ROLLS_KEPT)


class Rolls:
    def __init__(self, device: Device, feel: Callable[[str], None], on_recalled: Callable[[], None]) -> None:
        self.dice = 2  # how many dice the next roll uses
        self._device = device
        self._feel = feel
        self._kept = _Remembered()
        device.start(self._recall(on_recalled))

    @property
    def numbered(self) -> list[tuple[int, list[int]]]:
        """Each kept roll as (its number, its faces), newest first."""
        return [(self._kept.made - back, faces) for back, faces in enumerate(self._kept.newest_first)]

    def roll(self) -> None:
        faces = [dice.roll() for _ in range(self.dice)]
        rolls = [faces, *self._kept.newest_first][:ROLLS_KEPT]
        self._keep(_Remembered(made=self._kept.made + 1, newest_first=rolls))
        self._feel("dice")

    def clear(self) -> None:
        self._keep(_Remembered())

    def _keep(self, kept: _Remembered) -> None:
        self._kept = kept
        self._device.remember(_KEY, kept.model_dump_json())

    async def _recall(self, on_recalled: Callable[[], None]) -> None:
        """Load the remembered rolls, but don't overwrite what the user changed while they were loading."""
        kept, count = self._kept, self.dice
        with suppress(ValidationError):
            recalled = _Remembered.model_validate_json(await self._device.recall(_KEY))
            if self._kept is kept and recalled.newest_first:
                self._kept = recalled
                if self.dice == count:
                    self.dice = len(recalled.newest_first[0])
                on_recalled()
