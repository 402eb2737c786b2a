"""The runtime is downloaded once."""

import shutil

from browser.support import WORKSHOP, FigureHandle
from browser.support.storage import eventually, keys
from fiches.pipeline import build

SPOIL = """async ([url, damage]) => {
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("runtime")));
  const copy = await cache.match(url), bytes = await copy.bytes();
  bytes[{ header: 3, middle: bytes.length >> 1, heap: bytes.length - 5e6 }[damage]] ^= 1;
  const body = damage === "cut" ? bytes.subarray(0, -9) : bytes;
  const headers = new Headers(copy.headers);
  if (damage === "outdated") headers.set("Setting", "another");
  await cache.put(url, new Response(body, { headers }));
}"""
DAMAGES = ("header", "heap", "cut", "outdated")
TAG = "async (url) => (await caches.match(url))?.headers.get('ETag') ?? null"
# The second word needs the bridge, a callback, and an extension module that is linked late.
TELLTALES = """
import ctypes, js, random, numpy as np
callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int)(lambda n: n + 1)
links = f"{js.Math.max(1, 7)}/{callback(2)}/{np.fft.rfft(np.arange(5.0))[0].real:.0f}"
draws = random.random(), np.random.rand(), np.random.default_rng().random()
state.result = " ".join(map(str, [hash("sel"), links, *draws]))
"""


def test_a_second_fiche_and_a_visit_after_a_deploy_download_no_runtime(
    new_page, serve, built_workshop, tmp_path
):
    # Nothing stays fresh in the HTTP cache, and the deploy changes every ETag.
    server = serve(built_workshop, max_age=0)
    page = new_page(service_workers="block")
    page.goto(f"{server.url}atelier/")
    FigureHandle(page, "journal").press("A")
    assert len(server.downloaded(r"\.wasm$")) == 1
    eventually(page, lambda: keys(page, "started$"))
    assert len(keys(page, "/runtime/[^?]*$")) == len(server.downloaded("/runtime/"))
    assert page.evaluate("caches.keys()") == [f"{server.prefix}runtime"]
    server.requests.clear()

    page.goto(f"{server.url}voisine/")
    FigureHandle(page, "barre").press("Monter")

    module = shutil.copytree(WORKSHOP, tmp_path / "content") / "voisine/regle.py"
    module.write_text(module.read_text("utf-8").replace("+ 1", "+ 5"), "utf-8")
    build(tmp_path / "content", tmp_path / "site")
    server.deploy(tmp_path / "site")
    page.reload()
    bar = FigureHandle(page, "barre")
    bar.press("Monter")
    assert bar.number("height") == 6
    assert [path for path in server.requests if "/runtime/" in path] == []


def test_a_reader_who_leaves_before_the_runtime_is_stored_does_not_download_it_again(
    new_page, serve, built_workshop
):
    server = serve(built_workshop)
    page = new_page(service_workers="block")
    page.goto(f"{server.url}atelier/")
    FigureHandle(page, "journal").press("A")
    server.requests.clear()
    page.goto(f"{server.url}voisine/")
    FigureHandle(page, "barre").press("Monter")
    assert [path for path in server.requests if "/runtime/" in path] == []


def test_a_stored_file_that_is_damaged_is_noticed_and_made_again(new_page, serve, built_workshop):
    server, page = serve(built_workshop), new_page()
    page.goto(f"{server.url}atelier/")
    journal = FigureHandle(page, "journal")
    journal.press("A")
    page.wait_for_function("navigator.serviceWorker.controller")
    eventually(page, lambda: keys(page, "started$"))
    (started,) = keys(page, "started$")

    # The compressed files stand in for what was made of them, and mend it.
    server.requests.clear()
    for damage in DAMAGES:
        page.evaluate(SPOIL, [started, damage])
        spoilt = page.evaluate(TAG, started)
        page.reload()
        journal.press("A")
        assert journal.readouts()["log"] == "a"
        eventually(page, lambda old=spoilt: page.evaluate(TAG, started) not in (None, old))
    assert [path for path in server.requests if "/runtime/" in path] == []

    # They are not read while it is sound.
    page.evaluate(SPOIL, [keys(page, r"/labo-.*\.bin$")[0], "middle"])
    page.reload()
    journal.press("A")

    page.evaluate(SPOIL, [started, "middle"])
    page.reload()
    assert "téléchargement" in journal.failure()
    journal.button("Réessayer").click()
    journal.press("B")
    assert journal.readouts()["log"] == "b"


def test_a_return_resumes_python_and_draws_other_numbers(new_page, workshop):
    def visit(page):
        page.goto(f"{workshop.url}atelier/")
        console = FigureHandle(page, "console")
        console.set("Code", TELLTALES)
        result = console.readouts()["result"].split()
        eventually(page, lambda: keys(page, "started$"))
        return result

    page = new_page()
    first, second, third, stranger = visit(page), visit(page), visit(page), visit(new_page())
    # Each start of Python salts its hashes anew.
    assert first[0] == second[0] == third[0] != stranger[0]
    assert first[1] == second[1] == "7/3/10"
    assert len({draw for each in (first, second, third) for draw in each[2:]}) == 9
