# problem: winnow
# wrong: wrong-threshold | > self.threshold | > self.threshold / 2
class Winnow:
    def __init__(self, num_features, alpha=2.0, threshold=0.5):
        self.weights = [1.0] * num_features
        self.alpha = alpha
        self.threshold = threshold

    def predict(self, x):
        return int(sum(w * v for w, v in zip(self.weights, x)) > self.threshold)

    def update(self, x, y):
        for i in range(len(x)):
            if x[i] == 1:
                self.weights[i] *= self.alpha if y == 1 else 1 / self.alpha

    def train(self, data, epochs=10):
        for _ in range(epochs):
            clean = True
            for row in data:
                if self.predict(row[:-1]) != row[-1]:
                    self.update(row[:-1], row[-1])
                    clean = False
            if clean:
                break
