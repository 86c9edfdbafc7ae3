"""As much of `flet build apk` and `flet build ipa` as can be tried without building."""

import json
import os
import re
import tomllib
from pathlib import Path

from babel import localedata

from tests.browser.driver import Player
from tests.site.games import play
from views.shell.assets import ASSETS
from views.shell.language.tags import LANGUAGES

PROJECT = Path(__file__).parents[2]
SETTINGS = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))


def test_the_entry_point_plays_and_saves_in_flets_data_folder(phone, run_server, port, tmp_path):
    as_a_web_page = {"FLET_FORCE_WEB_SERVER": "1", "FLET_WEB_NO_CDN": "1", "FLET_SERVER_IP": "127.0.0.1"}
    environment = {**os.environ, **as_a_web_page, "FLET_SERVER_PORT": str(port)}
    entry = PROJECT / f"{SETTINGS['tool']['flet']['app']['module']}.py"
    run_server(entry, env=environment | {"FLET_APP_STORAGE_DATA": str(tmp_path)}, cwd=tmp_path)
    play(Player(phone.tab(f"http://127.0.0.1:{port}/")).wake(), "rats-to-riches")
    (game,) = tmp_path.glob("library/games/*.json")
    assert len(json.loads(game.read_bytes())["game"]["1"]["record"]["moves"]) == 2


def test_a_phone_gets_the_versions_that_the_project_asks_for():
    project = {re.sub(r"\[\w+\]|==", "", requirement) for requirement in SETTINGS["project"]["dependencies"]}
    assert {name + version for name, version in SETTINGS["tool"]["poetry"]["dependencies"].items()} <= project


def test_a_phone_gets_only_our_own_locales():
    dropped = SETTINGS["tool"]["flet"]["cleanup"]["package_files"]
    files = (
        Path(localedata.resolve_locale_filename(name)) for name in [*localedata.locale_identifiers(), "root"]
    )
    assert {file.stem for file in files if not any(map(file.match, dropped))} == {"root", *LANGUAGES}


def test_the_icon_and_splash_are_the_current_drawings():
    assert (ASSETS / "icon.png").read_bytes() == (ASSETS / "icons/icon-1024.png").read_bytes()
    assert (ASSETS / "splash.png").read_bytes() == (ASSETS / "icons/splash.png").read_bytes()
