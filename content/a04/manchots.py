"""Un arbre de plus en plus profond reconnaît trois espèces de manchots à leur bec."""

import numpy as np

from labo import Chart, Readout, View, category, explore, percent, steps
from pousser import pousser
from predire import predire
from stats.datasets import penguins

BILLS = np.column_stack([penguins.bill_length, penguins.bill_depth])
# Les lignes alternent souvent mâles et femelles : on les prend deux par deux.
SEEN = np.arange(len(BILLS)) % 4 < 2
X, Y = BILLS[SEEN], penguins.species[SEEN]
DEEPEST = 7
TREES = [pousser(X.copy(), Y.copy(), depth) for depth in range(DEEPEST + 1)]
RIGHT = np.array([predire(tree, BILLS) == penguins.species for tree in TREES])

GRID = np.meshgrid(np.linspace(31, 61, 120), np.linspace(12.5, 22, 80))
PLACES = np.column_stack([each.ravel() for each in GRID])


@explore(depth=steps("Étages", DEEPEST, start=2, pace=1.2, step="Un étage"))
def territories(depth: int) -> View:
    cloud = Chart(
        x=(31, 61),
        y=(12.5, 22),
        height=170,
        grow=1.5,
        x_label="Longueur du bec (mm)",
        y_label="Épaisseur (mm)",
    )
    cloud.legend({name: category(at) for at, name in enumerate(penguins.SPECIES)})
    cloud.regions(*GRID, predire(TREES[depth], PLACES).reshape(GRID[0].shape))
    cloud.dots(*X.T, role=category(Y), size=2.5, tips=False)
    seen, fresh = (RIGHT[: depth + 1, rows].mean(axis=1) for rows in (SEEN, ~SEEN))
    curve = Chart(
        x=(0, DEEPEST), y=(40, 100), x_label="Étages", y_label="Accuracy (%)", height=90, grow=2.8
    )
    curve.legend({"entraînement": "selection", "lignes neuves": "fresh"}, shape="line")
    curve.line(range(depth + 1), 100 * seen, role="selection")
    curve.line(range(depth + 1), 100 * fresh, role="fresh")
    curve.dots(depth, [100 * seen[-1], 100 * fresh[-1]], role=["selection", "fresh"], size=3)
    readouts = [
        Readout("seen", "Entraînement", seen[-1], 1, "%", "selection", 100),
        Readout("fresh", "Lignes neuves", fresh[-1], 1, "%", "fresh", 100),
    ]
    alt = f"Avec {depth} étages, l'arbre reconnaît {percent(fresh[-1])} des manchots neufs."
    return View(cloud, curve, readouts=readouts, alt=alt)
