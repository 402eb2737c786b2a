"""Runs in the browser: ties labo's host to the worker, and opens Pyodide's bridge on demand.

The bridge is what lets Python and JavaScript hold each other's objects. Figures only exchange
bytes with the page, so it stays shut until something imports a module that needs it.
"""

# Importing `pathlib` would delay the first press.
# ruff: noqa: PTH107, PTH110, PTH123

import gc
import os
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

from sitecustomize import library  # type: ignore[import-not-found]

COURSE = "/course"
# Stock Pyodide gives asyncio its event loop.
BRIDGED = {"js", "pyodide", "pyodide_js", "_pyodide_core", "asyncio"}
# Nearly every fiche imports these as it opens.
USUAL = ("labo.figures.concise", "numpy.lib._function_base_impl", "numpy.lib._shape_base_impl")
Ask = Callable[[bytes], bool]
receive: Callable[[bytes], bytes]


class Bridge:
    """The finder and loader that stands in for a bridged module, the first time only."""

    def __init__(self, ask: Ask) -> None:
        self.ask = ask

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in BRIDGED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        # Download now: a failure while the bridge opens would be fatal.
        library.read("pyodide")

    def exec_module(self, module: ModuleType) -> None:
        sys.meta_path.remove(self)
        del sys.modules[module.__name__]
        import_module("_pyodide")
        self.ask(b"bridge")
        import_module(module.__name__)


def import_kit(ask: Ask) -> None:
    """`ask` calls the worker."""
    global receive

    def fetch(pack: str, size: str = "") -> None:
        request = f"fetch {pack} {size or library.sizes[pack]}".encode()
        if not os.path.exists(f"/runtime/{pack}") and not ask(request):
            raise import_module("labo.hosting.host").Unreachable(pack)

    def read_data(path: str) -> bytes:
        """fiches.runtime.data describes the pointer."""
        if not os.path.exists(f"{COURSE}/{path}.at"):
            raise FileNotFoundError(f"le cours n’a pas publié de fichier « {path} » pour ce code")
        with open(f"{COURSE}/{path}.at", "rb") as pointer:
            name, size = pointer.read().decode().split()
        fetch(name, size)
        with open(f"/runtime/{name}", "rb") as file:
            return file.read()

    library.fetch = fetch
    from labo.figures import data
    from labo.hosting.host import Host

    import_module("labo.drawing.chart")  # Now, rather than at the first press.
    data.published = read_data
    del sys.modules["_pyodide"]
    sys.meta_path.insert(0, Bridge(ask))
    receive = Host(COURSE, lambda kind, text: ask(f"{kind} {text}".encode())).receive


def import_usual() -> None:
    """The worker then takes the image of Python's memory, which holds no open file."""
    for name in USUAL:
        import_module(name)
    while library.descriptors:
        os.close(library.descriptors.popitem()[1])
    gc.freeze()
    gc.enable()


def serve() -> Callable[[bytes], bytes]:
    """Returns what the worker calls with each request. A start from the image begins here."""
    import_module("random").seed()  # Or each visit would draw the same numbers.
    return receive


def open_bridge(_: bytes) -> bytes:
    import_module("pyodide")
    return b""


def sha256(content: bytes) -> bytes:
    return str(import_module("hashlib").sha256(content).hexdigest()).encode()


async def install(*wheels: str) -> None:
    try:
        # The build has already chosen the dependencies, and left NumPy out.
        await import_module("micropip").install([f"emfs:{wheel}" for wheel in wheels], deps=False)
    finally:
        for wheel in wheels:
            os.remove(wheel)
