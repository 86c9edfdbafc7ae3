import subprocess
import sys

FIRST_TAPS = """
import asyncio, sys
from pathlib import Path
from storage.folder import Folder
from storage.library import Library
from tests.browser.tables import record, stock
from tests.views.headless import Headless
from views.app import Main
from views.launch.warming import warm_up

async def play(path):
    stock(path, [record("g", "rats-to-riches", ["Ana", "Bo"], {}, [])])
    if sys.argv[2] == "warm":
        warm_up()
    before = set(sys.modules)
    phone = await Headless.open(Main(Library(Folder(path))), "/game/g")
    await phone.tap("Next turn", "Buy", "Close", "Rules", "Close", "Menu", "Close", "Back", "Records")
    print(*(name for name in set(sys.modules) - before if name.startswith(("views", "flet.controls"))))

asyncio.run(play(Path(sys.argv[1])))
"""


def test_once_warm_no_tap_waits_for_a_screen_or_a_control_to_be_imported(tmp_path):
    def imported(how):
        command = [sys.executable, "-c", FIRST_TAPS, tmp_path / how, how]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()

    assert "views.games.help.rules" in imported("cold")
    assert imported("warm") == []
