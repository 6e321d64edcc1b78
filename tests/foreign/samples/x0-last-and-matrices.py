# problem: pla-cyclic
# wrong: updates-when-correct | * labelMat[i, 0] <= 0 | * labelMat[i, 0] <= 1
from numpy import *


def trainPLA(dataSet, labelSet):
    dataMat = mat(column_stack((dataSet, ones(len(dataSet)))))
    labelMat = mat(labelSet).transpose()
    m, n = shape(dataMat)
    weights = zeros((n, 1))
    times = 0
    while True:
        finished = True
        for i in range(m):
            if (dataMat[i] * weights)[0, 0] * labelMat[i, 0] <= 0:
                weights = weights + dataMat[i].T * labelMat[i, 0]
                times += 1
                finished = False
        if finished:
            return {"weights": weights, "times": times}
