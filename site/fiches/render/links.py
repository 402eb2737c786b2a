"""References between fiches: where each leads, and how it reads."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote, urlencode

from fiches.model import Course, Fiche, Reference, Step
from fiches.render.tables import fitted
from fiches.tree import Html
from labo.text.typography import typeset

_ABSOLUTE = re.compile(r"[a-zA-Z][\w+.-]*:|/")
_ADDRESSES = {"a": "href", "img": "src"}


@cache
def address(fiche_id: str, anchor: str | None = None) -> str:
    """From the site's root."""
    return f"{quote(fiche_id)}/" + (f"#{quote(anchor)}" if anchor else "")


@dataclass(frozen=True)
class Links:
    """Resolves references for a page that lies `root` away from the site's root."""

    course: Course
    root: str
    here: str | None = None  # the fiche that the page shows
    finish: Callable[[Html, Fiche], Html] = lambda html, owner: html  # what that page needs more

    def resolve(self, html: Html, owner: Fiche) -> Html:
        """`html` comes from `owner`. On another page, its images and footnotes are rebased too."""

        def placed(element: Html) -> Html:
            if element.tag == "table":
                return fitted(element)
            if index := element.attributes.get("data-ref"):
                return self.link(owner.references[int(index)], Html("", element.content))
            typed = element.attributes.get(name := _ADDRESSES[element.tag])
            if owner.id == self.here or typed is None or _ABSOLUTE.match(typed):
                return element
            return element.setting(name, self.root + address(owner.id) + typed)

        return self.finish(html.rewritten(placed, ("table", *_ADDRESSES)), owner)

    def link(self, reference: Reference, label: Html | str = "") -> Html:
        if reference.fiche not in self.course.fiches:
            title = typeset(self.course.planned[reference.fiche])
            content = (label or _quoted(title), " ", Html("small", ("(à venir)",)))
            return Html("span", content, {"class": "planned", "title": title})
        href = self.root + address(reference.fiche, reference.anchor)
        if reference.fiche == self.here and reference.anchor:
            href = f"#{quote(reference.anchor)}"
        if reference.settings:
            href = href.replace("#", f"?{urlencode(reference.settings)}#")
            attributes = {"class": "sets", "href": href}
        else:
            key = preview_key(reference.fiche, self.step(reference))
            attributes = {"class": "ref", "href": href, "data-preview": key}
        if isinstance(label, Html) and label.find("math") and not label.rewritten(_no_formula).text:
            attributes["aria-label"] = label.text  # A browser takes no name from a formula.
        return Html("a", (label or self.label(reference),), attributes)

    def step(self, reference: Reference) -> Step | None:
        return self.course.fiches[reference.fiche].anchors.get(reference.anchor or "")

    def label(self, reference: Reference) -> str:
        """The fiche's title then « pas 8 », or only « pas 8 » within the fiche."""
        fiche, step = self.course.fiches[reference.fiche], self.step(reference)
        figures = fiche.figures if (reference.anchor or "").startswith("figure-") else []
        if figure := next((f for f in figures if f.anchor == reference.anchor), None):
            place = f"figure\u00a0{figure.number}"
        elif step is None:
            return _quoted(fiche.title)
        elif step.number is None:
            place = _quoted(step.title.text)
        else:
            place = f"pas\u00a0{step.number}"
        return place if fiche.id == self.here else f"{_quoted(fiche.title)}, {place}"


def preview_key(fiche_id: str, step: Step | None) -> str:
    return address(fiche_id, step.anchor if step else None)


def _quoted(title: str) -> str:
    return f"«\u00a0{title}\u00a0»"


def _no_formula(element: Html) -> Html:
    return Html() if element.tag == "math" else element
