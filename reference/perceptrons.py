"""The perceptron's variants, from Mining of Massive Datasets, section 12.2, and Lecture 3.

X includes x0, except for `perceptron_threshold`.
"""

import itertools

import numpy as np
from numpy.random import Generator

from reference.pla import pla_cyclic
from reference.scoring import Floats, is_mistake


def perceptron_threshold(
    X: Floats, y: Floats, eta: float, *, sign0: str = "mistake", rng: Generator | None = None
) -> tuple[Floats, float, int]:
    """Learns θ as the weight of a last input of −1.

    From w = 0, a step of η·yx is a step of yx on inputs η times as long, and no sign changes.
    """
    extended = np.column_stack([X, -np.ones(len(X))])
    w, updates = pla_cyclic(eta * extended, y, sign0=sign0, rng=rng)
    return w[:-1], float(w[-1]), updates


def perceptron_margin(X: Floats, y: Floats, gamma: float, eta: float) -> tuple[Floats, int]:
    """The thick separator: cycles until every y·wᵀx is at least γ > 0."""
    w = np.zeros(X.shape[1])
    updates = clear = 0
    for x, label in itertools.cycle(zip(X, y, strict=True)):
        if label * (w @ x) < gamma:
            w = w + eta * label * x
            updates, clear = updates + 1, 0
        elif (clear := clear + 1) == len(X):
            break
    return w, updates


def margin_bound(R: float, rho: float, gamma: float, eta: float) -> float:
    """The most updates that `perceptron_margin` makes.

    Each adds at least ηρ to w along the separator, and at most η²R² + 2ηγ to ‖w‖².
    """
    return (R**2 + 2 * gamma / eta) / rho**2


def perceptron_multiclass(X: Floats, y: Floats, k: int) -> tuple[Floats, int]:
    """One row of W for each class 0…k−1. The highest score wins, and the lowest class a tie."""
    W = np.zeros((k, X.shape[1]))
    updates = correct = 0
    for x, label in itertools.cycle(zip(X, y.astype(int), strict=True)):
        predicted = np.argmax(W @ x)
        if predicted != label:
            W[label] += x
            W[predicted] -= x
            updates, correct = updates + 1, 0
        elif (correct := correct + 1) == len(X):
            break
    return W, updates


def perceptron_online(
    X: Floats, y: Floats, *, sign0: str = "-1", rng: Generator | None = None
) -> tuple[Floats, Floats]:
    """One pass that predicts each label before it learns from it. Returns w and the predictions.

    Where a tie counts as a mistake whatever the label, it predicts 0, which is neither label.
    """
    w = np.zeros(X.shape[1])
    predictions = np.zeros(len(X))
    for n, (x, label) in enumerate(zip(X, y, strict=True)):
        score = w @ x
        if score != 0 or sign0 != "mistake":
            predictions[n] = -1 if is_mistake(score, +1, sign0, rng) else +1
        if predictions[n] != label:
            w = w + label * x
    return w, predictions
