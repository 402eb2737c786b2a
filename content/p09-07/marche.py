"""Une marche plus haute laisse passer moins de chance, et moins de vrais progrès aussi."""

import numpy as np

from labo import Chart, Readout, View, choice, explore, handle, number
from stats.judging.wear import luck, passes

TRIES, GAIN = 100, 0.03
STEPS = np.arange(0.5, 6.1, 0.5)  # en points


def curves(n: int) -> tuple[list[float], list[float]]:
    """Pour chaque marche, la chance accumulée et la part des vrais gains gardés."""
    counts = [round(each * n / 100) for each in STEPS]
    lucky = [100 * luck(n, TRIES, count) for count in counts]
    return lucky, [100 * passes(n, count, GAIN) for count in counts]


CURVES = {n: curves(n) for n in (200, 400, 1000)}


@explore(
    step=handle("Marche", 0.5, 6, start=0.5, step=0.5),
    n=choice("Questions", list(CURVES)),
)
def ladder(step: float, n: int) -> View:
    lucky, kept = CURVES[n]
    at = int(np.argmin(abs(STEPS - step)))

    above = Chart(
        title="Chance accumulée (points)",
        x_label="Marche (points)",
        x=(0, 6.3),
        y=(-2, 20),
        height=105,
    )
    above.line(STEPS, lucky, role="selection")
    above.vline(step, dashed=True)
    above.handle("step", y=lucky[at], role="selection")
    below = Chart(
        title="Vrais gains de 3 points gardés (%)",
        x_label="Marche (points)",
        x=(0, 6.3),
        y=(0, 105),
        height=105,
    )
    below.line(STEPS, kept, role="fresh")
    below.vline(step, dashed=True)
    below.dots(step, kept[at], role="fresh")
    readouts = [
        Readout("step", "Marche", step, 1, "pt"),
        Readout("luck", "Chance", round(lucky[at], 1), 1, "pt", "selection"),
        Readout("kept", "Gains gardés", round(kept[at]), 0, "%", "fresh"),
    ]
    alt = f"Il reste {number(lucky[at], 1)} points de chance, pour une marche de {number(step, 1)}."
    return View(above, below, readouts=readouts, alt=alt)
