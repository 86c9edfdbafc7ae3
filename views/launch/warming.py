"""Imports and builds all that the app will need, for the offline site's snapshot of Python's memory.

This happens once a build and not at every start, so importing a module must only define things.
"""

import gc
import importlib
import pkgutil

import flet as ft
from pydantic import BaseModel

from views.launch.flet_client.short_cuts import FLET_NAMES

OURS = ("companion", "storage", "views")


def warm_up() -> None:
    for package in OURS:
        for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
            # Some launchers hold on to JavaScript objects, which no snapshot can keep.
            if not module.name.startswith("views.launch."):
                importlib.import_module(module.name)
    for model in _kinds_of(BaseModel):
        if model.__module__.startswith(OURS):
            model.model_rebuild(raise_errors=False)
    # Flet imports each control, and reads its table of icons, only when it is first named.
    for name, home in FLET_NAMES.items():
        if home.startswith(("flet.controls.", "flet.components.")) and "cupertino" not in home:
            getattr(ft, name)
    dir(ft.Icons)
    # These objects live for ever, so keep the garbage collector from scanning them during a game.
    gc.collect()
    gc.freeze()


def _kinds_of(model: type[BaseModel]) -> list[type[BaseModel]]:
    return [kind for child in model.__subclasses__() for kind in (child, *_kinds_of(child))]
