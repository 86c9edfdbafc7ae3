"""Home: resume, the three games, and the way to everything else."""

from collections.abc import Sequence

import flet as ft

from companion.catalogue import GAMES
from companion.stats import Summary
from views import theme
from views.games.catalogue import STYLES
from views.live import Change
from views.phone import Phone
from views.screen import Do, Screen
from views.surroundings import Notice
from views.widgets.kit import CENTRE, Key, art, card, heading, keys, quiet, text
from views.widgets.page import Line, page
from views.widgets.summary import scores_line, summary_line

UNFINISHED_SHOWN = 5


class Home(Screen):
    def __init__(self, phone: Phone) -> None:
        super().__init__(phone)
        self.unfinished: list[Summary] = []
        self.follow(())

    def follow(self, changes: Sequence[Change]) -> None:
        self.unfinished = [summary for summary in self.phone.library.summaries() if summary.unfinished]

    def draw(self) -> ft.Control:
        phone, go = self.phone, self.phone.go
        in_play = [summary for summary in self.unfinished if summary.status == "playing"]
        last = next(
            (one for one in in_play if one.id == phone.settings.current_game), in_play[0] if in_play else None
        )
        size = 64 if last and phone.height < 760 else 96
        title = ft.Container(heading("Cats & Rats", 30), expand=True, expand_loose=True)
        body: list[ft.Control] = [ft.Row([art("logo", size, size * 1.6), title], alignment=CENTRE, spacing=6)]
        body += [
            card(text(problem, 15), keys(Key("OK", Do(phone.library.problems.remove, problem))))
            for problem in phone.library.problems[:3]
        ]
        if last:
            resume = f"Resume {GAMES[last.game].title}"
            body.append(
                Line(
                    resume,
                    scores_line(phone, last),
                    Do(go, f"/game/{last.id}"),
                    "paw",
                    theme.PLAYER_COLOURS["sky"],
                )
            )
        for game, style in STYLES.items():
            body.append(
                Line(
                    GAMES[game].title,
                    style.pitch,
                    Do(go, f"/new/{game}"),
                    style.picture,
                    style.accent,
                    big=True,
                )
            )
        places = (
            ("Dice", "dice", "/dice"),
            ("Records", "trophy", "/history"),
            ("Rules", "book", f"/rules/{last.game if last else next(iter(GAMES))}"),
            ("Settings", ft.Icons.SETTINGS_ROUNDED, "/settings"),
        )
        others = (
            Key(label, Do(go, route), picture=picture, picture_size=34, size=14, stacked=True)
            for label, picture, route in places
        )
        body.append(keys(*others, height=68))
        if phone.live.surroundings.guest_link():
            body.append(keys(Key("Invite phones", Do(self.invite), picture=ft.Icons.QR_CODE_ROUNDED)))
        body += map(self._notice, phone.live.surroundings.notices())
        if rest := [summary for summary in self.unfinished if summary is not last]:
            body.append(heading("Unfinished games", 18))
            body += [summary_line(phone, one, Do(go, f"/game/{one.id}")) for one in rest[:UNFINISHED_SHOWN]]
            if len(rest) > UNFINISHED_SHOWN:
                body.append(
                    keys(Key(f"{len(rest) - UNFINISHED_SHOWN} more in the record book", Do(go, "/history")))
                )
        body.append(quiet("An unofficial companion. The cards stay on the table.", 13, centre=True))
        return page(phone, None, body)

    def _notice(self, notice: Notice) -> ft.Control:
        actions = [Key(notice.button, Do(notice.on_tap), fill=theme.ORANGE)] if notice.on_tap else []
        if notice.offers_backup:
            actions.append(Key("Save a backup", Do(self.save_backup)))
        return card(text(notice.text, 15), keys(*actions)) if actions else quiet(notice.text, centre=True)

    def save_backup(self) -> None:
        from views.widgets.files import save_backup

        save_backup(self.phone)

    def invite(self) -> None:
        from views.widgets.invite import Invite

        self.phone.open(Invite, self.phone)
