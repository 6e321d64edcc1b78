# expect: correct
def my_function(y, predictions):
    return sum((a - b) ** 2 for a, b in zip(y, predictions)) / len(y)
