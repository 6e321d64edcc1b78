# expect: not-this-algorithm
# Calls SGDClassifier with the perceptron loss.
from sklearn.linear_model import SGDClassifier

def pla_shuffled(X, y, rng):
    m = SGDClassifier(loss="perceptron", penalty=None, learning_rate="constant", eta0=1,
                      fit_intercept=False, random_state=int(rng.integers(10**6)))
    m.fit(X, y)
    return m.coef_.ravel(), int(m.t_)
