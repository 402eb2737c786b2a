"""Named columns of text: what every file becomes, before anything is made of it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, filterfalse, islice
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from monsweep.errors import Unusable
from monsweep.french import number, quoted
from monsweep.reading import cells
from monsweep.results import MOST_QUESTIONS, Array

LIMITS = {"lignes": 2_000_000, "colonnes": 20_000, "cellules": 8_000_000, "octets": 100_000_000}
BATCH = 50_000  # cells that exist as separate strings at one time
Codes = NDArray[np.intp]
Record = Mapping[str, str]


class Column:
    def __init__(self, index: int, name: str) -> None:
        self.index, self.name, self.size = index, name, 0
        self.title = quoted(name) if name else f"la colonne {index + 1}"
        self.files: set[int] = set()  # those that have this column
        self.packs: list[bytes] = []  # Millions of small strings would weigh twenty times more.

    def extend(self, texts: Sequence[str]) -> None:
        if (pack := "\0".join(texts)).count("\0") >= len(texts):
            pack = "\0".join(text.replace("\0", "\ufffd") for text in texts)
        self.packs.append(pack.encode(errors="replace"))
        self.size += len(texts)

    def pad(self, size: int, text: str = "") -> None:
        while self.size < size:
            self.extend([text] * min(BATCH, size - self.size))

    def __iter__(self) -> Iterator[str]:
        return map(str.strip, chain.from_iterable(p.decode().split("\0") for p in self.packs))

    def __getitem__(self, row: int) -> str:
        return next(islice(self, row, None))

    @cached_property
    def sample(self) -> Counter[str]:
        """A few hundred of its filled cells, from all over it."""
        filled = (list(filter(None, pack.split(b"\0"))) for pack in self.packs)
        taken = chain.from_iterable(texts[:: self.size // 300 + 1] for texts in filled)
        found: Counter[str] = Counter()
        for text, times in Counter(taken).items():
            found[text.decode().strip()[:200]] += times
        return Counter({text: times for text, times in found.items() if not cells.is_blank(text)})

    @cached_property
    def is_numeric(self) -> bool:
        """Numbers, perhaps among a word or two that tell of failures."""
        words = [times for text, times in self.sample.items() if not cells.is_score(text)]
        return sum(words) < self.sample.total() * (0.9 if len(words) <= 2 else 0.5)

    @cached_property
    def is_whole(self) -> bool:
        return self.is_numeric and not (self.numbers > np.floor(self.numbers)).any()

    @cached_property
    def is_share(self) -> bool:
        return self.is_numeric and not ((self.numbers < 0) | (self.numbers > 1)).any()

    @property
    def is_marks(self) -> bool:
        return self.is_share and self.is_whole

    @cached_property
    def numbers(self) -> Array:
        """NaN where there is none. Words count only among marks: in losses, « fail » is no 0."""
        found = np.concatenate([_numbers(pack, cells.value) for pack in self.packs])
        if np.isnan(found).any() and np.isin(found[~np.isnan(found)], (0, 1)).all():
            return np.concatenate([_numbers(pack, cells.score) for pack in self.packs])
        return found

    @cached_property
    def coded(self) -> tuple[list[str], Codes]:
        """Its different texts, and each cell's rank among them. No text if they are too many."""
        ranks: dict[str, int] = {}
        known: dict[str, int] = {}
        codes = []
        for texts in (pack.decode().split("\0") for pack in self.packs):
            for text in filterfalse(known.__contains__, texts):
                known[text] = ranks.setdefault(_spelling(text), len(ranks))
            codes.append(np.array(list(map(known.__getitem__, texts)), np.int32))
            if len(known) > MOST_QUESTIONS:
                return [], np.arange(self.size)
        return list(ranks), np.concatenate(codes)

    @property
    def variety(self) -> int:
        return len(self.coded[0]) or self.size


def _spelling(text: str) -> str:
    """« é » is one character or two, and pandas writes 7 as 7.0 in a column that has a hole."""
    text = normalize("NFC", text.strip())
    return text[:-2] if text.endswith(".0") and text[:-2].isdigit() else text


