"""One document and one Python for a whole visit, which must still feel like an ordinary site."""

import re

import pytest
from playwright.sync_api import expect

from browser.support import FigureHandle
from browser.support.deploys import retooled
from browser.support.pages import follow, go_to, held, without_python
from browser.support.storage import eventually

FILLER = "Texte.\n\n" * 60
FIGURE = """
    import sys
    from dataclasses import dataclass

    from labo import Button, Figure, Note, Number, Readout, Slider, View
    from voisin import STEP


    @dataclass
    class Count:
        total: int = 0
        times: int = 1
        size: int = 5


    def add(count, rng):
        count.total += STEP * count.times


    def spin(count, rng):
        while sys.platform == "emscripten":
            pass


    def draw(count):
        return View(Note("Un total."), readouts=[Readout("total", "Total", count.total)], alt="Un.")


    controls = [Button("Ajouter", add), Button("Boucler", spin), Slider("times", "Fois", 1, 9)]
    figure = Figure(Count, draw, controls=[*controls, Number("size", "Taille", 1, 9)])
"""


def write_course(course, word="nouvelle"):
    """Two fiches whose figures and modules have the same names, and one with no figure."""
    for id, other, step in (("un", "deux", 1), ("deux", "un", 100)):
        course.write(f"{id}/compte.py", FIGURE)
        course.write(f"{id}/voisin.py", f"STEP = {step}\n")
        steps = "".join(f"## Pas {n} {{#pas-{n}}}\n\n{FILLER}" for n in range(1, 6))
        course.fiche(
            id,
            f"Version {word}.\n\n{steps}## Fin {{#fin}}\n\n![Compte.](compte.py)\n\n"
            f"[Ailleurs](../{other}/), [son pas](../{other}/#pas-4), [ici](#pas-2), "
            f"[sa question](../{other}/#q), [du texte](../texte/).\n\n"
            f"> [!question] Quoi ? {{#q}}\n> Cela.\n\n{FILLER}",
            title=id.title(),
        )
    course.fiche("texte", "[Un](../un/#fin)", title="Texte")
    return course


@pytest.fixture(scope="module")
def built(make_course):
    return write_course(make_course()).build()


@pytest.fixture
def server(serve, built):
    return serve(built)


def arrive(page, url):
    page.goto(url)
    page.evaluate("window.firstDocument = true")


def same_document(page):
    return page.evaluate("'firstDocument' in window")


def back(page, title, steps=-1):
    page.evaluate("(steps) => history.go(steps)", steps)
    expect(page.locator("h1")).to_have_text(title)


def scrolled_to(page, place):
    link, top = place
    page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
    assert page.evaluate(f"document.links[{link}].getBoundingClientRect().top") == pytest.approx(
        top, abs=2
    )


def test_one_python_serves_every_page_and_back_finds_each_as_it_was_left(page, server):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    arrive(page, f"{server.url}texte/")
    follow(page, "Un")
    figure = FigureHandle(page, "compte")
    figure.set("Fois", 3)
    figure.press("Ajouter")
    figure.set("Taille", 7)
    page.get_by_text("Quoi").click()
    left = follow(page, "Ailleurs")

    figure.press("Ajouter")
    assert figure.number("total") == 100
    expect(page.locator("details[open]")).to_have_count(0)
    back(page, "Un")
    scrolled_to(page, left)
    assert figure.number("total") == 3
    expect(figure.field("Fois")).to_have_value("3")
    expect(figure.field("Taille")).to_have_value("7")
    expect(page.get_by_text("Cela.")).to_be_visible()
    expect(page.get_by_role("link", name="Ailleurs")).to_be_focused()
    figure.press("Ajouter")
    assert figure.number("total") == 6

    back(page, "Deux", +1)
    figure.press("Ajouter")
    assert figure.number("total") == 200
    back(page, "Texte", -2)
    follow(page, "Un")
    assert figure.number("total") == 0
    assert same_document(page) and len(workers) == 1


def test_links_anchors_title_and_focus_are_those_of_an_ordinary_site(new_page, server):
    page = without_python(new_page(service_workers="block"))
    arrive(page, f"{server.url}un/")
    follow(page, "Ailleurs")
    expect(page).to_have_title("Deux · Essai")
    expect(page.locator("[aria-live=assertive]")).to_have_text("Deux · Essai")
    assert page.evaluate("scrollY") == 0
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Aller au texte")).to_be_focused()

    for _ in range(2):  # The same link again, after Back.
        left = follow(page, "son pas")
        expect(page).to_have_url(f"{server.url}un/#pas-4")
        expect(page.locator(":target h2")).to_have_text("Pas 4")
        expect(page.locator(":target h2")).to_be_in_viewport()
        page.keyboard.press("Tab")
        expect(page.locator("#pas-4 a").first).to_be_focused()
        back(page, "Deux")
        scrolled_to(page, left)

    page.get_by_role("link", name="ici").click()
    expect(page.locator("#pas-2 h2")).to_be_in_viewport()
    further = follow(page, "sa question")
    expect(page.get_by_text("Quoi")).to_be_in_viewport()
    back(page, "Deux")
    scrolled_to(page, further)
    page.go_back()
    expect(page).to_have_url(f"{server.url}deux/")
    scrolled_to(page, left)

    follow(page, "Carte")
    page.locator('.card[data-fiche="texte"]').click()
    follow(page, "Lire la fiche")
    page.get_by_role("button", name="Rechercher").click()
    page.keyboard.type("cela")
    page.locator("dialog li a").first.click()
    expect(page.locator("h1")).to_have_text(re.compile("Un|Deux"))
    assert same_document(page)
    assert all(path.startswith(server.prefix) for path in server.requests)

    page.reload()
    back(page, "Texte")
    back(page, "Carte")


