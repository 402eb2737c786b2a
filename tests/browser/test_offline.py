"""The service worker: first visits, deploys, bad networks, and saving the whole course."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import fiches
from browser.support import FigureHandle
from browser.support.axe import violations
from browser.support.deploys import retooled
from browser.support.launch import QUIET, firefox_path, whole_chromium
from browser.support.marionette import firefox
from browser.support.storage import eventually, keys

FIGURE = (Path(fiches.__file__).parent / "starter/moyenne.py").read_text("utf-8")
STORED = """async () => {
  const found = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of name.endsWith("notes") ? [] : await cache.keys()) {
      if (request.url.endsWith("?started")) continue;
      found[request.url] = (await (await cache.match(request))?.blob())?.size;
    }
  }
  return found;
}"""


def write_course(course, word, width, figure=False):
    """The image is far enough down for the browser to load it late."""
    filler = "Texte.\n\n" * 300
    course.write(
        "un/carré.svg", f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="9"/>'
    )
    course.fiche("un", f"Version {word}.\n\n{filler}![Un carré](carré.svg)", title="Un")
    course.fiche("été", f"Version {word}.\n\n> [!question] Quoi ? {{#q}}\n> Cela.", title="Été")
    if figure:
        for id in ("des", "des-bis"):
            course.write(f"{id}/moyenne.py", FIGURE)
            course.fiche(id, f"Version {word}.\n\n![Lance.](moyenne.py)", title="Dés")
    return course


@pytest.fixture(scope="module")
def old(make_course):
    return write_course(make_course(), "ancienne", 10).build()


@pytest.fixture(scope="module")
def new(make_course):
    return retooled(write_course(make_course(), "nouvelle", 20), r"assets/.*\.js$")


@pytest.fixture(scope="module")
def with_figures(make_course):
    return write_course(make_course(), "ancienne", 10, figure=True).build()


def visit(page, url):
    """The control appears once the page is kept."""
    page.goto(url)
    page.wait_for_selector(".offline[data-state]")


def updated(page):
    """Wait until the worker of the deploy on the server has taken over, or has failed."""
    page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      while (registration.installing || registration.waiting
        || registration.active.state !== "activated") await new Promise((go) => setTimeout(go, 20));
    }""")


def forget_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def unplug(page, server):
    server.fail(".", "drop")
    forget_http_cache(page)


def shown(page):
    """The version of a page's text, and that of its image."""
    image = page.locator("main img")
    image.scroll_into_view_if_needed()
    expect(image).to_have_js_property("complete", True)
    word = re.search(r"Version (\w+)", page.inner_text("main"))[1]
    return word, image.evaluate("(image) => image.naturalWidth")


def press(page, name):
    page.locator(".offline").get_by_role("button", name=name).click()


def save(page):
    press(page, re.compile("Enregistrer|Réessayer"))
    expect(page.locator(".offline")).to_contain_text("disponible hors ligne", timeout=30_000)


def test_one_visit_keeps_a_fiche_and_its_figure_and_downloads_nothing_twice(
    page, serve, with_figures
):
    server = serve(with_figures)
    visit(page, f"{server.url}des/")
    FigureHandle(page, "moyenne").press("Lancer 100")
    downloads = [path for path in server.downloaded() if not path.endswith("sw.js")]
    assert sorted(downloads) == sorted(set(downloads))
    assert not server.downloaded("des-bis|on-demand")

    unplug(page, server)
    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    page.goto(f"{server.url}des/index.html?graine=1")
    figure = FigureHandle(page, "moyenne")
    figure.press("Lancer 100")
    assert figure.number("rolls") == 200
    assert failed == []