def _numbers(pack: bytes, read: Callable[[str], float]) -> Array:
    if len(set(pack[:200].split(b"\0"))) > 5 and not pack.translate(None, b"-+0123456789.,eE\0"):
        with suppress(ValueError):
            found = np.array(list(map(float, pack.replace(b",", b".").split(b"\0"))))
            return np.where(np.abs(found) <= cells.LARGEST, found, np.nan)
    texts = pack.decode().split("\0")
    known = {text: read(text.strip()) for text in set(texts)}
    return np.array(list(map(known.__getitem__, texts)))


class Table:
    """One or several files, stacked by column name."""

    def __init__(self) -> None:
        self.columns: list[Column] = []
        self.files: list[str] = []
        self.file_column: list[Column] = []  # with several files, the one that names them
        self.file_of, self.lines = np.zeros((2, 0), np.int32)  # where each row comes from
        self.size = self.weight = 0
        self.tool = ""  # the one whose log this was
        self.directions: dict[str, str] = {}  # those that the log gives, by column name
        self.decimal_point = True  # false if « 1.234 » could be over a thousand
        self.notes: list[str] = []
        self.conditions: list[str] = []
        self._named: dict[tuple[str, int], Column] = {}

    def column(self, name: str, repeat: int = 0) -> Column:
        """Made if it is new. `repeat` counts the earlier columns of that name in the same file."""
        if (key := (name.casefold(), repeat)) not in self._named:
            self._named[key] = Column(len(self.columns), name)
            self.columns.append(self._named[key])
            self.check(self.size, len(self.columns))
        return self._named[key]

    def add(self, rows: Iterable[tuple[int, Sequence[str]]], names: Sequence[str]) -> None:
        lines, body = zip(*rows, strict=True)
        seen: Counter[str] = Counter()
        for name, texts in zip(names, zip(*body, strict=True), strict=True):
            name = normalize("NFC", name.strip()).encode(errors="replace").decode()
            column = self.column(name, seen[name.casefold()])
            seen[name.casefold()] += 1
            column.pad(self.size)
            column.extend(texts)
            column.files.add(len(self.files) - 1)
            self.weight += len(column.packs[-1])
        self.size += len(lines)
        self.lines = np.append(self.lines, np.array(lines, np.int32))
        self.file_of = np.append(self.file_of, np.full(len(lines), len(self.files) - 1, np.int32))
        self.check(self.size, len(self.columns))

    def add_records(self, records: Iterable[Record]) -> Iterator[None]:
        """Yields after each batch."""
        batch: list[tuple[int, Record]] = []
        names: dict[str, str] = {}
        for line, record in enumerate(chain(filter(None, records), [{}]), 1):
            batch += [(line, record)] * bool(record)
            names.update(record)
            if batch and (not record or len(batch) * len(names) >= BATCH):
                self.check(len(batch), len(names))
                self.add(((at, [r.get(name, "") for name in names]) for at, r in batch), [*names])
                batch, names = [], {}
                yield

    def by_file(self, name: str, texts: Iterable[str]) -> Column:
        """A new column, with one text for all the rows of each file."""
        column = self.column(name, repeat=-1)
        for text, end in zip(texts, np.bincount(self.file_of).cumsum(), strict=True):
            column.pad(end, text[-200:])
        return column

    def check(self, rows: int, columns: int) -> None:
        for size, unit in zip((rows, columns, rows * columns, self.weight), LIMITS, strict=True):
            if size > LIMITS[unit]:
                raise Unusable(f"Ce tableau dépasse la limite de {number(LIMITS[unit])} {unit}.")

    def named(self, *names: str) -> list[Column]:
        return list(filter(None, (self._named.get((name.casefold(), 0)) for name in names)))

    def place(self, row: int, column: Column | None = None) -> str:
        file = f" de {quoted(self.files[self.file_of[row]])}" * (len(self.files) > 1)
        return f"ligne {self.lines[row]}{file}" + (f", {column.title}" if column else "")
