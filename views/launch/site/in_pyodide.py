"""Runs inside Pyodide, at build time: turns each .py in the archive at /file into a .pyc."""

import importlib.util
import marshal
import zipfile

_HEADER = importlib.util.MAGIC_NUMBER + bytes(12)  # no date or size: the source doesn't ship


def compile_archive(path: str) -> None:
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            if name.endswith(".py"):
                # As `python -OO` does, because docstrings would be much of the download.
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                name, content = f"{name}c", _HEADER + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(name), content)


if __name__ == "__main__":
    compile_archive("/file")
