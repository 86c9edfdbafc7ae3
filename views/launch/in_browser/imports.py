"""Imports all that the app may need, for the snapshot that later starts in a browser begin from.

So importing a module of the app must only define things: it happens once a build, not once a start.
"""

import gc
import importlib
import pkgutil
from contextlib import suppress

import flet as ft


def import_everything() -> None:
    for package in "companion", "storage", "views":
        for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
            # The launchers hold on to JavaScript objects, which no snapshot can keep.
            if not module.name.startswith("views.launch."):
                importlib.import_module(module.name)
    # Flet imports each control when it is first named. A few need a desktop or a server.
    for name in ft.__all__:
        with suppress(ImportError):
            getattr(ft, name)
    for name in "flet.messaging.session", "flet.pubsub.pubsub_hub", "msgpack", "runpy":
        importlib.import_module(name)
    dir(ft.Icons)
    # None of this will ever be garbage, so spare the collector from walking it during a game.
    gc.collect()
    gc.freeze()
