"""The builder, without a browser."""

import gzip
import subprocess
import sys
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from views.launch.site.archive import unzipped
from views.launch.site.build import build_site
from views.launch.site.errors import SiteError


def contents(folder: Path) -> dict[str, bytes]:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def app_files(folder: Path) -> dict[str, bytes]:
    return unzipped(gzip.decompress((folder / "python/app.zip.pack").read_bytes()))


def test_someone_elses_folder_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    with pytest.raises(SiteError, match="isn't an earlier build"):
        build_site(tmp_path)
    with pytest.raises(SiteError, match="is a file"):
        build_site(tmp_path / "index.html")
    assert contents(tmp_path) == {"index.html": b"my blog"}


@pytest.mark.slow
def test_a_rebuild_drops_its_own_old_files_and_keeps_the_owners(tmp_path):
    build_site(tmp_path)
    first = contents(tmp_path)
    (tmp_path / "CNAME").write_text("cats.example")
    (tmp_path / "old.js").write_text("from the build before")
    with (tmp_path / ".cats-and-rats-site").open("a") as record:
        record.write("\nold.js")
    build_site(tmp_path)
    # The same bytes, too: anything else would send every phone a needless update.
    assert contents(tmp_path) == first | {"CNAME": b"cats.example"}


@pytest.mark.slow
def test_the_app_goes_compiled_with_its_rules_and_without_the_server(site):
    names = app_files(site).keys()
    assert {"main.pyc", "views/app.pyc", "views/assets/rules/fight-right-meow.md"} <= names
    assert not [name for name in names if name.endswith(".py") or "launch/cli" in name]


@pytest.mark.slow
def test_the_icon_font_has_the_apps_icons_and_few_others(site):
    glyphs = set(TTFont(site / "assets/fonts/MaterialIcons-Regular.otf").getBestCmap().values())
    assert {"undo_rounded", "backspace_rounded", "tv_rounded", "more_vert_baseline"} <= glyphs
    assert len(glyphs) < 100


@pytest.mark.slow
def test_icons_keep_their_glyphs_under_another_name(tmp_path):
    (entry := tmp_path / "main.py").write_text("pictures = ft.Icons\npictures.ANCHOR_ROUNDED")
    build_site(tmp_path / "site", entry=entry)
    font = TTFont(tmp_path / "site/assets/fonts/MaterialIcons-Regular.otf")
    assert "anchor_rounded" in font.getBestCmap().values()


@pytest.mark.slow
def test_an_icon_that_the_font_lacks_stops_the_build(tmp_path):
    (entry := tmp_path / "main.py").write_text("ft.Icons.SCRATCHING_POST")
    with pytest.raises(SiteError, match="no glyph called SCRATCHING_POST"):
        build_site(tmp_path / "site", entry=entry)


@pytest.mark.slow
def test_without_node_it_says_so_and_ships_source(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    said = []
    build_site(tmp_path, said.append)
    assert any("Node.js isn't installed" in line for line in said)
    assert "views/app.py" in app_files(tmp_path)


def test_a_failed_download_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr("views.launch.cache.user_cache_path", lambda *_, **__: tmp_path)
    refusal = subprocess.CompletedProcess([], 1, "", "ERROR: No matching distribution found")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: refusal)
    with pytest.raises(SiteError, match=r"needs pip and a network\.\nERROR: No matching"):
        build_site(tmp_path / "site")
    assert not (tmp_path / "site").exists()


@pytest.mark.slow
def test_an_installed_wheel_builds_the_same_site(site, tmp_path):
    project = Path(__file__).parents[2]
    wheel = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, project]
    subprocess.run(wheel, check=True, capture_output=True)
    for name, content in unzipped(next(tmp_path.glob("*.whl")).read_bytes()).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    script = (
        "from pathlib import Path; from views.launch.site.build import build_site;"
        "from views.shell.assets import ASSETS;"
        "assert ASSETS.is_relative_to(Path.cwd()); build_site(Path('out'))"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert contents(tmp_path / "out") == contents(site)
