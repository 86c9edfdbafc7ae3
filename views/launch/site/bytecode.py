"""Compiles Python ahead of time, which spares a phone most of its start."""

import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from views.launch.cache import cached
from views.launch.flet_client.files import PYODIDE
from views.launch.site.errors import SiteError

_HERE = Path(__file__).resolve().parent


def compiled(node: str, archive: bytes, announce: Callable[[], None]) -> bytes:
    """The archive with a .pyc in place of each .py. Pyodide compiles them, so they fit its Python."""
    runner, script = _HERE / "in_pyodide.mjs", _HERE / "in_pyodide.py"

    def run() -> bytes:
        announce()
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "archive.zip"
            path.write_bytes(archive)
            command = [node, str(runner), str(PYODIDE), str(script), str(path)]
            result = subprocess.run(command, capture_output=True, text=True, errors="replace")
            if result.returncode != 0:
                raise SiteError(f"Compiling failed. It needs Node.js 20 or later.\n{result.stderr[-600:]}")
            return path.read_bytes()

    tools = (path.read_bytes() for path in (runner, script, PYODIDE / "pyodide.mjs"))
    return cached("bytecode", b"".join([archive, *tools]), run)
