# problem: winnow
# wrong: updates-inactive-features | w * self.alpha if v else w | w * self.alpha
class Winnow:
    def __init__(self, num_features, alpha=2.0, theta=None):
        self.weights = [1.0] * num_features
        self.alpha = alpha
        self.theta = theta if theta is not None else num_features
    def predict(self, x):
        return 1 if sum(w * v for w, v in zip(self.weights, x)) >= self.theta else 0
    def promote(self, x):
        self.weights = [w * self.alpha if v else w for w, v in zip(self.weights, x)]
    def demote(self, x):
        self.weights = [w / self.alpha if v else w for w, v in zip(self.weights, x)]
    def train(self, samples, labels, epochs=10):
        for _ in range(epochs):
            for x, t in zip(samples, labels):
                p = self.predict(x)
                if p == 0 and t == 1: self.promote(x)
                elif p == 1 and t == 0: self.demote(x)
