# expect: correct
# The student's own Perceptron class has a fit method and prints progress.
import numpy as np

class Perceptron:
    def predict(self, x):
        return 1 if self.w.dot(x) > 0 else -1

    def fit(self, X, y):
        self.w, self.steps = np.zeros(len(X[0])), 0
        while any(self.predict(x) != t for x, t in zip(X, y)):
            for x, t in zip(X, y):
                if self.predict(x) != t:
                    self.w += t * x
                    self.steps += 1
        print("converged after", self.steps)
        return self

def pla_cyclic(X, y):
    model = Perceptron().fit(X, y)
    return model.w, model.steps