def test_the_runtime_is_downloaded_once_and_follows_a_deploy_that_changes_it(
    page, serve, with_figures, make_course
):
    server = serve(with_figures, max_age=0)
    visit(page, f"{server.url}des/")
    FigureHandle(page, "moyenne").press("Lancer 100")
    course = write_course(make_course(), "nouvelle", 20, figure=True)
    server.deploy(course.build())
    server.requests.clear()
    visit(page, f"{server.url}des-bis/")
    updated(page)
    FigureHandle(page, "moyenne").press("Lancer 100")
    assert "Version nouvelle" in page.inner_text("main")
    assert [path for path in server.requests if "/runtime/" in path] == []

    server.deploy(retooled(course, r"runtime/.*\.wasm$"))
    visit(page, f"{server.url}un/")
    updated(page)
    assert len([path for path in server.requests if "/runtime/" in path]) == 1
    unplug(page, server)
    page.goto(f"{server.url}des/")
    FigureHandle(page, "moyenne").press("Lancer 100")
    eventually(page, lambda: len(keys(page, r"\.wasm$")) == 1)


def test_every_spelling_of_an_address_works_offline(page, serve, old):
    server = serve(old)
    visit(page, f"{server.url}été/index.html?graine=1#q")
    unplug(page, server)
    for spelling in ("été/", "%c3%a9t%c3%a9/?graine=2", "été/index.html", "été"):
        page.goto(server.url + spelling)
        expect(page.locator("h1")).to_have_text("Été")


def test_an_unvisited_page_says_so_and_lists_what_can_be_read(page, serve, old):
    server = serve(old)
    visit(page, f"{server.url}un/")
    unplug(page, server)
    for place in ("a/b/c/", "été/"):
        page.goto(server.url + place)
        expect(page.locator("h1")).to_have_text("Tu es hors ligne")
        link = page.locator(".shelf").get_by_role("link", name="Un")
        expect(link).to_have_js_property("href", f"{server.url}un/")
        expect(page.locator(".shelf").get_by_role("link", name="Été")).to_have_count(0)
    assert violations(page) == []
    server.heal()
    page.locator("main").get_by_role("button", name="Réessayer").click()
    expect(page.locator("h1")).to_have_text("Été")
    assert page.goto(f"{server.url}nulle-part/").status == 404


def test_a_deploy_shows_at_once_while_an_old_tab_stays_whole(page, serve, old, new):
    server = serve(old)
    visit(page, f"{server.url}été/")
    visit(page, f"{server.url}un/")
    eventually(page, lambda: keys(page, "results-") and keys(page, "reviser/"))
    server.deploy(new)
    other = page.context.new_page()
    visit(other, f"{server.url}un/")
    assert shown(other) == ("nouvelle", 20)
    updated(other)

    forget_http_cache(page)
    assert shown(page) == ("ancienne", 10)
    page.keyboard.press("/")
    page.get_by_role("searchbox").fill("version")
    expect(page.locator("dialog li")).to_have_count(2)
    assert "Version ancienne" in page.inner_text("main")

    eventually(page, lambda: keys(page, r"recherche\.json"))
    page.close()
    unplug(other, server)
    other.goto(f"{server.url}été/")
    assert "Version nouvelle" in other.inner_text("main")
    other.keyboard.press("/")
    other.get_by_role("searchbox").fill("nouvelle")
    expect(other.locator("dialog li")).to_have_count(2)
    visit(other, f"{server.url}un/")
    assert shown(other) == ("nouvelle", 20)
    scripts = {key.rpartition("/")[2] for key in keys(other, r"assets/.*\.js")}
    assert scripts == {file.name for file in new.glob("assets/*.js")}
    assert len(keys(other, r"/un/\?")) == len(keys(other, r"/un/.*svg")) == 1


def test_a_deploy_that_changes_only_an_image_shows_at_once(page, serve, old, tiny_course):
    server = serve(old)
    visit(page, f"{server.url}un/")
    server.deploy(write_course(tiny_course, "ancienne", 30).build())
    page.reload()
    assert shown(page) == ("ancienne", 30)


