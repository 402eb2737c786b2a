"""Numbers as people write them. static/js/practice/numbers.js reads them alike, in the page.

A *numeral* is one number in plain French writing, as an author must give it. What a reader types
is first brought to that writing, in each way that it can be meant.
"""

import math
import re
import unicodedata
from itertools import product
from typing import NamedTuple

FRACTION = "⟨"  # Marks the start of a fraction, so that 1½ is not read as 11/2.
LONGEST = 200

_DIGITS = r"(?:[1-9][0-9]{0,2}(?: [0-9]{3})+|[0-9]+)(?:[,.](?:(?:[0-9]{3} )+[0-9]{1,3}|[0-9]+))?"
_EXPONENT = r"[-+]?[0-9]{1,3}"
NUMERAL = (
    rf"(?P<sign>[-+]?){FRACTION}?(?:10\^(?P<power>{_EXPONENT})|(?P<digits>{_DIGITS})"
    rf"(?: ?/ ?(?P<divisor>{_DIGITS})|(?P<times>[eE]| ?[×x·⋅*] ?10\^)(?P<exponent>{_EXPONENT}))?)"
)
_SIGNS = str.maketrans("−–‑‐⁄", "----/")

_ABOUT = r"environ|env\.?|à peu près|près de|au moins|au plus|soit|c['’]est|à "
_LEAD = rf"^(?!.*(?: ou | et |!=))(?:.*[=≈≃≥≤]|[^0-9]*:)?(?: ?(?:{_ABOUT}|[~±]|\+/?-))* ?"
_TRAIL = r"(?: ?(?:environ|à peu près|près|au moins|au plus|[.,!]))+$"
_UNIT = r"(?:[a-zà-öø-ÿα-ω%‰€$£°][^0-9]*(?:(?<=[a-z]\^)[0-9])?)?"
_GROUPED = r"[1-9][0-9]{0,2}([.,])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]+)?"
_RUN = r"[0-9.,](?:[0-9.,]|[ '’_](?=[0-9]))*"


class Numeral(NamedTuple):
    """Exactly `numerator / denominator`, and how it was written."""

    numerator: int
    denominator: int
    places: int | None  # The decimals written, before any power of ten. None in a fraction.
    exponent: int

    @property
    def value(self) -> float:
        if abs(self.numerator) >= self.denominator * 10**308:
            return math.inf if self.numerator > 0 else -math.inf
        return self.numerator / self.denominator


class Typed(NamedTuple):
    """What was typed may mean each of `values`, the plainest first: « 1.600 » is 1,6 or 1 600."""

    values: list[float]
    unit: str


def plain(text: str) -> str:
    """With one kind of space, of dash, of power and of fraction."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text
    text = re.sub("[⁺⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda run: "^" + unicodedata.normalize("NFKC", run[0]), text)
    text = re.sub("[¼-¾⅐-⅞]", lambda one: FRACTION + unicodedata.normalize("NFKC", one[0]), text)
    return re.sub(r"\s+", " ", text.translate(_SIGNS))


def numeral(text: str) -> Numeral | None:
    """`−5 000,2`, `4.47`, `161/36`, `1,2 × 10⁻³`. None for anything else."""
    if len(text) > LONGEST or not (match := re.fullmatch(NUMERAL, plain(text).strip())):
        return None
    units, places = _units(match["digits"] or "1")
    divisor, more = _units(match["divisor"] or "1")
    exponent = int(match["power"] or match["exponent"] or 0)
    shift = exponent + more - places
    above, below = units * 10 ** max(shift, 0), divisor * 10 ** max(-shift, 0)
    if not below:
        return None
    sign = -1 if match["sign"] == "-" else 1
    return Numeral(sign * above, below, None if match["divisor"] else places, exponent)


def typed(text: str) -> Typed | None:
    """One number and its unit, in lower case, from such as « n ≈ 1 600 Questions. »"""
    if len(text) > LONGEST:
        return None
    text = plain(re.sub("[\u200b-\u200f\u2060\ufeff]", "", text))
    text = unicodedata.normalize("NFKC", text).lower().strip().replace("plus ou moins", "±")
    text = re.sub(_TRAIL, "", re.sub(_LEAD, "", text))
    text = re.sub(r"÷|(?<=[0-9]) (?:chances? |fois )?sur (?=[0-9])", "/", text.replace("**", "^"))
    text = re.sub(r" ?([-+^]) ?", r"\1", re.sub(r"\^ ?\((-?[0-9]+)\)", r"^\1", text))
    if not (match := re.fullmatch(rf"(.*?[0-9]) ?({_UNIT})", text)):
        return None
    pieces = re.split(f"({_RUN})", match[1])
    if len(pieces) > 7:  # No numeral has more than three runs of digits.
        return None
    ways = [_spellings(piece) if at % 2 else [piece] for at, piece in enumerate(pieces)]
    found = [numeral("".join(way)) for way in product(*ways)]
    values = list(filter(math.isfinite, dict.fromkeys(each.value for each in found if each)))
    return Typed(values, match[2]) if values else None


def _spellings(run: str) -> list[str]:
    """These digits as French writes them, and as they read if another sign groups thousands."""
    french = re.sub("^(?=[.,])", "0", re.sub("['’_]", " ", run))
    grouped = re.fullmatch(_GROUPED, run)
    return [french, run.replace(grouped[1], "")] if grouped else [french]


def _units(digits: str) -> tuple[int, int]:
    whole, _, decimals = digits.replace(" ", "").replace(",", ".").partition(".")
    return int(whole + decimals), len(decimals)
