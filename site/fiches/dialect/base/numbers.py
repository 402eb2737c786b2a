"""A checked number: finding it in the text, and comparing it with a value."""

import math
import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

from labo.text import numerals

LOOK_BACK = 120  # characters before a check in which its number is sought
CHECKED = "\x01"  # stands for an earlier check in the text before a number
THIN = "\u202f"
MINUS = "−"

# A float this close to a half, or to a fraction, is taken to be it: 100 * 0.0285 is 2,85.
_FLOAT_NOISE = Fraction(1, 10**12)
_LAST_NUMBER = re.compile(rf"(?<!\d)(?!⟨){numerals.NUMERAL}$", re.ASCII)
_NOT_FINITE = re.compile("-?(?:nan|inf|infinity)", re.IGNORECASE)
_OPERAND = rf"[\w)\]}}%\ufffc{CHECKED}]"
_TO_LAST_WORD = re.compile(r".*(?=[a-zé]{2})", re.DOTALL)
_SPACES = re.compile(r"\s+")
_LOOSE_SIGN = re.compile(r"(?:^|[=≈(:] ?)([-+]) ?⟨?$")
_GLUED = re.compile(r"(?:\d[\d,.'’]*[,.'’]|(?<![^ (=])[,.]|\d ?⟨)$")
_POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_OPERATOR = re.compile(rf"(?:[_^√]|\\sqrt ?|(?<!{CHECKED})/ ?|\^[-+])$")
_ARGUMENT = r" ?(?:\{ ?(-?\d[\d ,.]*?) ?\}|(\d))"
# Here and below, “⟨” is numerals.FRACTION.
_TEX_TO_PLAIN = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\{([,.+-])\}", r"\1"),
        (r"\\[,;: ]|~|\\thinspace\b", " "),
        (r"\\!|\\(?=[%$])", ""),
        (r"\\times|\\cdot(?!s)", "×"),
        (r"\\(?:math[a-z]{2}|text[a-z]{0,2}|boldsymbol|bm|boxed|underline) ?\{([^{}]*)\}", r"\1"),
        (rf"\\[dtc]?frac{_ARGUMENT}{_ARGUMENT}", r"⟨\1\2/\3\4"),
        (r" ?\^ ?\{ ?([-+]?) ?(\d+) ?\}", r"^\1\2"),
        (r"\\(?:approx|simeq|sim|[lg]eq?|neq?|to|in|q?quad|equiv)(?![a-zA-Z])", "="),
        # Spaces mean nothing in TeX: a sign after an operand subtracts, and any other is a sign.
        (r" *([-+]) *", r"\1"),
    ]
]


class NumberError(ValueError):
    """What precedes a check is not plainly one number. The message says how to mend it."""


def last_number(text: str, tex: bool = False) -> str:
    """The number that ends `text`, in plain writing: `−5 000,2`, `161/36`, `1,2 × 10^-3`."""
    text = text[-LOOK_BACK:]
    if not tex and (words := _TO_LAST_WORD.match(text)):
        text = text[words.end() :]
    plain = _plain(text, tex).rstrip(" %‰€$°" + CHECKED)
    match = _LAST_NUMBER.search(plain)
    if not match:
        raise NumberError(
            "follows no number. Put it right after the digits, before any unit: 2,3{=…} points."
        )
    before, number = plain[: match.start()], match[0].replace("⟨", "")
    if match["sign"] and re.search(f"{_OPERAND}$", before):
        before, number = before + number[0], number[1:]  # A range or a subtraction.
    elif not match["sign"] and (sign := _LOOSE_SIGN.search(before)):
        before, number = "", sign[1] + number
    _refuse_ambiguous(before, number, match)
    return MINUS + number[1:] if number[0] == "-" else number


def _plain(text: str, tex: bool) -> str:
    text = numerals.plain(text)
    if tex:
        for pattern, replacement in _TEX_TO_PLAIN:
            text = pattern.sub(replacement, text)
    return _SPACES.sub(" ", text)


