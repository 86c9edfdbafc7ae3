"""Which screen a route shows. Each is imported when first visited, to keep the start quick."""

from importlib import import_module

from companion.catalogue import GAMES
from views.phone import Phone
from views.screen import Screen

# First part of the route: module and class. The class takes the phone and the route's second part.
HOST_SCREENS = {
    "": ("home", "Home"),
    "new": ("setup", "Setup"),
    "game": ("game", "GameScreen"),
    "board": ("scoreboard", "Scoreboard"),
    "dice": ("dice", "DiceRoller"),
    "history": ("history", "History"),
    "past": ("past_game", "PastGame"),
    "players": ("players", "Players"),
    "player": ("player", "PlayerPage"),
    "rules": ("rules", "RulesPage"),
    "settings": ("settings", "SettingsPage"),
}
# Whatever else a guest asks for, they get the shared game.
GUEST_SCREENS = {"": ("guest", "GuestScreen"), "board": HOST_SCREENS["board"]}
NEED_A_GAME = ("new", "rules")
NEED_AN_ID = ("game", "past", "player")


def screen_for(phone: Phone, route: str) -> Screen:
    place, _, subject = route.partition("?")[0].strip("/").partition("/")
    screens = GUEST_SCREENS if phone.guest else HOST_SCREENS
    if place not in screens or (place in NEED_A_GAME and subject not in GAMES):
        place = ""
    module, name = screens[place]
    screen = getattr(import_module(f"views.pages.{module}"), name)
    made: Screen = screen(phone, subject) if place in NEED_A_GAME + NEED_AN_ID else screen(phone)
    return made
