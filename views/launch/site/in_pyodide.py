"""Runs inside Pyodide, at build time: turns each .py in the archive at /file into a .pyc."""

import ast
import importlib.util
import marshal
import zipfile

_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


def bytecode(name: str, source: bytes) -> bytes:
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node, clean=False) is not None:
            # Docstrings are much of the download. But a dataclass with none writes itself one, slowly.
            short = ast.Expr(ast.Constant("-")) if isinstance(node, ast.ClassDef) else ast.Pass()
            first = node.body.pop(0)
            if not isinstance(node, ast.Module):
                node.body.insert(0, ast.fix_missing_locations(ast.copy_location(short, first)))
    code = compile(tree, name, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def compile_archive(path: str) -> None:
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            if name.endswith(".py"):
                name, content = f"{name}c", bytecode(name, content)
            archive.writestr(zipfile.ZipInfo(name), content)


if __name__ == "__main__":
    compile_archive("/file")
