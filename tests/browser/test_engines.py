"""The main path in three engines: CPython's results, one Python for the visit, anchors and Back."""

from contextlib import nullcontext

import pytest

from browser.support import CONTENT
from browser.support.launch import firefox_path
from browser.support.marionette import firefox
from browser.support.native import native_sessions
from browser.support.webkit import Driven, webkit

SEED = 3
FRAMES = "new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(() => go(0))))"
IMAGE = """caches.open("/cours/runtime").then(async (cache) => {
  const key = (await cache.keys()).find(({ url }) => url.endsWith("?started"));
  return (await cache.match(key)).headers.get("ETag");
})"""


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def engine(request, playwright, tmp_path):
    launchers = {
        "chromium": lambda: nullcontext(Driven(request.getfixturevalue("page"))),
        "firefox": lambda: firefox(firefox_path(playwright), tmp_path),
        "webkit": lambda: webkit(playwright, tmp_path),
    }
    with launchers[request.param]() as browser:
        yield browser


def press(engine, fiche, name, label, times):
    """Press once more, and compare with CPython after that many presses."""
    with native_sessions(CONTENT / fiche, SEED) as session_of:
        session = session_of(f"{name}.py")
        control, _ = session.figure.resolve(label)
        expected = session.play(*[label] * times)["mean"]
    figure = f'[data-figure="{name}"]'
    revision = int(engine.evaluate(f"document.querySelector('{figure}').dataset.revision"))
    engine.click(f'{figure} [data-control="{control}"]')
    engine.find(f'{figure}[data-revision="{revision + 1}"]')
    mean = engine.evaluate(f"document.querySelector('{figure} [name=mean]').dataset.value")
    assert float(mean) == pytest.approx(expected, rel=1e-8)


def top_of(engine, selector):
    engine.evaluate(FRAMES)
    return engine.evaluate(f"document.querySelector('{selector}').getBoundingClientRect().top")


def test_a_visit_goes_from_fiche_to_fiche_and_back(engine, serve, built_course):
    site = serve(built_course, max_age=0)
    engine.open(f"{site.url}b02/?graine={SEED}")
    press(engine, "b02", "max_de_k", "Tirer 500", times=1)
    link = 'main a[href*="w01-03/#"]'
    # A reader's link has no seed, and two runs could not be compared.
    anchor = engine.evaluate(
        f"((a) => (a.search = location.search, a.scrollIntoView({{block: 'center'}}), a.hash))"
        f"(window.cited = document.querySelector('{link}'))"
    )
    link = 'main a[href*="w01-03/?"]'
    left = top_of(engine, link)
    engine.click(link)

    engine.find(f'main[data-fiche="w01-03"] {anchor}:target')
    assert 0 <= top_of(engine, anchor) < 100
    assert "max" in engine.evaluate("document.title")
    press(engine, "w01-03", "des", "Lancer 100", times=1)
    there = top_of(engine, '[data-figure="des"]')

    engine.evaluate("history.back()")
    engine.find('main[data-fiche="b02"]')
    assert top_of(engine, 'main a[href*="w01-03/#"]') == pytest.approx(left, abs=3)
    press(engine, "b02", "max_de_k", "Tirer 500", times=2)
    engine.evaluate("history.forward()")
    engine.find('main[data-fiche="w01-03"]')
    assert top_of(engine, '[data-figure="des"]') == pytest.approx(there, abs=3)
    press(engine, "w01-03", "des", "Lancer 100", times=2)
    assert engine.evaluate("'cited' in window"), "The document was loaded again."

    # A Python that did not resume from its image would store another.
    image = engine.evaluate(IMAGE)
    engine.open(f"{site.url}b02/?graine={SEED}")
    press(engine, "b02", "max_de_k", "Tirer 500", times=1)
    engine.evaluate("new Promise((go) => setTimeout(() => go(0), 1000))")
    assert engine.evaluate(IMAGE) == image
    assert len(site.downloaded(r"runtime/pyodide-")) == 1, site.requests
