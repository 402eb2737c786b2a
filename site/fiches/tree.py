"""A piece of a fiche's text. It stays a tree until a template writes it."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Mapping
from html import escape
from typing import NamedTuple

_VOID = {"br", "hr", "img", "input", "wbr"}
_APART = {"p", "li", "td", "th", "div", "br", "pre", "summary", "h1", "h2", "h3", "h4", "h5", "h6"}
_SPACES = re.compile("  +")


class Html(NamedTuple):
    """An element or, with no `tag`, only its content.

    A formula (`math`) or a block of code (`pre`) comes finished from Temml or Pygments: `markup`
    is what is written, and the content is its words. It is a tuple because a build makes, and
    passes between processes, a thousand of them for each fiche.
    """

    tag: str = ""
    content: tuple[Html | str, ...] = ()
    attributes: Mapping[str, str] = {}
    markup: str = ""

    def __bool__(self) -> bool:
        return bool(self.tag or self.content or self.markup)

    def __html__(self) -> str:
        if self.markup:
            return self.markup
        inside = ""
        for piece in self.content:
            inside += escape(piece, False) if isinstance(piece, str) else piece.__html__()
        if not self.tag:
            return inside
        attributes = "".join(map(_attribute, self.attributes.items())) if self.attributes else ""
        opening = f"<{self.tag}{attributes}>"
        return opening if self.tag in _VOID else f"{opening}{inside}</{self.tag}>"

    def __str__(self) -> str:
        return self.__html__()

    @property
    def text(self) -> str:
        """Its words. A formula gives its symbols, in reading order."""
        text = self._words().replace("\n", " ").replace("\t", " ").strip()
        return _SPACES.sub(" ", text) if "  " in text else text

    def _words(self) -> str:
        inside = ""
        for piece in self.content:
            inside += piece if isinstance(piece, str) else piece._words()
        return f" {inside} " if self.tag in _APART else inside

    def find(self, *tags: str) -> list[Html]:
        """The outermost elements with one of these tags."""
        if self.tag in tags:
            return [self]
        found = []
        for piece in self.content:
            if not isinstance(piece, str):
                found += piece.find(*tags)
        return found

    def rewritten(self, change: Callable[[Html], Html], tags: Container[str] = ()) -> Html:
        """With `change` applied to every element, or to those with these tags, innermost first."""
        content: list[Html | str] = []  # A copy, made only if a piece changes.
        for at, piece in enumerate(self.content):
            if not isinstance(piece, str) and (new := piece.rewritten(change, tags)) is not piece:
                content = content or list(self.content)
                content[at] = new
        whole = Html(self.tag, tuple(content), self.attributes, self.markup) if content else self
        return change(whole) if not tags or self.tag in tags else whole

    def setting(self, name: str, value: str) -> Html:
        return Html(self.tag, self.content, {**self.attributes, name: value})


def words(text: str) -> Html:
    return Html("", (text,) if text else ())


def _attribute(pair: tuple[str, str]) -> str:
    name, value = pair[0], escape(pair[1], False).replace('"', "&quot;")
    return f" {name}" if name == value else f' {name}="{value}"'


def unlinked(html: Html) -> Html:
    """For text that is set inside a link, or shown twice: no nested link, no repeated id."""

    def bare(element: Html) -> Html:
        if element.tag == "a":
            return Html("", element.content)
        if "id" not in element.attributes:
            return element
        attributes = {name: value for name, value in element.attributes.items() if name != "id"}
        return Html(element.tag, element.content, attributes, element.markup)

    return html.rewritten(bare)
