"""What a new game's options start as: those that its title was last played with."""

from contextlib import suppress
from typing import Any

import flet as ft

from companion.book.stats import Summary, given_titles
from companion.game.rules import Game, game_named
from companion.game.titles import BOXED, Title
from companion.match.lineup import rematch_of
from companion.reading import Malformed
from views.games.play.info import GameInfo
from views.games.starting.game_buttons import title_button
from views.shell.holder.holder import Holder
from views.shell.taps.actions import Do
from views.widgets.buttons.button import grid
from views.widgets.panels.options_form import OptionsForm

TITLES_OFFERED = 8  # any other is found by typing its name


def last_options(holder: Holder, game: Game[Any], like: str) -> dict[str, Any]:
    """The options of the game with id `like`, or else those last used for this kind of game."""
    options = holder.settings.last_options.get(game.key, {})
    if (match := holder.look(like)) and match.game is game:
        options = {option: value for option, value in rematch_of(match).options.items() if option != "start"}
    options = {option: value for option, value in options.items() if option not in game.personal_options}
    with suppress(Malformed):
        return game.options_type.read(options).written()
    return {}


class KnownTitles:
    """Offers the family's earlier titles, and brings back the options of one that is typed."""

    def __init__(self, holder: Holder, info: GameInfo[Any], form: OptionsForm) -> None:
        self.holder = holder
        self.info = info
        self.form = form
        self.known = [] if info.key in BOXED else given_titles(holder.library.summaries())
        # `_own` is the rules for an unknown name. `_untouched` shows whether the user has edited the rules.
        self._own = self._untouched = self._rules()
        self._followed = info.title_in(form).key

    def follow_typing(self) -> Title:
        typed = self.info.title_in(self.form)
        if typed.key != self._followed and self._rules() == self._untouched:
            self._followed = typed.key
            latest = next((one for one in self.known if one.title.key == typed.key), None)
            self._set((self._options_of(latest) if latest else self._own) | {"title": self.form["title"]})
        return self.info.title_in(self.form)

    def rows(self) -> list[ft.Control]:
        typed = self.info.title_in(self.form)
        if any(one.title.key == typed.key for one in self.known):
            return []
        offered = [one for one in self.known if one.title.key.startswith(typed.key)][:TITLES_OFFERED]
        return grid([title_button(one.title, Do(self._take, one)) for one in offered], 4, 66)

    def _options_of(self, latest: Summary) -> dict[str, Any]:
        return last_options(self.holder, game_named(latest.game), latest.id)

    def _take(self, latest: Summary) -> None:
        self._set(self._options_of(latest))

    def _set(self, values: dict[str, Any]) -> None:
        self.form.values = values
        self._untouched = self._rules()

    def _rules(self) -> dict[str, Any]:
        return {option: value for option, value in self.form.values.items() if option != "title"}
