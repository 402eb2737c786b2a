"""From rows to named columns, without the title above them and the notes below."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from monsweep.errors import Unusable
from monsweep.french import counted, quoted
from monsweep.reading import names
from monsweep.reading.cells import is_number, is_score, score
from monsweep.reading.delimited import Row
from monsweep.reading.table import BATCH, Table


def add_rows(table: Table, rows: Iterator[Row]) -> Iterator[None]:
    """Yields after each batch."""
    start = []
    for row in islice(rows, 40):
        table.check(1, len(row[1]))
        start.append(row)
    if len(start) < 2:
        raise Unusable("Ce tableau est vide : il faut une ligne de noms, puis des résultats.")
    at = _header([cells for _, cells in start], [line for line, _ in start])
    used = [place for _, cells in start[at:] for place in _filled(cells)]
    (line, header), notes = start[at], start[:at]
    left, right = min(used), min(len(header), max(used) + 1)
    _check_names(line, header[left:right], [cells[left:right] for _, cells in start[at + 1 :]])

    def body() -> Iterator[Row]:
        last = start[at][0]
        for line, cells in chain(start[at + 1 :], rows):
            if len(cells) == right - left and cells[-1] and cells != header:  # the usual row
                yield (last := line), cells
                continue
            # A note is a sentence with two of these three traits.
            traits = (line > last + 1) + (len(cells) < right) + (not "".join(cells[1:]).strip())
            if traits > 1 and re.search(r"^[#`]|\S \S", cells[0]) and not _has_numbers(cells):
                notes.append((line, cells) if len(notes) < 9 else notes[0])
                continue
            last = line
            if len(cells) < right or "".join(cells[:left] + cells[right:]).strip():
                raise Unusable(
                    f"La ligne {line} a {counted(len(cells), 'cellule')}, et celle des noms en a "
                    f"{right}. Il manque un séparateur ou un nom, ou une virgule décimale est "
                    "sans guillemets."
                )
            if cells != header or all(map(is_score, cells)):  # Files put end to end keep theirs.
                yield line, cells[left:right]

    kept = body()
    while batch := list(islice(kept, BATCH // (right - left) + 1)):
        table.add(batch, header[left:right])
        yield
    if notes:
        said = quoted(" ".join(notes[0][1]))
        table.notes.append(f"Hors du tableau, {counted(len(notes), 'ligne ignorée')} : {said}.")


def _filled(cells: list[str]) -> list[int]:
    return [place for place, cell in enumerate(cells) if cell.strip()]


def _has_numbers(cells: list[str]) -> bool:
    return any(map(is_number, cells))


def _may_be_names(cells: list[str]) -> bool:
    """Numbers can be names: beside that of an id, or as pandas counts its columns."""
    first = cells[0].strip()
    return not first or names.is_id(first) or names.is_config(first) or cells[:3] == ["0", "1", "2"]


def _header(rows: list[list[str]], lines: list[int]) -> int:
    """The first row that is as long as those below, and names most of their columns."""
    lower = rows[len(rows) // 2 :]
    ((length, _),) = Counter(sorted(map(len, lower), reverse=True)).most_common(1)
    used = {place for cells in lower if len(cells) == length for place in _filled(cells)}
    for at, cells in enumerate(rows[:-1]):
        named = set(_filled(cells))
        if max(named) >= length or not (len(named & used) > len(used) / 2 or named == {max(used)}):
            continue
        below_names = at and len(_filled(rows[at - 1])) > 1
        if below_names and _has_numbers(cells) and not _may_be_names(cells):
            return at - 1  # It does not fit, which `add_rows` will say.
        apart = lines[at + 1] > lines[at] + 1 or len(used) == 1 or len(named) < len(used)
        if not (apart and _has_numbers(rows[-1]) and not _has_numbers(rows[at + 1])):
            return at  # Otherwise it is a title that happens to fit.
    return 0


def _check_names(line: int, header: list[str], body: list[list[str]]) -> None:
    placed = {each for cells in body for each in enumerate(cells[: len(header)])}
    scores = set(filter(is_score, {cell for _, cell in placed}))
    below = {(at, cell) for at, cell in placed if cell in scores}
    above = {(at, header[at]) for at, _ in below}
    below_marks = set(map(score, scores)) <= {0, 1}
    above_marks = {score(cell) for _, cell in above} <= {0, 1}
    alike = all(is_number(cell) or (at, cell) in below for at, cell in above)
    if above and alike and not _may_be_names(header) and (above_marks or not below_marks):
        raise Unusable(
            f"La ligne {line} ressemble à des scores. Ajoute une ligne de noms au-dessus ; si ces "
            "nombres sont des noms, appelle la première colonne « question » ou « config »."
        )
