"""Fetches the packages that Python in a browser needs, built for it where they have compiled parts."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from views.launch.cache import cached
from views.launch.flet_client.files import PYODIDE
from views.launch.site.archive import unzipped, zipped
from views.launch.site.errors import SiteError

_PACKAGES = ("msgpack", "pydantic", "repath", "segno", "tinydb")


def browser_packages(progress: Callable[[str], None]) -> dict[str, bytes]:
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    target = [f"--platform=pyemscripten_{info['abi_version']}_wasm32", f"--python-version={info['python']}"]
    installed = [f"{name}=={version(name)}" for name in _PACKAGES]
    # Not every release has a browser wheel, so fall back to any with the same major version.
    nearby = [f"{name}=={version(name).partition('.')[0]}.*" for name in _PACKAGES]

    def download() -> bytes:
        progress("Downloading packages for the browser (first build only)")
        for requirements in installed, nearby:
            with tempfile.TemporaryDirectory() as folder:
                pip = [sys.executable, "-m", "pip", "download", "--only-binary=:all:", "--retries=2"]
                command = [*pip, "--dest", folder, *target, *requirements]
                result = subprocess.run(command, capture_output=True, text=True, errors="replace")
                if result.returncode == 0:
                    wheels = (unzipped(wheel.read_bytes()) for wheel in Path(folder).iterdir())
                    return zipped({name: content for wheel in wheels for name, content in wheel.items()})
        last_words = "\n".join(result.stderr.strip().splitlines()[-3:])
        raise SiteError(f"Couldn't download packages. The first build needs pip and a network.\n{last_words}")

    return unzipped(cached("packages", " ".join(target + installed).encode(), download))
