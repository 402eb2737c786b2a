"""A course as frozen values: what the dialect reads and the renderer writes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from markupsafe import Markup

if TYPE_CHECKING:
    from labo.controls.domains import Domain
    from labo.desk import Drawn

from fiches.problems import Problem
from fiches.tree import Html


@dataclass(frozen=True)
class Prose:
    """One top-level element: a paragraph, list, table, formula, code block or sub-heading."""

    html: Html


@dataclass(frozen=True)
class Snippet(Prose):
    """A block of Python that the reader can run. Outside its fiche, it is only shown."""

    anchor: str
    source: str
    path: Path  # of its fiche
    line: int  # of its opening fence

    @property
    def fingerprint(self) -> str:
        """Stored with an edit, to tell whether the original has changed since."""
        return sha256(self.source.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Callout:
    kind: str  # a key of KINDS, in dialect/shape/callouts.py
    title: Html
    blocks: tuple[Block, ...]
    number: int | None = None  # of a hypothesis: H1, H2…
    anchor: str | None = None


@dataclass(frozen=True)
class FigureCall:
    name: str
    path: Path
    caption: Html
    number: int
    line: int

    @property
    def anchor(self) -> str:
        return f"figure-{self.name}"


@dataclass(frozen=True)
class Question:
    anchor: str
    prompt: Html
    answer: tuple[Block, ...]
    line: int
    step: str | None = None  # an anchor in the step that teaches it, if the author names one


@dataclass(frozen=True)
class Chain:
    questions: tuple[Question, ...]


@dataclass(frozen=True)
class Option:
    label: Html
    reply: Html  # why it is tempting, or why it is right
    right: bool
    former: tuple[Html, ...] = ()  # its earlier labels, under which readers may have stored it


@dataclass(frozen=True)
class Quantity:
    value: float
    within: float
    unit: str
    written: str  # with its unit


@dataclass(frozen=True)
class Mistake:
    value: float
    reply: tuple[Block, ...]


@dataclass(frozen=True)
class Bet:
    """It has `options`, or else an `answer` to be guessed on the `axis` with that title."""

    anchor: str
    prompt: Html
    statement: tuple[Block, ...]
    options: tuple[Option, ...]
    answer: Quantity | None
    axis: str | None
    solution: tuple[Block, ...]
    line: int


@dataclass(frozen=True)
class Exercise:
    """It has `options`, an `answer`, or the `path` of a Python file, which gives a `Task`."""

    anchor: str
    number: int
    prompt: Html
    statement: tuple[Block, ...]
    options: tuple[Option, ...]
    answer: Quantity | None
    mistakes: tuple[Mistake, ...]
    path: Path | None
    hints: tuple[tuple[Block, ...], ...]
    solution: tuple[Block, ...]
    line: int


Block = Prose | Callout | FigureCall | Chain | Bet | Exercise


@dataclass(frozen=True)
class Step:
    """A `##` section. `number` is None if it is unnumbered."""

    anchor: str
    number: int | None
    title: Html
    tags: tuple[str, ...]
    blocks: tuple[Block, ...]
    line: int


@dataclass(frozen=True)
class Reference:
    """A link to a fiche, or to an anchor in one.

    The HTML holds `<a data-ref="N">label</a>` in its place, N being its index in
    `Fiche.references`. The renderer fills in the address, and the label if it is empty.
    """

    fiche: str
    anchor: str | None
    line: int
    settings: tuple[tuple[str, str], ...] = ()  # of figures: ("course.k", "2")


@dataclass(frozen=True)
class Claim:
    """A number as the author typed it, and the calculation it says it equals."""

    typed: str
    expression: str
    line: int


@dataclass(frozen=True)
class Term:
    """An entry of the glossary. `step` is the anchor of the step that defines it, if any."""

    name: str
    english: tuple[str, ...]
    others: tuple[str, ...]  # its other names and spellings
    definition: Html
    step: str | None
    line: int


@dataclass(frozen=True)
class Former:
    """Where the part whose anchor is `now` used to be."""

    fiche: str
    anchor: str
    now: str
    line: int


class Holder(NamedTuple):
    """A part under whose anchor readers store their work."""

    kind: str  # step, question, exercise, bet or figure
    line: int


@dataclass(frozen=True)
class Fiche:
    id: str
    path: Path
    title: str
    kind: str | None
    summary: str
    requires: tuple[Reference, ...]
    tags: tuple[str, ...]
    opening: tuple[Block, ...]
    steps: tuple[Step, ...]
    footnotes: Html
    anchors: Mapping[str, Step | None]  # each anchor of the page, and the step that holds it
    references: tuple[Reference, ...]
    claims: tuple[Claim, ...]
    attachments: Mapping[str, Path]  # images and linked files, by path relative to the page
    assumed: tuple[Reference, ...] = ()  # the references in its [!acquis] callouts
    terms: tuple[Term, ...] = ()
    draft: bool = False
    thumbnail: tuple[str, int] | None = None  # the figure's file and the line that names it
    formerly: tuple[tuple[str, int], ...] = ()  # its earlier ids and their lines, the oldest first
    formers: tuple[Former, ...] = ()

    @property
    def is_workshop(self) -> bool:
        return self.kind == "atelier"

    @cached_property
    def figures(self) -> list[FigureCall]:
        return [block for block in self._blocks if isinstance(block, FigureCall)]

    @cached_property
    def snippets(self) -> list[Snippet]:
        return [block for block in self._blocks if isinstance(block, Snippet)]

    @cached_property
    def questions(self) -> list[Question]:
        chains = (block for block in self._blocks if isinstance(block, Chain))
        return [question for chain in chains for question in chain.questions]

    @cached_property
    def exercises(self) -> list[Exercise]:
        return [block for block in self._blocks if isinstance(block, Exercise)]

    @cached_property
    def bets(self) -> list[tuple[Bet, FigureCall | None]]:
        """Each bet, with the next figure of its step or, if it ends a step, of the next one."""
        sections = [self.opening, *(step.blocks for step in self.steps), ()]
        found = []
        for section, following in pairwise(sections):
            for index, block in enumerate(section):
                if isinstance(block, Bet):
                    later = walk(section[index + 1 :] or following)
                    ahead = next((x for x in later if isinstance(x, FigureCall | Bet)), None)
                    found.append((block, ahead if isinstance(ahead, FigureCall) else None))
        return found

    @cached_property
    def _blocks(self) -> list[Block]:
        return [*walk(self.opening), *(block for step in self.steps for block in walk(step.blocks))]


def walk(blocks: tuple[Block, ...]) -> Iterator[Block]:
    """Every block, however deep, in reading order."""
    for block in blocks:
        yield block
        if isinstance(block, Callout):
            yield from walk(block.blocks)
        elif isinstance(block, Chain):
            for question in block.questions:
                yield from walk(question.answer)


def prose_of(blocks: tuple[Block, ...]) -> Html:
    """All the text that these blocks show at first, and their questions' answers."""
    pieces: list[Html] = []
    for block in walk(blocks):
        match block:
            case Prose():
                pieces.append(block.html)
            case Callout():
                pieces.append(block.title)
            case FigureCall():
                pieces.append(block.caption)
            case Bet() | Exercise():
                pieces.append(block.prompt)
            case Chain():
                pieces += (question.prompt for question in block.questions)
    return Html("", tuple(each for piece in pieces for each in (piece, " ")))


