from pathlib import Path

import pytest


@pytest.fixture
def here(tmp_path: Path) -> Path:
    """A data folder that doesn't exist yet, with room for files beside it."""
    return tmp_path / "here"


@pytest.fixture
def elsewhere(tmp_path: Path) -> Path:
    return tmp_path / "elsewhere"
