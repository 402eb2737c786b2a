"""La loi normale centrée réduite, pour un nombre ou pour un tableau."""

import math
from collections.abc import Callable, Sequence
from typing import overload

import numpy as np
from numpy.typing import NDArray

from stats import Array

Many = Sequence[float] | NDArray[np.floating] | NDArray[np.integer]


class Elementwise:
    """Étend aux tableaux une fonction écrite pour un seul nombre."""

    def __init__(self, function: Callable[[float], float]) -> None:
        self.function = function
        self.__doc__ = function.__doc__

    @overload
    def __call__(self, x: float) -> float: ...
    @overload
    def __call__(self, x: Many) -> Array: ...
    def __call__(self, x: float | Many) -> float | Array:
        values = np.asarray(x, dtype=float)
        if values.ndim == 0:
            return self.function(float(values))
        results = map(self.function, values.ravel().tolist())
        return np.fromiter(results, float, values.size).reshape(values.shape)


@Elementwise
def pdf(x: float) -> float:
    """La densité φ(x)."""
    return math.exp(-x * x / 2) / math.sqrt(2 * math.pi)


@Elementwise
def cdf(x: float) -> float:
    """Φ(x), la probabilité de tomber sous x. Pour la queue de droite, prends cdf(-x)."""
    # erfc garde tous ses chiffres loin à gauche, là où 1 + erf s'arrondit à zéro.
    return math.erfc(-x / math.sqrt(2)) / 2


@Elementwise
def quantile(q: float) -> float:
    """Le x tel que Φ(x) = q. Il est infini pour q = 0 et q = 1."""
    if not 0 <= q <= 1:
        raise ValueError(f"Une probabilité est entre 0 et 1, pas {q}.")
    if q in (0, 1):
        return math.copysign(math.inf, q - 0.5)
    from statistics import NormalDist  # lent à importer, et seule cette fonction s'en sert

    return NormalDist().inv_cdf(q)
