"""The files of the browser's Python. They depend on this tool's version, never on a course."""

import json
from functools import cache
from pathlib import Path

from fiches.runtime import bytecode, glue, packs, zstd
from fiches.support.cache import cached
from fiches.support.files import digest, hashed
from fiches.support.toolchain import npm_package


def interpreter_recipe() -> str:
    """A digest of all that these files depend on."""
    files = __file__, glue.__file__, packs.__file__, zstd.__file__
    code = (Path(file).read_bytes() for file in files)
    return digest(bytecode.own_recipe().encode(), *code)


@cache
def interpreter_folder() -> Path:
    return cached(f"interpreter-{interpreter_recipe()}", _lay_out)


@cache
def interpreter_files() -> dict[str, Path]:
    """Each file, by its hashed name under `runtime/`."""
    folder = interpreter_folder()
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file for file in files}


@cache
def lock_info() -> object:
    """The part of Pyodide's lock file that describes the interpreter."""
    return json.loads((npm_package("pyodide") / "pyodide-lock.json").read_bytes())["info"]


def _lay_out(folder: Path) -> None:
    (folder / packs.ON_DEMAND).mkdir()
    for name, content in packs.packs(bytecode.libraries() | bytecode.own_code()).items():
        (folder / name).write_bytes(content)
    source = npm_package("pyodide")
    files = {
        "loader.js": glue.loader((source / "pyodide.mjs").read_text("utf-8")).encode(),
        "emscripten.js": glue.emscripten((source / "pyodide.asm.mjs").read_text("utf-8")).encode(),
        "pyodide.wasm": zstd.compressed("pyodide.wasm", (source / "pyodide.asm.wasm").read_bytes()),
    }
    for name, content in files.items():
        (folder / hashed(name, content)).write_bytes(content)
