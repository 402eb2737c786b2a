"""Which modules travel together, and the files that carry them."""

import io
import json
import marshal
import re
from collections import defaultdict
from zipfile import ZipFile, ZipInfo

from fiches.runtime import zstd
from fiches.runtime.bytecode import SITE_PACKAGES, STANDARD, Tree
from fiches.support.files import hashed

ON_DEMAND = "on-demand/"
# A .pyc header: Python 3.14's magic number, then “unchecked hash”, as there is no source.
PYC_HEADER = (3627).to_bytes(2, "little") + b"\r\n" + b"\x01" + bytes(11)
# Python needs these before it can read a pack.
BOOT = ("encodings", "encodings.aliases", "encodings.utf_8", "sitecustomize")
# The others are small, or seldom needed.
COMPRESSED = ("extensions", "labo", "start", "common")

# A module goes into the pack that names it in full, or else into the first that has a pattern
# for it; “x.*” is x and all that is in it.
# The rest gets a pack for each top-level module, and for each of NumPy's sub-packages.
PACKS = {
    f"{ON_DEMAND}numpy-extras": """
        numpy._core._add_newdocs numpy._core._add_newdocs_scalars numpy._core._*_tests
        numpy._core._simd numpy.conftest numpy.matlib numpy.linalg.lapack_lite numpy.ma.mrecords
        numpy.ma.testutils numpy.lib.recfunctions numpy.lib._user_array_impl numpy.lib.user_array
        numpy._typing._add_docstring
    """,
    # What figures commonly import and labo does not. It arrives while Python starts.
    "common": """
        _pylong csv decimal fractions hashlib heapq platform shlex statistics string.* textwrap
        encodings.ascii encodings.cp1252 encodings.latin_1 encodings.utf_16* encodings.utf_8_sig
        numpy._array_api_info numpy._core.defchararray numpy._core.strings numpy.lib.*
        numpy.linalg.* numpy.ma.* numpy.matrixlib.* numpy.polynomial.* numpy.random._mt19937
        numpy.random._philox numpy.random._pickle numpy.random._sfc64 numpy.random.mtrand
    """,
    # The worker links these itself, before Python starts.
    "extensions": """
        numpy._core._multiarray_umath numpy.linalg._umath_linalg numpy.random._bounded_integers
        numpy.random._common numpy.random._generator numpy.random._pcg64 numpy.random.bit_generator
    """,
    # Apart, so that a new labo costs a returning reader this file alone.
    "labo": "_worker labo.*",
    # What importing labo imports, but for the modules that are frozen into the interpreter.
    "start": """
        __future__ _compat_pickle _opcode_metadata _py_warnings _weakrefset
        annotationlib ast base64 bisect collections.* contextlib contextvars copy copyreg ctypes
        ctypes._endian sysconfig _sysconfigdata_*
        dataclasses datetime dis enum functools hmac importlib importlib._abc inspect json.*
        keyword linecache numbers opcode operator pickle random re.* reprlib secrets struct
        threading token tokenize types typing warnings weakref
        numpy numpy.__config__ numpy._distributor_init numpy._expired_attrs_2_0 numpy._globals
        numpy._pytesttester numpy.dtypes numpy.exceptions numpy.version numpy._core.*
        numpy._typing.* numpy._utils.* numpy.random.* numpy.typing.*
        numpy.lib numpy.lib.array_utils numpy.lib._array_utils_impl
    """,
    # What Pyodide's bridge imports.
    f"{ON_DEMAND}bridge": """
        _pyodide.* pyodide.* asyncio.* concurrent concurrent.futures concurrent.futures._base
        _colorize _ssl ssl bz2 lzma compression.* codeop fnmatch glob locale logging ntpath
        pathlib.* selectors shutil signal socket subprocess
        tempfile traceback zipfile.* importlib.* encodings.cp437
    """,
    f"{ON_DEMAND}micropip": """
        micropip.* email.* urllib.* http http.client calendar ipaddress quopri html.* _markupbase
        tarfile
    """,
}


def matcher(names: str) -> re.Pattern[str]:
    patterns = (re.escape(name).replace(r"\.\*", r"(\..+)?") for name in names.split())
    return re.compile("|".join(patterns).replace(r"\*", ".*"))


_NAMED = {name: pack for pack, names in PACKS.items() for name in names.split()}
_MATCHERS = {pack: matcher(names) for pack, names in PACKS.items()}


def pack_of(module: str) -> str:
    if module in _NAMED:
        return _NAMED[module]
    for pack, pattern in _MATCHERS.items():
        if pattern.fullmatch(module):
            return pack
    return ON_DEMAND + "-".join(module.split(".")[: 2 if module.startswith("numpy.") else 1])


def module_of(path: str) -> str:
    inside = path.removeprefix(STANDARD).removeprefix(SITE_PACKAGES)
    return inside.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def packs(tree: Tree) -> dict[str, bytes]:
    """The packs, and `boot.zip` with their index, by hashed names."""
    groups: dict[str, list[str]] = defaultdict(list)
    for path in sorted(tree):
        groups[pack_of(module_of(path))].append(path)
    files, index = {}, {}
    for pack, paths in groups.items():
        content = b"".join(tree[path] for path in paths)
        if pack == "extensions":  # static/js/python/bundle.js reads this line.
            line = json.dumps([(f"/{path}", len(tree[path])) for path in paths])
            content = f"{line}\n".encode() + content
        if pack in COMPRESSED:
            content = zstd.compressed(f"{pack}.bin", content)
        name = hashed(f"{pack}.bin", content)
        files[name], offset = content, 0
        for path in paths:
            index[module_of(path)] = (name, offset, len(tree[path]), f"/{path}")
            offset += len(tree[path])
    sizes = {name: len(content) for name, content in files.items()}
    # Version 2 of the format is the same whichever Python writes it.
    boot = _boot_zip(tree, marshal.dumps((index, sizes), 2))
    return files | {hashed("boot.zip", boot): boot}


def _boot_zip(tree: Tree, index: bytes) -> bytes:
    members = {
        f"{path.removeprefix(STANDARD)}c": PYC_HEADER + code
        for path, code in sorted(tree.items())
        if module_of(path) in BOOT
    }
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in (members | {"index": index}).items():
            entry = ZipInfo(name)
            entry.create_system = 3  # Otherwise it says which system built the site.
            archive.writestr(entry, content)
    return buffer.getvalue()
