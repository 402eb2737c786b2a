"""From the finished elements to the model's frozen tree."""

import re
from html import unescape
from xml.etree.ElementTree import Element

from fiches.dialect.base.tree import FRAGMENT, RAW, Node
from fiches.tree import Html

_TAG = re.compile("<[^>]*>")


def outer_html(element: Element) -> Html:
    pairs = element.items()
    attributes = {name: value for name, value in sorted(pairs) if name[0] != "_"} if pairs else {}
    if element.tag == RAW and isinstance(element, Node):
        tag = "math" if "data-tex" in attributes else "pre"
        return Html(tag, (unescape(_TAG.sub("", element.source)),), attributes, element.source)
    return Html(element.tag.removeprefix(FRAGMENT), tuple(_content(element)), attributes)


def inner_html(element: Element) -> Html:
    content = _content(element)
    for end, strip in (0, str.lstrip), (-1, str.rstrip):
        while content and isinstance(text := content[end], str):
            content[end] = strip(text, " \n")
            if content[end]:
                break
            del content[end]
    return Html("", tuple(content))


def _content(element: Element) -> list[Html | str]:
    content: list[Html | str] = [element.text] if element.text else []
    for child in element:
        content += _content(child) if child.tag == FRAGMENT else [outer_html(child)]
        if child.tail:
            content.append(child.tail)
    return content
