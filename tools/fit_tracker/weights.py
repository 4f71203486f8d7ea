"""The starting weights: reading and writing their header, and the regression that fits them."""

from __future__ import annotations

import re
import textwrap
from pathlib import Path

import numpy as np

from .recordings import Floats

HEADER = Path(__file__).resolve().parents[2] / "src/track/habits/starting_weights.h"

PENALTY = 10  # times the sum of the squared weights, against the log loss of all the cases
NEWTON_STEPS = 12


def read_weights() -> Floats:
    """A row for each source of guesses."""
    rows = [re.findall(r"(-?[\d.]+)f", it) for it in re.findall(r"\{([^{}]*)\}", HEADER.read_text(encoding="utf-8"))]
    return np.array(rows, dtype=float)


def header_text(weights: Floats, held_out: list[str]) -> str:
    def braced(row: Floats) -> str:
        return "{" + ", ".join(f"{round(it, 2) + 0:.2f}f" for it in row) + "}"

    names = re.sub(r"[^\w/, .-]", "_", ", ".join(held_out))  # so that none can end the comment
    comment = textwrap.wrap(f"Written by tools/fit_tracker, which held out {names}.", 114)
    lines = [
        "/* " + "\n * ".join(comment) + " */",
        "#pragma once",
        "",
        "/* clang-format off */",
        "#define HN_STARTING_WEIGHTS { \\",
        *(f"    {braced(row)}, \\" for row in weights),
        "}",
        "/* clang-format on */",
    ]
    return "\n".join(lines) + "\n"


def fit_logistic(features: Floats, hits: Floats, counts: Floats) -> Floats:
    """Ridge logistic regression, by Newton's method. `counts` is how much each case counts."""
    weights = np.zeros(features.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-features @ weights))
        gradient = features.T @ (counts * (chances - hits)) + 2 * PENALTY * weights
        hessian = (features.T * (counts * chances * (1 - chances))) @ features + 2 * PENALTY * np.eye(len(weights))
        weights -= np.linalg.solve(hessian, gradient)
    return weights
