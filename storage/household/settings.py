"""The family's preferences, and what is remembered from earlier games."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, field_validator

from companion.game.moves import Moment
from companion.game.named_card import NamedCard
from companion.reading import Id, Signed, Switch, Tolerant, Whole, one_of
from companion.words import figure, phrase

HEAD_STARTS_KEPT = 200

GAMES_KEPT = 100

# They say nothing about another device, so no backup holds them.
OF_THIS_DEVICE = ("last_backup", "finished_at_reminder")


def _few_players(starts: object) -> object:
    if isinstance(starts, dict) and len(starts) > HEAD_STARTS_KEPT:
        raise ValueError(phrase("{number} head starts are too many", number=figure(len(starts))))
    return starts


class Settings(Tolerant):
    quiet_keys: ClassVar[frozenset[str]] = frozenset({"marked"})

    theme: Annotated[Literal["system", "light", "dark"], one_of("system", "light", "dark")] = "system"
    sound: Switch = True
    vibration: Switch = True
    calm: Switch = False
    face_to_face: Switch = False
    real_dice: Switch = False
    hands_as_cards: Switch = False
    odds: Switch = True
    current_game: Id | None = None
    last_group: list[Id] = Field(default_factory=list, fail_fast=True)
    last_options: dict[str, dict[str, Any]] = Field(default_factory=dict)
    head_starts: dict[str, Annotated[dict[Id, Signed | None], BeforeValidator(_few_players)]] = Field(
        default_factory=dict
    )  # by title and player; None once it is taken away, so that no backup brings it back
    marked: dict[str, Annotated[dict[Id, Switch], BeforeValidator(_few_players)]] = Field(
        default_factory=dict
    )  # by option, such as "young", and player
    named_cards: list[NamedCard] = Field(default_factory=list, fail_fast=True)  # the latest last
    last_backup: Moment | None = None
    finished_at_reminder: Whole = 0  # games, at the last backup or the last "Not now"

    @field_validator("last_options", "head_starts", "marked", mode="before")
    @classmethod
    def _few(cls, games: object) -> object:
        # pydantic would describe every bad entry before it looked at their number.
        if isinstance(games, dict) and len(games) > GAMES_KEPT:
            raise ValueError(phrase("{number} games are too many", number=figure(len(games))))
        return games