def test_only_the_last_link_is_followed_and_a_slow_one_shows_it(new_page, server):
    page = without_python(new_page(service_workers="block"))
    arrive(page, f"{server.url}un/")
    server.fail("/deux/", "hold")
    page.get_by_role("link", name="Ailleurs").dblclick()
    expect(page.locator("html[data-leaving]")).to_have_count(1)
    follow(page, "du texte")
    server.heal()
    back(page, "Un")
    assert server.requests.count(f"{server.prefix}deux/") == 1

    server.fail("/deux/")
    follow(page, "Ailleurs")
    expect(page.locator("h1")).to_have_text("Page introuvable")


def test_leaving_ends_an_endless_loop_and_back_brings_an_edit_back(page, server):
    arrive(page, f"{server.url}un/#fin")
    figure = FigureHandle(page, "compte")
    figure.press("Ajouter")
    figure.button("Boucler").click()
    expect(figure.button("Annuler")).to_be_visible()
    follow(page, "Ailleurs")
    figure.press("Ajouter")

    source = figure.element.locator(".source code").text_content()
    figure.button("Modifier le code").click()
    figure.element.locator(".cm-content").fill(source.replace("STEP * ", "7 * "))
    with figure.redrawn():
        page.keyboard.press("Control+Enter")
    figure.press("Ajouter")
    follow(page, "du texte")
    back(page, "Deux")
    expect(figure.element.locator("output")).to_have_text("7")
    figure.press("Ajouter")
    assert figure.number("total") == 14
    assert len(page.workers) == 2


def test_nodes_and_listeners_do_not_pile_up(new_page, site):
    page = new_page(service_workers="block")
    page.goto(f"{site.url}licences/")

    def tour():
        go_to(page, site.url)
        # On the first tour, this figure is left while it waits for Python.
        page.locator("[data-figure]:not([data-state=poster])").first.wait_for()
        for place in ("carte/", "reviser/", "p01-01/"):
            go_to(page, site.url + place)
        figure = FigureHandle(
            page, page.locator("[data-figure]").first.get_attribute("data-figure")
        )
        with figure.redrawn():
            figure.element.locator("button[data-control]").first.dispatch_event("click")
        page.locator("[data-kind=code]").first.scroll_into_view_if_needed()
        page.locator(".cm-editor").first.wait_for()
        go_to(page, f"{site.url}licences/")

    def settled():
        page.wait_for_timeout(500)  # The timers of the pages just left.
        return held(page)

    bare, _ = settled()
    tour()
    eventually(page, lambda: settled()[0] <= bare + 200)  # Not even the last fiche is held.
    nodes, listeners = settled()
    tour(), tour()
    eventually(page, lambda: (now := settled())[0] <= nodes + 50 and now[1] <= listeners)


def test_the_visit_goes_on_offline(page, server):
    arrive(page, f"{server.url}un/")
    follow(page, "Ailleurs")
    FigureHandle(page, "compte").press("Ajouter")
    page.wait_for_selector(".offline[data-state]")
    server.fail(".", "drop")
    follow(page, "Ailleurs")
    FigureHandle(page, "compte").press("Ajouter")
    follow(page, "du texte")
    expect(page.locator("h1")).to_have_text("Tu es hors ligne")
    assert same_document(page)
    server.heal()
    page.locator("main").get_by_role("button", name="Réessayer").click()
    expect(page.locator("h1")).to_have_text("Texte")


@pytest.fixture(scope="module")
def last_edition(make_course):
    """It had another labo, another editor, and a longer text."""
    course = write_course(make_course(), "ancienne.\n\n" + FILLER)
    return retooled(course, r"runtime/(start|on-demand/editor)-")


@pytest.mark.parametrize("label", ["Ajouter", "Modifier le code"])
def test_a_tab_that_misses_a_file_moves_to_the_new_edition(
    new_page, serve, last_edition, built, label
):
    server = serve(last_edition)
    page = without_python(new_page())
    arrive(page, f"{server.url}un/")
    page.wait_for_selector(".offline[data-state]")
    page.get_by_text("Quoi").click()
    figure = FigureHandle(page, "compte")
    figure.button(label).scroll_into_view_if_needed()
    place = figure.element.bounding_box()["y"]
    server.deploy(built)
    figure.button(label).click()
    if label == "Ajouter":
        expect(figure.element.locator("output")).to_have_text("1", timeout=60_000)
        assert figure.element.bounding_box()["y"] == pytest.approx(place, abs=2)
    else:
        expect(figure.element.locator(".cm-content")).to_be_in_viewport(timeout=60_000)
    expect(page.locator("main")).to_contain_text("Version nouvelle")
    expect(page.get_by_text("Cela.")).to_be_visible()


def test_a_link_to_another_edition_is_a_full_load(new_page, serve, last_edition, built):
    server = serve(last_edition)
    page = without_python(new_page(service_workers="block"))
    arrive(page, f"{server.url}un/")
    server.deploy(built)
    follow(page, "son pas")
    expect(page.locator("main")).to_contain_text("Version nouvelle")
    expect(page.locator("#pas-4 h2")).to_be_in_viewport()
    assert not same_document(page)


def test_an_old_browser_keeps_the_text_and_says_why_figures_do_not_run(new_page, server):
    page = new_page(service_workers="block")
    page.add_init_script("delete Map.groupBy")

    def without_light_dark(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("light-dark(", "unknown("))

    page.route("**/*.css", without_light_dark)
    page.goto(f"{server.url}un/#fin")
    assert "Safari" in FigureHandle(page, "compte").failure()
    expect(page.locator("body")).to_have_css("background-color", "rgb(252, 250, 246)")
    follow(page, "Ailleurs")
    assert not server.downloaded("runtime/")
