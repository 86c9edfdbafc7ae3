"""Tries Flet's client without each of our edits, and if every fault comes back, notes what was tried.

That half of test_flet_edits.py can come out differently only when Flet or these files change. So it runs
only while they differ from flet.fingerprint, which `python -m tests.browser.fingerprint` renews.
"""

import hashlib
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).parent
NOTED = HERE / "flet.fingerprint"
CLIENT = HERE.parents[1] / "views/launch/flet_client"
TESTS = HERE / "test_flet_edits.py"
ASKED_FOR = "CATS_AND_RATS_WITHOUT"


def fingerprint():
    files = [*sorted(file for file in CLIENT.rglob("*") if file.suffix in (".py", ".js")), TESTS]
    digest = hashlib.sha256("".join(file.read_text(encoding="utf-8") for file in files).encode())
    return f"flet-web {version('flet-web')} {digest.hexdigest()[:16]}\n"


def halves():
    """Whether the edit is kept, for each half that is due."""
    is_due = os.environ.get(ASKED_FOR) or NOTED.read_text(encoding="utf-8") != fingerprint()
    return [True, False] if is_due else [True]


if __name__ == "__main__":
    tried = fingerprint()
    command = [sys.executable, "-m", "pytest", TESTS, "-k", "without", "--numprocesses", "auto"]
    if failure := subprocess.call(command, env=os.environ | {ASKED_FOR: "1"}):
        sys.exit(failure)
    NOTED.write_text(tried, encoding="utf-8")
    print(f"Commit {NOTED.name}.")
