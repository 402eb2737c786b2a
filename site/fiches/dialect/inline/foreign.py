"""Other tools' markup, which is shown as it is typed. Only a warning, since that may be meant."""

import re

from fiches.dialect.base.page import Page
from fiches.dialect.base.tree import Node

_FOREIGN = {
    r"\\(?:cite[a-z]*|footcite|autocite)\b|\[-?@\w[^\]\n]{0,99}\]|【\d[^】\n]{0,99}】"
    r"|:contentReference|\ue200?cite\ue202?turn\d": "Cite with a link or a footnote[^1].",
    r"(?<![\w@])@(?:fig|tbl|eq|sec|thm)[-:][\w-]+": "Refer to a step or a figure with [[#ancre]].",
    r"(?<![\w:.\\])\\[a-zA-Z]{2,}+(?![\\.]\w)|\\[a-zA-Z]++(?=\{)": (
        "TeX is read only in a formula: put it between $ signs, or write it in Markdown."
    ),
    r"^(?::::|\?\?\?\+? \w|=== \"|\.\. [\w-]+::)[^\n\0]{0,30}": (
        "Callouts are written > [!note] Title, then > text."
    ),
    r"\{\{[<%] ?/?[\w-]+|\{%-? ?[a-z]+|\{[a-z:]{2,}\}(?=\0)|^--8<--|^\[(?i:toc)\]$"
    r"|\{: ?[.#\w][^{}\n]{0,99}\}|\{ ?\.[a-z][^{}\n]{0,99}\}|\{ ?(?:width|height)=[^{}\n]{0,99}\}"
    r"|<(?:iframe|video|audio|script|style|svg|object|embed)\b": (
        "It belongs to another tool: remove it, or put it in `backticks`."
    ),
    r"\]\([^()\s]{1,300}\.(?:png|jpe?g|gif|svg|webp) [^()\n]{1,99}\)": (
        "Write an image's size as ![…](image.png){width=300}."
    ),
    r"[a-z][Ž\x8f\x90]": "It may be an accent in an old Mac encoding. Save the file as UTF-8.",
}
_FOREIGN_MARK = re.compile("|".join(f"({pattern})" for pattern in _FOREIGN), re.MULTILINE)
# Each branch starts with a plain character, so the search skips all the others.
_MAY_BE_FOREIGN = re.compile(r"\\|@|【|\{|<|Ž|\x8f|\x90|\]\(|::|\?\?|==|\[|:content|turn\d")


def warn_of_foreign_marks(block: Node, markdown: str, page: Page) -> None:
    """Once for each kind. In `markdown`, code, formulas and comments are blanked out."""
    if not _MAY_BE_FOREIGN.search(markdown):
        return
    first = {mark.lastindex or 1: mark for mark in reversed([*_FOREIGN_MARK.finditer(markdown)])}
    for kind, mark in first.items():
        page.warn(
            block.line + markdown.count("\n", 0, mark.start()),
            f"“{mark[0].replace(chr(0), '…')}” is shown as it is typed. "
            + list(_FOREIGN.values())[kind - 1],
        )
