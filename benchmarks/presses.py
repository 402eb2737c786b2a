"""Weigh each fiche, then time each figure's presses, play and drag, and watch the heap.

    python benchmarks/presses.py [--site DIR] [--fiches ID …] [--timed 15] [--presses 10000]

Prints the page, press, frame and heap tables of docs/maintainer/measurements.md.
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright
from stage import built_site, print_machine, print_table, support

SCRIPT = (Path(__file__).parent / "presses.js").read_text("utf-8")
WARM_UP = 2
COUNTED_MS = 1500
READING_MS = 2000  # The browser is still optimising the interpreter when the figures open.
# A play that starts slowly is counted once it is up to speed.
RUN_UP_MS = {"max_de_k": 6000, "des": 6000}
HEAP_FICHE, HEAP_FIGURES = "w01-03", ("des", "course", "produit")
# Under Save-Data, Python waits for a press: all that loads is the page.
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"


def page_kilobytes(browser: Browser, server: Any, fiche: str) -> float:
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(SAVE_DATA)
        server.sent.clear()
        context.new_page().goto(f"{server.url}{fiche}/", wait_until="networkidle")
        assert not server.downloaded("/runtime/")
        return float(sum(size for path, size in server.sent if not path.endswith(".woff2")) / 1e3)


def wake_all(page: Page) -> tuple[list[str], float]:
    """Scroll to each figure until it is live. Returns their names, and the layout shift."""
    page.evaluate("document.fonts.ready.then(() => bench.watchShifts())")
    names = page.evaluate("bench.figures()")
    for name in names:
        figure = support.FigureHandle(page, name)
        figure.element.scroll_into_view_if_needed()
        figure.reaches("live")
    return names, page.evaluate("bench.shift")


def slowest_control(page: Page, name: str, timed: int) -> list[str]:
    """The slowest control's medians, to the new DOM and to the end of its paint. Then the slowest
    press of all, often a first one, which fills a cache."""
    support.FigureHandle(page, name).element.locator(".drawing").scroll_into_view_if_needed()
    medians, every = [], []
    for control, label in page.evaluate("bench.controls", name):
        times = page.evaluate("bench.time", [name, control, WARM_UP + timed])
        every += [(painted, label) for _, painted in times]
        times = times[WARM_UP:]
        medians.append((median(t[1] for t in times), median(t[0] for t in times), label))
    if not medians:
        return [f"`{name}`", "only a handle, a field or a play", "", "", ""]
    painted, changed, label = max(medians)
    worst = "{:.0f} ms ({})".format(*max(every))
    return [f"`{name}`", label, f"{changed:.1f} ms", f"{painted:.1f} ms", worst]


def pictures_per_second(page: Page, name: str, use: str) -> float:
    counts = page.evaluate("bench.count", [name, COUNTED_MS, use])
    return float(1000 * counts["frames" if use == "idle" else "drawn"] / counts["elapsed"])


def frame_shares(page: Page, name: str, idle: float) -> Iterator[list[str]]:
    """New pictures a second in play and in a drag, and Python's time for each."""
    figure = support.FigureHandle(page, name)
    play, handle = figure.button("Lecture"), figure.element.locator("[data-handle]").first

    def row(use: str) -> list[str]:
        drawn, steps = pictures_per_second(page, name, use), page.evaluate("bench.answers") or [0]
        times = (f"{each(steps):.0f} ms" for each in (median, max))
        return [f"`{name}`", use, f"{drawn:.0f}", f"{idle:.0f}", f"{drawn / idle:.0%}", *times]

    if play.count():
        page.evaluate("bench.answers.length = 0")
        figure.press("Lecture")
        page.wait_for_timeout(RUN_UP_MS.get(name, 0))
        yield row("play")
        figure.element.evaluate("(figure) => figure.querySelector('[data-play=playing]')?.click()")
    if handle.count():
        handle.hover(force=True)
        page.mouse.down()
        page.evaluate("bench.answers.length = 0")
        yield row("drag")
        page.mouse.up()


def heap_megabytes(page: Page) -> str:
    return f"{page.workers[0].evaluate('python.c.HEAPU8.length') / 1e6:.1f} MB"


def heap_rows(page: Page, presses: int) -> list[list[object]]:
    rows: list[list[object]] = [[0, heap_megabytes(page)]]
    for tenth in range(1, 11):
        page.evaluate("bench.hammer", [HEAP_FIGURES, presses // 10])
        if tenth in (1, 5, 10):
            rows.append([tenth * (presses // 10), heap_megabytes(page)])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a built course; by default, it is built")
    parser.add_argument("--fiches", nargs="+", help="by default, all that have a figure")
    parser.add_argument("--timed", type=int, default=15, help="presses timed on each control, or 0")
    parser.add_argument("--presses", type=int, default=10_000)
    options = parser.parse_args()
    pages, figures, frames, heap = [], [], [], []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = built_site(options.site, Path(scratch))
        live = (p for p in site.glob("*/index.html") if b"figure-manifest" in p.read_bytes())
        browser = support.launch_chromium(playwright)
        print_machine(browser)
        with support.Server(site) as server:
            for fiche in options.fiches or sorted(page.parent.name for page in live):
                weight = page_kilobytes(browser, server, fiche)
                with browser.new_context() as context:
                    context.add_init_script(SCRIPT)
                    page = context.new_page()
                    page.goto(f"{server.url}{fiche}/?graine=1")
                    names, shift = wake_all(page)
                    # Before the presses, so that each play starts from its poster.
                    page.wait_for_timeout(READING_MS)
                    idle = pictures_per_second(page, names[0], "idle")
                    frames += [[fiche, *row] for n in names for row in frame_shares(page, n, idle)]
                    timed = names if options.timed else []
                    figures += [[fiche, *slowest_control(page, n, options.timed)] for n in timed]
                    pages.append([fiche, f"{weight:.0f} KB", f"{shift:g}", heap_megabytes(page)])
                    if fiche == HEAP_FICHE and options.presses:
                        heap = heap_rows(page, options.presses)
    print_table(["Fiche", "Gzipped, fonts aside", "Layout shift", "Wasm heap"], pages)
    times = ["To the DOM", "To the repaint", "Slowest single press"]
    print_table(["Fiche", "Figure", "Slowest control", *times], figures)
    rates = ["Pictures/s", "Idle frames/s", "Share"]
    print_table(["Fiche", "Figure", "Use", *rates, "Median step", "Slowest step"], frames)
    print_table([f"Presses on {', '.join(HEAP_FIGURES)}", "Wasm heap"], heap)


if __name__ == "__main__":
    main()
