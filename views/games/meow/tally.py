"""A melee's tally: each side's own augments, under its own die."""

import flet as ft

from companion.meow import guide
from companion.meow.intents import LayAugment
from companion.meow.log import AUGMENT_NAMES
from companion.meow.state import Battle, Fight
from companion.words import phrase
from views.games.meow.cards import ImmunityPanel
from views.games.play.controller import GameController
from views.shell.taps.actions import Do
from views.widgets.basics.metrics import STRETCH
from views.widgets.buttons.button import Button, button_row

AUGMENT_PICTURES = {1: "professor", 2: "magicat"}
TALLY_HEIGHT = 56


def augment_buttons(
    controller: GameController[Fight], battle: Battle, seat: int, fill: str | None
) -> list[ft.Control]:
    """A seat's +1 and +2 buttons. With a `fill` they are compact, since both sides share the row."""
    allowed, name = guide.may_augment(battle, seat), controller.names[seat]
    return [
        Button(
            f"+{card}",
            controller.intent(LayAugment(seat=seat, card=card), repeats=True) if allowed else None,
            picture=picture,
            picture_size=26 if fill else 34,
            fill=fill,
            size=20 if fill else 22,
            stacked=bool(fill),
            name=phrase("{card}, +{worth} for {name}", card=AUGMENT_NAMES[card], worth=card, name=name),
        )
        for card, picture in AUGMENT_PICTURES.items()
    ]


def immune_button(controller: GameController[Fight], battle: Battle, fill: str | None = None) -> ft.Control:
    seat = battle.defender.seat
    return Button(
        phrase("Immune"),
        Do(controller.panels.open, ImmunityPanel, controller, seat) if battle.can_turn_immune else None,
        picture="shield",
        picture_size=26 if fill else 24,
        fill=fill,
        size=11 if fill else 14,
        stacked=bool(fill),
        name=phrase("Immune, for {name}", name=controller.names[seat]),
    )


def tally_buttons(controller: GameController[Fight], battle: Battle) -> ft.Control:
    """Both sides' buttons in one row, each half under that side's corner of the arena."""
    looks = controller.looks
    attacker, defender = battle.attacker.seat, battle.defender.seat
    sides = (
        augment_buttons(controller, battle, attacker, looks[attacker].colour),
        [
            *augment_buttons(controller, battle, defender, looks[defender].colour),
            immune_button(controller, battle, looks[defender].colour),
        ],
    )
    rows: list[ft.Control] = [
        ft.Row(side, spacing=4, expand=True, vertical_alignment=STRETCH) for side in sides
    ]
    return button_row(*rows, height=TALLY_HEIGHT)