def _refuse_ambiguous(before: str, number: str, match: re.Match[str]) -> None:
    glued = _GLUED.search(before)
    if glued or _POINT_OR_THOUSANDS.fullmatch(match["digits"] or ""):
        typed = (glued[0].replace("⟨", " ") if glued else "") + number
        raise NumberError(
            f"follows “{typed}”, which can be read in several ways. Write decimals after a comma "
            "(0,5), thousands with a space (1 234), and a space between the numbers of a list."
        )
    if _OPERATOR.search(before):
        raise NumberError(
            f"follows “{number}”, which is only a part of an expression. "
            "Write the expression's value, and put the check after that."
        )
    if not numerals.numeral(number):
        raise NumberError(f"follows “{number}”, which divides by zero. Correct the fraction.")


def disagreement(typed: str, value: Any) -> str | None:
    """`value` written as precisely as `typed` is, or None if `typed` is right.

    Halves round away from zero. A fraction must be exact. Raises TypeError if `value` is not one
    real number, and NumberError if `typed` is not.
    """
    written = last_number(typed, tex="\\" in typed or "{" in typed)
    read = numerals.numeral(written)
    assert read
    if not isinstance(value, str | int | Fraction) and _NOT_FINITE.fullmatch(str(value)):
        return str(value)
    truth, noise = _as_fraction(value)
    claimed, places = Fraction(read.numerator, read.denominator), read.places
    if places is None:
        return None if abs(claimed - truth) <= noise * abs(truth) else _as_ratio(truth, noise)
    last_digit = Fraction(10) ** (read.exponent - places)
    units = _round(truth / last_digit, noise)
    if units * last_digit == claimed:
        return None
    if times := re.search(r"[eE]| ?[×x·⋅*] ?10\^|(\^)", written):
        return _as_scientific(truth, places, noise, " × 10^" if times[1] else times[0])
    plus = "+" if written[0] == "+" and units > 0 else ""
    return plus + _as_decimal(units, places, grouped=" " in written or abs(truth) >= 10_000)


def scale_hint(typed: str, value: Any) -> str:
    """A sentence with a leading space if `typed` is `value` as a percentage, or else nothing."""
    if disagreement(typed, 100 * value) is None:
        return " If it is a percentage, multiply by 100 in the check: {=100*…}."
    return ""


def _as_fraction(value: Any) -> tuple[Fraction, Fraction]:
    """The value, and the relative error that its type may hide."""
    if getattr(value, "shape", None) == ():
        value = value[()]
        if value.dtype.kind == "f":
            # Through its shortest decimal form, so that a 32-bit 0.285 is still a half.
            return Fraction(str(value)), _FLOAT_NOISE if value.itemsize > 4 else Fraction(1, 10**7)
        value = value.item()
    if isinstance(value, bool) or not isinstance(value, int | float | Fraction | Decimal):
        raise TypeError(f"a number is needed, not {type(value).__name__}")
    return Fraction(value), _FLOAT_NOISE if isinstance(value, float) else Fraction(0)


def _round(value: Fraction, noise: Fraction) -> int:
    nudge = min(abs(value) * noise, Fraction(1, 1000))
    size = math.floor(abs(value) + nudge + Fraction(1, 2))
    return -size if value < 0 else size


def _as_decimal(units: int, places: int, grouped: bool = False) -> str:
    whole, rest = divmod(abs(units), 10**places)
    text = f"{whole:,}".replace(",", " " if grouped else "")
    return (MINUS if units < 0 else "") + text + (f",{rest:0{places}}" if places else "")


def _as_ratio(truth: Fraction, noise: Fraction) -> str:
    near = truth.limit_denominator(10_000) if noise else truth
    if abs(near - truth) <= noise * abs(truth):
        return str(near).replace("-", MINUS)
    if abs(truth) < Fraction(1, 1000):
        return _as_scientific(truth, 3, noise, " × 10^")
    return _as_decimal(_round(truth * 10**6, noise), 6)


def _as_scientific(truth: Fraction, places: int, noise: Fraction, times: str) -> str:
    if not truth:
        return "0"
    exponent = (Decimal(truth.numerator) / truth.denominator).adjusted()
    units = _round(truth / Fraction(10) ** (exponent - places), noise)
    if abs(units) == 10 ** (places + 1):
        units, exponent = units // 10, exponent + 1
    return f"{_as_decimal(units, places)}{times}{exponent}"
