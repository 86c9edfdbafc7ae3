"""What the offline site needs to speak our languages: the catalogues, and a little of Babel and CLDR."""

import pickle
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import babel
from babel import localedata
from babel.core import get_global

from views.shell.language.catalogue import packed, read_catalogue
from views.shell.language.tags import TRANSLATED, TRANSLATIONS

_MODULES = ("__init__", "core", "dates", "lists", "localedata", "numbers", "plural", "localtime/*")
# The parts of a locale that views/shell/language/translation.py uses. The rest is 100 times as large.
_CLDR = (
    "datetime_skeletons",
    "list_patterns",
    "months",
    "number_symbols",
    "percent_formats",
    "plural_form",
    "time_formats",
)


def catalogues() -> dict[str, bytes]:
    files = packed({tag: read_catalogue(TRANSLATIONS / tag) for tag in TRANSLATED})
    return {f"views/assets/translations/{name}": content for name, content in files.items()}


def small_babel() -> dict[str, bytes]:
    folder = Path(babel.__file__).parent
    paths = [path for name in _MODULES for path in folder.glob(f"{name}.py")]
    paths.append(folder / "locale-data" / "LICENSE.unicode")
    files = {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in paths}
    licences = (file for file in distribution("babel").files or () if file.name == "LICENSE")
    files["babel/LICENSE"] = b"".join(file.read_binary() for file in licences)
    for tag in "root", *TRANSLATED:
        files[f"babel/locale-data/{tag}.dat"] = _pickled(_used_by_us(tag))
    files["babel/global.dat"] = _pickled({"cldr": get_global("cldr"), "parent_exceptions": {}})
    return files


def _used_by_us(tag: str) -> dict[str, Any]:
    data = pickle.loads(Path(localedata.resolve_locale_filename(tag)).read_bytes())
    return {key: data[key] for key in _CLDR if key in data}


def _pickled(data: object) -> bytes:
    return pickle.dumps(data, protocol=4)
