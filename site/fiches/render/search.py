"""What the search box looks through. static/js/search/engine.js describes a row."""

import json
import re
from collections.abc import Iterator

from fiches.dialect.shape.callouts import KINDS
from fiches.model import Block, Callout, Course, Fiche, prose_of
from fiches.render.links import Links, address
from fiches.tree import Html, words
from labo.text.typography import typeset

_STACKED = re.compile(r"<m(?:frac|sup|sub|sqrt|root|table|over|under)")
# Bold also stresses numbers and whole sentences.
_TERM = re.compile(r"(?!\d)[^\s.:!?…]+(?: [^\s.:!?…]+){0,4}")

_Row = tuple[str, str, str, str, list[str], list[list[str]]]


def search_entries(course: Course) -> bytes:
    rows = [row for fiche in course.fiches.values() for row in _rows(course, fiche)]
    return json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode()


def _rows(course: Course, fiche: Fiche) -> Iterator[_Row]:
    """One for the fiche's opening, then one for each step."""
    links = Links(course, "", fiche.id)

    def readable(element: Html) -> Html:
        if index := element.attributes.get("data-ref"):
            return links.link(fiche.references[int(index)], Html("", element.content))
        # Read in a row, the symbols of a fraction or a power would show a wrong formula.
        return words("…") if element.tag == "math" and _STACKED.search(element.markup) else element

    def text(blocks: tuple[Block, ...]) -> str:
        return prose_of(blocks).rewritten(readable, ("a", "math")).text

    def stressed(blocks: tuple[Block, ...]) -> list[str]:
        bold = prose_of(tuple(filter(_may_define, blocks))).find("strong")
        terms = dict.fromkeys(each.rewritten(readable).text for each in bold)
        return [term for term in terms if _TERM.fullmatch(term)]

    def defined(step: str | None) -> list[list[str]]:
        return [[t.name, *t.english, *t.others] for t in fiche.terms if t.step == step]

    opening = f"{fiche.summary} {text(fiche.opening)}".strip()
    part = typeset(next(each.title for each in course.parts if fiche.id in each.fiches))
    yield address(fiche.id), part, fiche.title, opening, stressed(fiche.opening), defined(None)
    for step in fiche.steps:
        place = f"{fiche.title} · pas\u00a0{step.number}" if step.number else fiche.title
        title = links.resolve(step.title, fiche).text
        names = stressed(step.blocks), defined(step.anchor)
        yield address(fiche.id, step.anchor), place, title, text(step.blocks), *names


def _may_define(block: Block) -> bool:
    return not (isinstance(block, Callout) and KINDS[block.kind].reminds)