@pytest.mark.parametrize("fault", ["missing", "short"])
def test_an_interrupted_update_leaves_the_old_deploy_whole(page, serve, old, new, fault):
    server = serve(old)
    visit(page, f"{server.url}un/")
    server.deploy(new)
    server.fail("carré", fault)
    visit(page, f"{server.url}un/")
    updated(page)
    server.heal()
    unplug(page, server)
    visit(page, f"{server.url}un/")
    assert shown(page) == ("ancienne", 10)

    server.heal()
    visit(page, f"{server.url}été/")
    updated(page)
    unplug(page, server)
    page.goto(f"{server.url}un/")
    assert shown(page) == ("nouvelle", 20)


def test_a_stalled_page_gives_way_to_its_copy(page, serve, old, new):
    server = serve(old)
    visit(page, f"{server.url}un/")
    server.deploy(new)
    server.fail("/un/$|sw.js", "stall")
    page.reload()
    assert shown(page) == ("ancienne", 10)


def test_a_site_inside_another_keeps_its_own_files(page, serve, old, new):
    server = serve(old)
    server.deploy(old, prefix="/cours/bis/")
    visit(page, f"{server.url}un/")
    visit(page, f"{server.url}bis/un/")
    save(page)
    inner = keys(page, r"/bis/[^?]")
    server.deploy(new)
    visit(page, f"{server.url}un/")
    updated(page)
    save(page)
    press(page, "Retirer")
    expect(page.locator(".offline")).to_have_attribute("data-state", "unsaved")
    assert keys(page, r"/bis/[^?]") == inner
    unplug(page, server)
    for place, version in (("un/", ("nouvelle", 20)), ("bis/un/", ("ancienne", 10))):
        page.goto(server.url + place)
        assert shown(page) == version


def test_saving_shows_its_true_size_fails_resumes_and_is_undone(page, serve, with_figures):
    server = serve(with_figures)
    control = page.locator(".offline")
    visit(page, f"{server.url}reviser/")
    visit(page, f"{server.url}un/")
    assert not server.downloaded("/runtime/")
    announced = float(re.search(r"(\d+,\d)\sMo", control.inner_text())[1].replace(",", "."))

    server.fail(r"\.wasm$", "hold")
    press(page, "Enregistrer")
    bar = control.get_by_role("progressbar")
    eventually(page, lambda: 0 < bar.evaluate("(bar) => bar.value") < 1)
    assert violations(page) == []
    press(page, "Annuler")
    expect(control).to_have_attribute("data-state", "unsaved")
    assert keys(page, "/runtime/") == []

    server.heal()
    server.fail("des-bis")
    press(page, "Enregistrer")
    expect(control.get_by_role("alert")).to_contain_text("interrompu", timeout=30_000)
    assert violations(page) == []
    server.heal()
    forget_http_cache(page)
    server.requests.clear()
    save(page)
    assert [path for path in server.requests if "/runtime/" in path] == []
    assert sum(page.evaluate(STORED).values()) / 1e6 == pytest.approx(announced, abs=0.05)

    unplug(page, server)
    page.goto(f"{server.url}des-bis/")
    FigureHandle(page, "moyenne").press("Lancer 100")
    eventually(page, lambda: keys(page, "started$"))
    press(page, "Retirer")
    expect(control).to_have_attribute("data-state", "unsaved")
    assert keys(page, r"/runtime/|/des/") == []
    page.goto(f"{server.url}un/")
    assert shown(page) == ("ancienne", 10)


def test_saving_does_not_wait_for_ever_on_a_silent_server(page, serve, old):
    server = serve(old)
    visit(page, f"{server.url}un/")
    server.fail("sw.js", "hold")
    server.fail("été", "drop")
    press(page, "Enregistrer")
    expect(page.locator(".offline").get_by_role("alert")).to_contain_text(
        "interrompu", timeout=30_000
    )


