import os
import subprocess

import pytest

from tests.engines import browsers
from tests.engines.player import EnginePlayer


@pytest.fixture(params=["firefox", "webkit"])
def engine(request, tmp_path, monkeypatch):
    if missing := [name for name, path in browsers.programs(request.param).items() if not path]:
        stop = pytest.fail if os.environ.get("CATS_AND_RATS_ENGINES") == "required" else pytest.skip
        stop(f"{request.param} isn't tested without {' and '.join(missing)}; .ci/engines installs them")
    for name in ("SE_OFFLINE", "SE_AVOID_STATS"):
        monkeypatch.setenv(name, "true")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1000x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            environment = {
                name: value for name, value in os.environ.items() if not name.startswith("XDG_")
            } | {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "HOME": str(tmp_path),
                "LIBGL_ALWAYS_SOFTWARE": "1",
                "LC_ALL": "C",  # in which WebKit's language is no valid tag
            }
            with browsers.start(request.param, environment, tmp_path / "downloads") as driver:
                driver.set_window_size(500, 900)
                player = EnginePlayer(request.param, driver, environment["DISPLAY"], tmp_path / "downloads")
                yield player
                assert player.complaints() == []
        finally:
            screen.terminate()
