"""How the app looks and sounds on this phone."""

import flet as ft

from views.phone import Phone
from views.screen import Do, Sheet
from views.widgets.kit import Key, Toggle, keys

THEMES = {"system": "Automatic", "light": "Light", "dark": "Dark"}
SWITCHES = {
    "sound": ("Sound", "For dice, hits and wins"),
    "vibration": ("Vibration", "Where the device allows it"),
    "face_to_face": ("Face to face", "Turn the far players' tiles toward them"),
    "calm": ("Less motion", "Also on when the device asks for it"),
}


def preferences(phone: Phone) -> list[ft.Control]:
    settings = phone.settings
    themes = (
        Key(label, Do(phone.prefer, theme=theme), size=15, chosen=settings.theme == theme)
        for theme, label in THEMES.items()
    )
    switches = (
        Toggle(label, getattr(settings, name), Do(phone.prefer, **{name: not getattr(settings, name)}), note)
        for name, (label, note) in SWITCHES.items()
    )
    return [keys(*themes), *switches]


class PreferencesSheet(Sheet):
    title = "Look and sound"

    def draw(self) -> list[ft.Control]:
        return preferences(self.phone)