@dataclass(frozen=True)
class Poster:
    """A figure after its run at build: what the page shows, and what the browser needs."""

    controls: Markup
    drawing: Markup
    readouts: Markup
    alt: str
    source: str
    # The course's own modules that it imports, by import path: "stats/maxima.py", "points.py".
    modules: Mapping[str, str]
    # The PyPI requirements of its PEP 723 header.
    packages: tuple[str, ...] = ()
    # The files that it and its modules read, by their path among the modules.
    data: Mapping[str, bytes] = field(default_factory=dict)
    controls_first: bool = False
    charts: tuple[Drawn, ...] = ()
    settings: Markup = field(default_factory=Markup)  # in words, for paper
    link: Mapping[str, str] = field(default_factory=dict)  # the same, by name
    domains: Mapping[str, Domain] = field(default_factory=dict)  # what a link may give each
    spellings: Mapping[str, object] = field(default_factory=dict)  # see `Session.spellings`


@dataclass(frozen=True)
class Task:
    """An exercise's Python file after its proof: code to write, or a first drawn `statement`."""

    starter: str
    solution: str
    statement: Mapping[str, Any] | None
    source: str
    modules: Mapping[str, str]
    packages: tuple[str, ...]
    data: Mapping[str, bytes] = field(default_factory=dict)
    name: str = ""  # of the function to write


@dataclass(frozen=True)
class Script:
    """A fiche's snippets after their run."""

    printed: Mapping[str, str]  # by anchor
    modules: Mapping[str, str]
    packages: tuple[str, ...]
    data: Mapping[str, bytes]
    source = ""  # The page has it, block by block.


@dataclass(frozen=True)
class Part:
    """A part of the course, or a path through it."""

    title: str
    fiches: tuple[str, ...]
    description: str = ""


@dataclass(frozen=True)
class Purpose:
    """What a reader may come for. It leads to a fiche, or else to the test, aimed at any path."""

    title: str
    description: str = ""
    fiche: str = ""
    path: str = ""  # its title


@dataclass(frozen=True)
class Course:
    folder: Path
    title: str
    description: str
    url: str | None  # the public address, with its final slash
    parts: tuple[Part, ...]  # every fiche is in exactly one; a part may have no title
    planned: Mapping[str, str]
    fiches: Mapping[str, Fiche]  # in reading order
    posters: Mapping[Path, Poster]  # by FigureCall.path
    showcase: FigureCall | None = None  # the figure of the home page
    scipy: str | None = None  # a mirror of Pyodide's distribution, or a wheel in the folder
    id: str | None = None  # names the course in Anki, whatever its title and address become
    packages: tuple[str, ...] = ()  # shown to readers, even if no figure imports them
    paths: tuple[Part, ...] = ()  # by goal
    purposes: tuple[Purpose, ...] = ()
    left_out: tuple[str, ...] = ()  # the drafts, outside the preview
    removed: tuple[str, ...] = ()  # fiches and anchors that are gone for good
    warnings: tuple[Problem, ...] = ()
    tasks: Mapping[Path, Task] = field(default_factory=dict)  # by Exercise.path
    scripts: Mapping[Path, Script] = field(default_factory=dict)  # by Fiche.path

    @cached_property
    def programs(self) -> Mapping[Path, Poster | Task | Script]:
        """Every file that a reader's browser may run."""
        return {**self.posters, **self.tasks, **self.scripts}
