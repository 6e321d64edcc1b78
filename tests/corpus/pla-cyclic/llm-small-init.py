# expect: wrong-start
# Tiny random initial weights.
import numpy as np


def pla_cyclic(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, int]:
    """Train a perceptron by cycling through the samples."""
    n_samples, n_features = X.shape
    weights = np.random.default_rng(42).normal(0.0, 0.01, n_features)
    updates = 0
    converged = False
    while not converged:
        converged = True
        for sample, label in zip(X, y):
            if label * np.dot(weights, sample) <= 0:
                weights += label * sample
                updates += 1
                converged = False
    return weights, updates
