"""What is left out of the first download stays importable, as in stock Pyodide."""

import json
from pathlib import Path
from zipfile import ZipFile

from browser.support import FigureHandle
from browser.support.storage import eventually, keys
from fiches.runtime.packages import NUMPY, pinned_wheel
from fiches.support.toolchain import npm_package, run_deno

SUPPORT = Path(__file__).parent / "support"
# These act as they are imported; Pyodide's own NumPy has no tests or examples either.
SKIPPED = {"__main__", "antigravity", "tests", "_examples"}
# Imports each part of NumPy that is put off, as if it were the first one used.
EACH_FIRST = """
import sys, numpy
parts = [name for name in sys.modules["sitecustomize"].library.index
         if name.startswith(("numpy.lib.", "numpy.matrixlib", "numpy.linalg._linalg"))]
for first in parts:
    for name in [name for name in sys.modules if name in parts or name == "numpy.linalg"]:
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        getattr(sys.modules.get(parent), "__dict__", {}).pop(child, None)
    for name, value in list(vars(numpy).items()):
        if name not in at_start:
            del vars(numpy)[name]
    __import__(first)
state.result = len(parts)
"""


def modules_in(archive):
    with ZipFile(archive) as files:
        paths = [path for path in files.namelist() if path.endswith((".py", ".so"))]
    parts = (path.partition(".")[0].removesuffix("/__init__").split("/") for path in paths)
    return [".".join(each) for each in parts if not SKIPPED & {*each}]


def survey(modules):
    return f"MODULES = {modules}\n" + (SUPPORT / "survey.py").read_text("utf-8")


def run(console, code):
    console.set("Code", code)
    return console.readouts()["result"]


def console_of(page, server):
    page.goto(f"{server.url}atelier/")
    return FigureHandle(page, "console")


def test_every_module_and_numpy_name_of_stock_pyodide_is_there(page, workshop, tmp_path):
    pyodide, numpy = npm_package("pyodide"), pinned_wheel(NUMPY)
    modules = modules_in(pyodide / "python_stdlib.zip") + modules_in(numpy)
    assert len(modules) > 600
    # In a Python that resumes from its image, where more could go wrong.
    run(console_of(page, workshop), "state.result = 1")
    eventually(page, lambda: keys(page, "started$"))
    console = console_of(page, workshop)
    ours = json.loads(run(console, f"{survey(modules)}\nstate.result = report"))

    # Stock need only try what failed here.
    (tmp_path / "survey.py").write_text(survey([*ours["failures"]]), "utf-8")
    printed = run_deno(
        *("run", "--no-config", "--allow-read", "--allow-env", SUPPORT / "stock.js"),
        *((pyodide / "pyodide.mjs").as_uri(), pyodide, numpy, "survey.py"),
        cwd=tmp_path,
        purpose="run stock Pyodide",
    )
    stock = json.loads(printed.splitlines()[-1])
    assert ours["failures"].keys() == stock["failures"].keys()
    assert set(ours["names"]) ^ set(stock["names"]) == set()


def test_what_figures_commonly_use_needs_no_further_download(page, workshop):
    code = """
import csv, decimal, fractions, heapq, itertools, statistics, numpy as np
x = np.arange(5.0)
state.result = [
    round(float(np.polyfit(x, 2 * x, 1)[0])), round(float(np.linalg.solve([[2.0]], [6.0])[0])),
    round(float(np.polynomial.Polynomial.fit(x, x, 1)(4))), float(np.median(np.unique(x))),
    float(np.nanmean(np.r_[x, np.nan])), statistics.NormalDist().cdf(0), str(np.pad(x[:1], 1)),
    b"\\xe9".decode("cp1252"), "é".encode("utf-16").decode("utf-16"), float(np.quantile(x, 0.25)),
]"""
    expected = [2, 3, 4, 2.0, 2.0, 0.5, "[0. 0. 0.]", "é", "é", 1.0]
    assert run(console_of(page, workshop), code) == str(expected)
    assert not workshop.downloaded("on-demand")


def test_the_bridge_to_javascript_opens_on_demand(page, workshop):
    code = "from pyodide.ffi import to_js; import js; state.result = js.Math.max(*to_js([1, 7]))"
    assert run(console_of(page, workshop), code) == "7"


def test_numpy_s_deferred_parts_load_in_any_order(page, workshop):
    code = f"import numpy; at_start = set(vars(numpy))\n{EACH_FIRST}"
    assert int(run(console_of(page, workshop), code)) > 25
