"""Naming a player and choosing their colour and drawing."""

from collections.abc import Callable, Iterable

import flet as ft

from companion.game import told_apart
from companion.reading import LONGEST_NAME, check_name
from storage.household import Player, new_id
from storage.library import Library
from views import theme
from views.phone import Phone, here
from views.screen import Do, Sheet
from views.widgets.kit import Key, avatar, grid, keys

OFFERED_NAMES = (
    "Ginger",
    "Nibbles",
    "Shadow",
    "Biscuit",
    "Patch",
    "Captain",
    "Mocha",
    "Crumbs",
    "Tiger",
    "Snowy",
)


def look_of(player: Player) -> theme.Look:
    return theme.look(player.name, player.colour, player.drawing)


def looks_of(players: Iterable[Player]) -> dict[int, theme.Look]:
    """By their place in the list, with namesakes numbered."""
    looks: dict[int, theme.Look] = {}
    for index, look in enumerate(map(look_of, players)):
        looks[index] = look._replace(name=told_apart(look.name, (other.name for other in looks.values())))
    return looks


def newcomer(others: Iterable[Player], known: Iterable[Player]) -> Player:
    """A player with a name that nobody has, and a colour and a drawing that nobody at this table has."""
    looks = [look_of(other) for other in others]
    names = {look.name for look in looks} | {player.name for player in known}
    colours = list(theme.PLAYER_COLOURS.values())
    colour = min(range(len(colours)), key=lambda index: sum(look.colour == colours[index] for look in looks))
    drawing = min(theme.DRAWINGS, key=lambda drawing: sum(look.drawing == drawing for look in looks))
    numbered = (f"Player {number}" for number in range(1, len(names) + 2))
    name = next(name for name in (*OFFERED_NAMES, *numbered) if name not in names)
    return Player(id=new_id(), name=name, colour=colour, drawing=drawing)


def text_field(
    label: str, value: str, on_text: Callable[[str], None], hint: str = "", redraws: bool = False
) -> ft.Control:
    """Every letter is taken as it is typed, so nothing depends on pressing Enter."""

    def typed(event: ft.Event[ft.TextField]) -> None:
        on_text(event.control.value)
        if redraws:
            here().redraw()

    return ft.TextField(
        value=value,
        label=label,
        hint_text=hint,
        on_change=typed,
        max_length=LONGEST_NAME,
        counter=ft.Container(height=0),
        capitalization=ft.TextCapitalization.WORDS,
        autocorrect=False,
        text_style=ft.TextStyle(size=17, weight=ft.FontWeight.W_900),
        bgcolor=theme.CARD,
        filled=True,
        border=ft.OutlineInputBorder(border_radius=14, side=ft.BorderSide(2, theme.QUIET)),
        content_padding=ft.Padding(12, 12, 8, 12),
        expand=True,
    )


class PlayerEditor(Sheet):
    def __init__(
        self, phone: Phone, title: str, player: Player, on_done: Callable[[Player], None], done: str = "Done"
    ) -> None:
        super().__init__(phone)
        self.title = title
        self.player = player
        self.name = player.name
        self.on_done = on_done
        self.done = done

    def draw(self) -> list[ft.Control]:
        look = look_of(self.player)
        colours = [
            Key(
                "",
                Do(self.change, colour=index),
                picture=look.drawing,
                fill=fill,
                name=name.title(),
                chosen=fill == look.colour,
            )
            for index, (name, fill) in enumerate(theme.PLAYER_COLOURS.items())
        ]
        drawings = [
            Key(
                "",
                Do(self.change, drawing=drawing),
                picture=drawing,
                picture_size=38,
                name=" ".join(drawing.split("-")[::-1]).capitalize(),
                chosen=drawing == look.drawing,
            )
            for drawing in theme.DRAWINGS
        ]
        field = text_field("Name", self.name, lambda name: setattr(self, "name", name))
        top = ft.Container(ft.Row([avatar(look, 56), field]), padding=ft.Padding(0, 6, 0, 0))
        return [top, *grid(drawings, 6, 52, wraps=False), *grid(colours, 4, wraps=False)]

    def footer(self) -> list[ft.Control]:
        return [keys(Key(self.done, Do(self.finish), fill=theme.ORANGE), height=52)]

    def change(self, **look: object) -> None:
        self.player = self.player.changed(**look)

    def finish(self) -> None:
        self.on_done(self.player.changed(name=check_name(self.name.strip() or self.player.name)))
        self.phone.close(self)

    def dismissed(self) -> None:
        if self.done == "Done":  # an edit is taken however the sheet is left; adding someone takes the tap
            self.on_done(self.player.changed(name=check_name(self.name.strip() or self.player.name)))


def edit_player(phone: Phone, player: Player) -> None:
    """Rename or redraw someone, in every game they have played."""

    def keep(edited: Player) -> None:
        def work(library: Library) -> None:
            library.household.remember([edited])
            library.rename_players()

        phone.live.manage(phone.origin, work)

    phone.open(PlayerEditor, phone, "Name and look", player, keep)
