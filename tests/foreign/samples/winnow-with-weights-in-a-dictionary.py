# problem: winnow
# wrong: wrong-threshold | len(self.weights) | len(self.weights) / 2
class Model:
    def __init__(self, examples, labels, epochs=1, alpha=1.1):
        self.weights = {word: 1.0 for example in examples for word in example.keys()}
        for _ in range(epochs):
            for example, label in zip(examples, labels):
                if self.guess(example) != label:
                    for word, value in example.items():
                        self.weights[word] *= alpha ** (label * value)

    def guess(self, example):
        total = sum(self.weights[word] * value for word, value in example.items())
        return 1 if total > len(self.weights) else -1
