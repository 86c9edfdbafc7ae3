"""How the app looks and sounds on this phone."""

from collections.abc import Callable

import flet as ft

from companion.words import phrase
from views.shell.screens.panel import Panel
from views.shell.taps.actions import Do
from views.widgets.buttons.button import Button, Toggle, button_row

THEMES = {"system": phrase("Automatic"), "light": phrase("Light"), "dark": phrase("Dark")}
SWITCHES = {
    "sound": (phrase("Sound"), phrase("For dice, hits and wins")),
    "vibration": (phrase("Vibration"), phrase("Where the device allows it")),
    "face_to_face": (phrase("Face to face"), phrase("Each tile faces its player's edge")),
    "odds": (phrase("Odds"), phrase("The chance of each roll, in per cent")),
    "calm": (phrase("Less motion"), phrase("Also on when the device asks for it")),
}


def preferences(value_of: Callable[[str], object], prefer: Callable[..., None]) -> list[ft.Control]:
    themes = (
        Button(label, Do(prefer, theme=mode), size=15, chosen=value_of("theme") == mode)
        for mode, label in THEMES.items()
    )
    switches = (
        Toggle(label, bool(value_of(name)), Do(prefer, **{name: not value_of(name)}), note)
        for name, (label, note) in SWITCHES.items()
    )
    return [button_row(*themes), *switches]


class PreferencesPanel(Panel):
    title = phrase("Look and sound")

    def __init__(self, value_of: Callable[[str], object], prefer: Callable[..., None]) -> None:
        self.value_of = value_of
        self.prefer = prefer

    def draw(self) -> list[ft.Control]:
        return preferences(self.value_of, self.prefer)
