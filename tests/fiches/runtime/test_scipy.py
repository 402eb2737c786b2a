"""Where a site tells the browser to get SciPy."""

import re
import subprocess
import sys
from zipfile import ZipFile

import pytest

from fiches.problems import BuildError
from fiches.runtime import bytecode, packs, scipy
from fiches.runtime.packages import PLATFORM


def source_for(course, setting=None):
    course.fiche()
    course.write("site.toml", 'title = "Essai"\n' + (f'scipy = "{setting}"\n' if setting else ""))
    return scipy.source(course.read())


def test_by_default_it_is_the_wheel_of_pyodides_lock_file_in_pyodides_distribution(tiny_course):
    found = source_for(tiny_course)
    assert re.fullmatch(rf"https://.+/pyodide/v[\d.]+/full/scipy-.+{PLATFORM}\.whl", found.url)
    assert re.fullmatch("[0-9a-f]{64}", found.sha256)
    # The browser installs this one wheel and nothing else.
    assert scipy.lock_entry()["depends"] == ["numpy"]


def test_the_packs_that_come_with_it_hold_all_that_this_machines_scipy_imports():
    code = (
        "import sys; from scipy import cluster, integrate, optimize, signal, stats; "
        "print(*(name for name, module in sys.modules.items() "
        "if getattr(getattr(module, '__spec__', None), 'origin', '') != 'frozen'))"
    )
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    shipped = set(map(packs.module_of, bytecode.libraries())) - set(packs.BOOT)
    needed = set(map(packs.pack_of, shipped.intersection(imported)))
    there = {"extensions", "start", "common", "on-demand/bridge", "on-demand/micropip"}
    assert "on-demand/numpy-f2py" in needed
    assert needed - there - set(scipy.PACKS) == set()


def test_a_mirror_changes_the_address_and_not_the_hash(tiny_course):
    usual, mirrored = source_for(tiny_course), source_for(tiny_course, "https://example.org/full")
    assert mirrored.url == f"https://example.org/full/{usual.filename}"
    assert mirrored.sha256 == usual.sha256


@pytest.mark.parametrize(
    ("name", "whole", "why"),
    [
        ("scipy.whl", True, "has lost the name"),
        ("scipy-1.18.0-py3-none-any.whl", False, "is not a whole wheel"),
        ("scipy-1.18.0-cp314-cp314-win_amd64.whl", True, "is not built for the browser"),
        (f"numpy-2.4.6-cp314-cp314-{PLATFORM}.whl", True, "is NumPy"),
    ],
)
def test_a_wheel_that_the_browser_cannot_use_is_refused(tiny_course, name, whole, why):
    path = tiny_course.write(name, b"PK")
    if whole:
        ZipFile(path, "w").close()
    with pytest.raises(BuildError, match=why):
        source_for(tiny_course, name)
