"""Runs in the browser as Python starts: imports the standard library and NumPy from packs.

A pack is the bytecode and the extension modules of a group of modules, end to end.
"""

# Importing `pathlib` would delay the first press.
# ruff: noqa: PTH103, PTH120, PTH123

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec, module_from_spec
from _frozen_importlib_external import ExtensionFileLoader

TYPE_CHECKING = False  # `typing` is slow to import.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, ModuleType


class Library:
    """The finder and loader of all that is in packs."""

    def __init__(self) -> None:
        # For each module: its pack, its offset and size there, and the file that it stands for.
        self.index: dict[str, tuple[str, int, int, str]] = {}
        self.sizes: dict[str, int] = {}
        self.descriptors: dict[str, int] = {}
        self.fetch: Callable[[str], object] = lambda pack: None

    def read(self, name: str) -> bytes:
        pack, offset, size, _ = self.index[name]
        if pack not in self.descriptors:
            self.fetch(pack)
            self.descriptors[pack] = os.open(f"/runtime/{pack}", os.O_RDONLY)
        return os.pread(self.descriptors[pack], size, offset)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.index:
            return None
        file = self.index[name][3]
        loader = ExtensionFileLoader(name, file) if file.endswith(".so") else self
        spec = ModuleSpec(name, loader, origin=file)  # type: ignore[arg-type]
        spec.has_location = True
        if file.endswith(".so"):
            # An extension module must be a file, though not read if the worker has linked it.
            content = b"" if self.index[name][0].startswith("extensions-") else self.read(name)
            os.makedirs(os.path.dirname(file), exist_ok=True)
            with open(file, "wb") as copy:
                copy.write(content)
        elif file.endswith("/__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(file)]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        assert module.__spec__
        exec(self.get_code(module.__spec__.name), vars(module))

    def get_code(self, name: str) -> "CodeType":
        code: CodeType = marshal.loads(self.read(name))
        return code

    def get_source(self, name: str) -> None:
        return None


def defer(package: str, origins: dict[str, tuple[str, str | None]]) -> None:
    """Make `package` import each of these names when it is first used. See bake.py."""
    namespace = vars(sys.modules[package])
    usual_getattr = namespace.get("__getattr__")
    usual_dir = namespace.get("__dir__", namespace.keys)

    def lazy_getattr(name: str) -> object:
        if name in origins:
            source, attribute = origins[name]
            __import__(source)
            module = sys.modules[source]
            namespace[name] = getattr(module, attribute) if attribute else module
            return namespace[name]
        if usual_getattr:
            return usual_getattr(name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    def lazy_dir() -> list[str]:
        for name in origins:
            lazy_getattr(name)
        return list(usual_dir())

    namespace.update(__getattr__=lazy_getattr, __dir__=lazy_dir)


gc.disable()  # Until the imports are over: they make no garbage worth looking for.
sys.dont_write_bytecode = True
library = Library()
library.index, library.sizes = marshal.loads(__spec__.loader.get_data("index"))  # type: ignore[union-attr]
sys.meta_path.insert(-1, library)
# Pyodide's `main` imports this for its bridge to JavaScript, which opens later if at all.
sys.modules["_pyodide"] = module_from_spec(ModuleSpec("_pyodide", None))
