# problem: pla-cyclic
# notes: hard-coded-shape
# wrong: count-off-by-one | return count | return count + 1
import numpy


class NaiveCyclePLA(object):
    def __init__(self, dimension, count):
        self.__dimension = dimension
        self.__count = count

    def train_matrix(self, path):
        x_train = numpy.zeros((self.__count, self.__dimension))
        y_train = numpy.zeros((self.__count, 1))
        row = 0
        for line in open(path):
            features, label = line.split("\t")
            x_train[row, :] = [1] + [float(part) for part in features.split(" ")]
            y_train[row, 0] = int(label.strip())
            row += 1
        return x_train, y_train

    def iteration_count(self, path):
        count = 0
        x_train, y_train = self.train_matrix(path)
        w = numpy.zeros((self.__dimension, 1))
        while True:
            flag = 0
            for i in range(self.__count):
                if numpy.dot(x_train[i, :], w)[0] * y_train[i, 0] <= 0:
                    w += y_train[i, :] * x_train[i, :].reshape(5, 1)
                    count += 1
                    flag = 1
            if flag == 0:
                break
        return count


if __name__ == "__main__":
    print(NaiveCyclePLA(5, 400).iteration_count("hw1_15_train.dat"))
