"""Predictions and the true answer: a metric makes scores of them."""

from functools import lru_cache
from unicodedata import normalize

import numpy as np

from monsweep.errors import Unusable
from monsweep.french import number, shortened
from monsweep.reading import values
from monsweep.reading.cells import is_blank, score
from monsweep.reading.state import Reading
from monsweep.reading.table import Column
from monsweep.results import Array

METRICS = {"accuracy": "accuracy", "auc": "AUC", "log-loss": "log loss", "brier": "Brier"}
METRICS |= {"squared-error": "erreur quadratique", "absolute-error": "erreur absolue"}
TINY = 1e-15  # A probability of 0 would have an infinite log loss.


def may_predict(column: Column, label: Column) -> bool:
    if column.is_numeric and (label.is_numeric or len(label.sample) == 2):
        return column.is_share or not label.is_marks or not column.is_whole
    known = set(map(_class, label.sample))
    shared = sum(times for text, times in column.sample.items() if _class(text) in known)
    return shared > column.sample.total() / 4


def scored(reading: Reading, label: Column, columns: list[Column]) -> tuple[str, Array, Array]:
    """The metric, the true answers and the scores. For the AUC, predictions go on as they are."""
    hard = all(not column.is_numeric or column.is_whole for column in columns)
    metric = _metric(reading, label, columns, hard)
    if hard and metric == "accuracy":
        truth, *others = (_classes(reading, column, label) for column in (label, *columns))
        guesses = np.column_stack(others)
    else:
        guesses = values.read(reading, columns)
        amounts = metric.endswith("error") or label.is_marks
        truth = values.read(reading, [label])[:, 0] if amounts else _positives(reading, label)
    beside = truth[:, None]
    if metric == "accuracy":
        found = 1.0 * ((guesses if hard else guesses >= 0.5) == beside)
    elif metric == "log-loss":
        found = -np.log(np.where(beside, guesses, 1 - guesses).clip(TINY, 1))
    else:
        power = 1 if metric == "absolute-error" else 2
        found = guesses if metric == "auc" else np.abs(guesses - beside) ** power
    return metric, truth, np.where(np.isnan(guesses + beside), np.nan, found)


def _metric(reading: Reading, label: Column, columns: list[Column], hard: bool) -> str:
    classes = len({_class(text) for text in label.coded[0] if not is_blank(text)}) or label.size
    numeric = all(column.is_numeric for column in columns)
    offered = ["accuracy"] * hard
    if classes == 2 and numeric and (label.is_numeric or not hard):
        offered += list(METRICS)[:4] if all(column.is_share for column in columns) else ["auc"]
    offered += list(METRICS)[4:] * (label.is_numeric and numeric)
    summed = not hard and np.allclose(sum(column.numbers for column in columns), 1, atol=0.011)
    if not offered or summed:
        raise Unusable(
            f"Ces colonnes ne sont pas des prédictions de {label.title}, une par config. Si ce "
            "sont les probabilités des classes, garde celle de la classe 1, ou la classe prédite."
        )
    plain = hard and (not label.is_numeric or classes <= 2)  # Whole numbers may also be amounts.
    likely = plain or (hard and label.is_whole and 10 * classes <= label.size)
    options = {m: METRICS[m] + " au seuil 0,5" * (m == "accuracy" and not hard) for m in offered}
    question = f"Ces colonnes prédisent {label.title}. Avec quelle métrique les juger ?"
    key = f"metric {label.index} {hard}"
    return reading.needed(reading.choose(key, question, options, "accuracy" * likely, plain))


def _classes(reading: Reading, column: Column, label: Column) -> Array:
    """A number for each class, and −1 for a text that is none. « None » may be a class."""
    ranks = {_class(text): rank for rank, text in enumerate(label.coded[0])}
    texts, codes = column.coded
    blank = set(filter(is_blank, texts)) if label.is_numeric else {"", "nan"}
    known = [np.nan if text in blank else ranks.get(_class(text), -1) for text in texts]
    if not any(rank >= 0 for rank in known):
        raise Unusable(f"{column.title} n'a aucune valeur en commun avec {label.title}.")
    found = np.array(known, float)[codes[reading.rows]]
    if count := int((found == -1).sum()):
        reading.notes.append(f"{column.title} prédit {number(count)} fois une classe inconnue.")
    return found


def _positives(reading: Reading, label: Column) -> Array:
    texts, codes = label.coded
    options = {text: shortened(text) for text in texts if not is_blank(text)}
    if len({*map(_class, options)}) != 2:
        raise Unusable(f"Cette métrique demande deux classes, et {label.title} en a davantage.")
    question = f"De quelle valeur de {label.title} ces colonnes donnent-elles la probabilité ?"
    positive = _class(reading.needed(reading.choose(f"positive {label.index}", question, options)))
    known = [np.nan if is_blank(text) else _class(text) == positive for text in texts]
    return np.array(known, float)[codes[reading.rows]]


@lru_cache(maxsize=1024)  # Each column asks again about the label's classes.
def _class(text: str) -> float | str:
    """« 1 » and « 1.0 » are one class, and so are « Chat. » and « chat »."""
    text = normalize("NFKC", text).rstrip(".")
    return text.casefold() if np.isnan(found := score(text)) else found