def test_a_saved_course_stays_saved_and_gains_new_fiches(page, serve, old, tiny_course):
    server = serve(old)
    visit(page, server.url)
    save(page)
    write_course(tiny_course, "nouvelle", 20).fiche("neuve", title="Neuve")
    server.deploy(tiny_course.build())
    visit(page, server.url)
    updated(page)
    unplug(page, server)
    visit(page, f"{server.url}neuve/")
    expect(page.locator("h1")).to_have_text("Neuve")
    expect(page.locator(".offline")).to_have_attribute("data-state", "saved")
    page.goto(f"{server.url}un/")
    assert shown(page) == ("nouvelle", 20)


def test_a_full_store_is_reported_and_the_site_still_reads(page, serve, with_figures):
    server = serve(with_figures)
    quota = {"origin": server.origin, "quotaSize": 3_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    visit(page, f"{server.url}un/")
    press(page, "Enregistrer")
    expect(page.locator(".offline").get_by_role("alert")).to_contain_text("plus assez de place")
    page.goto(f"{server.url}été/")
    expect(page.locator("h1")).to_have_text("Été")
    press(page, "Abandonner")
    expect(page.locator(".offline")).to_have_attribute("data-state", "unsaved")


def test_with_a_blocked_store_the_site_reads_and_offers_nothing(page, serve, old, tmp_path):
    site = shutil.copytree(old, tmp_path / "site")
    refusal = "caches.open = () => Promise.reject(new DOMException('', 'SecurityError'));"
    (site / "sw.js").write_bytes(refusal.encode() + (old / "sw.js").read_bytes())
    server = serve(site)
    page.goto(f"{server.url}un/")
    eventually(page, lambda: server.downloaded("sw.js"))
    eventually(page, lambda: page.evaluate("navigator.serviceWorker.getRegistration()") is None)
    assert shown(page) == ("ancienne", 10)
    page.goto(f"{server.url}été/")
    expect(page.locator("h1")).to_have_text("Été")
    expect(page.locator(".offline button").first).to_be_hidden()


def test_the_site_is_installable(playwright, serve, old, tmp_path):
    server = serve(old)
    # Neither the headless shell nor a private window can install a site.
    with playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=whole_chromium(playwright), args=QUIET
    ) as context:
        page = context.pages[0]
        devtools = context.new_cdp_session(page)
        page.goto(f"{server.url}un/carré.svg")
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] != []
        visit(page, f"{server.url}un/")
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        manifest = devtools.send("Page.getAppManifest")["manifest"]
        assert manifest["id"] == manifest["scope"] == server.url


def test_the_sites_icon_is_the_logo(page, serve, old):
    page.goto(f"{serve(old).url}un/")
    different = page.evaluate("""async () => {
      const pixels = async (src, margin) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const canvas = new OffscreenCanvas(512, 512).getContext("2d");
        canvas.drawImage(image, margin, margin, 512 - 2 * margin, 512 - 2 * margin);
        return canvas.getImageData(0, 0, 512, 512).data;
      };
      const logo = await pixels(document.querySelector("[rel=icon]").href, 51.2);
      const icon = await pixels("../icon-512.png", 0);
      const opaque = (i) => logo[i | 3] === 255;
      return logo.filter((value, i) => opaque(i) && Math.abs(value - icon[i]) > 128).length;
    }""")
    assert different < 100


def test_a_first_visit_is_kept_in_firefox(playwright, serve, with_figures, tmp_path):
    server = serve(with_figures, max_age=0)
    with firefox(firefox_path(playwright), tmp_path) as browser:
        for place in ("des/", "des/index.html?graine=1"):
            browser.open(server.url + place)
            browser.click("[data-control]")
            assert browser.attribute('[data-revision="1"] [name=rolls]', "data-value") == "200"
            browser.find(".offline[data-state]")
            server.fail(".", "drop")
        browser.open(f"{server.url}un/")
        assert browser.attribute(".shelf li:not([hidden])", "data-page") == "des/"
