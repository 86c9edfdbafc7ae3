"""Look and sound, and games in and out of the app."""

import flet as ft

from views.phone import Phone
from views.screen import Do, Screen
from views.widgets import files
from views.widgets.kit import Key, heading, keys, quiet
from views.widgets.page import TopBar, page
from views.widgets.preferences import preferences


class SettingsPage(Screen):
    def __init__(self, phone: Phone) -> None:
        super().__init__(phone)
        phone.device.on_files = lambda picked: phone.run(lambda: files.import_files(phone, picked))

    def draw(self) -> ft.Control:
        phone, icons = self.phone, ft.Icons
        body = [
            *preferences(phone),
            heading("Your games", 18),
            keys(Key("Save a backup", Do(files.save_backup, phone), picture=icons.DOWNLOAD_ROUNDED)),
            keys(
                Key(
                    "Import a backup or record",
                    Do(phone.redraw),
                    picture=icons.UPLOAD_ROUNDED,
                    picks_files=True,
                )
            ),
            keys(
                Key(
                    "Results as a spreadsheet",
                    Do(files.save_results, phone),
                    picture=icons.TABLE_CHART_ROUNDED,
                )
            ),
            quiet("An import adds games and never replaces one."),
            quiet("Cats & Rats is unofficial, and has no tie to the makers of these games.", 13),
        ]
        return page(phone, TopBar("Settings", "", Do(phone.go, "/")), body)
