"""Pyodide's two scripts, as the bodies of functions that return what they exported.

The worker holds their bytes, and importing those as modules would wait on the page's thread.
"""

import re
from collections import Counter

_EXPORT = re.compile(r'(\w+)=Module\["\1"\]=wasmExports\["\w+"\];')
_DECLARED = re.compile(r"(?<=,)(\w+),")
_MENTIONS_OF_AN_UNUSED_EXPORT = 3  # Its declaration, and two in `_EXPORT`.

# Each passage, and what takes its place.
_CHANGES = {
    # In brackets, it is parsed once, not skimmed and then parsed.
    "async function _createPyodideModule(": '"use strict";return (async function(',
    "}export default _createPyodideModule": "})",
    "function assignWasmExports(wasmExports){": """function assignWasmExports(wasmExports){
        Object.setPrototypeOf(Module, new Proxy({}, {
            get: (usual, name) => name[0] === "_" && wasmExports[name.slice(1)] || usual[name],
        }));""",
    # The GOT holds the addresses that modules ask of each other. The interpreter's come first.
    "var GOT={};": """var GOT = {}, mainExports = {};
        var entryOf = (name) => {
            if (!GOT[name] && Object.hasOwn(mainExports, name)) {
                GOT[name] = new WebAssembly.Global({value: "i32", mutable: true}, -1);
                updateGOT({[name]: mainExports[name]});
            }
            return GOT[name];
        };""",
    "updateGOT(origExports);": """mainExports = origExports;
        for (var name in GOT) if (name in mainExports) updateGOT({[name]: mainExports[name]});""",
    "var existingEntry=GOT[symName]&&": "var existingEntry=entryOf(symName)&&",
    "var rtn=GOT[symName];": "var rtn=entryOf(symName);",
    # The interpreter asks for 274 functions of WebGL, each at the cost of a module. They are null.
    "var GOTProxyHandler=new Proxy(new Set([]),GOTHandler);": """
        var none = new WebAssembly.Global({value: "i32", mutable: true}, 0);
        var GOTProxyHandler = new Proxy(new Set, {
            get: (weak, name) => /^emscripten_gl/.test(name) ? none : GOTHandler.get(weak, name),
        });""",
}


def loader(script: str) -> str:
    body, _, name = script.partition(" as loadPyodide,")[0].rpartition("export{")
    return f'"use strict";{body}return {name}'


def emscripten(script: str) -> str:
    """It gave a variable and an address to each of 8 500 symbols. Now, to those asked for."""
    mentions = Counter(re.findall(r"\w+", script))
    unused = {n for n in _EXPORT.findall(script) if mentions[n] == _MENTIONS_OF_AN_UNUSED_EXPORT}
    for pattern in _EXPORT, _DECLARED:
        script = pattern.sub(lambda found: "" if found[1] in unused else found[0], script)
    for old, new in _CHANGES.items():
        assert script.count(old) == 1, f"This version of Pyodide has no single “{old}”."
        script = script.replace(old, new)
    return script.replace("import.meta.url", '""')
