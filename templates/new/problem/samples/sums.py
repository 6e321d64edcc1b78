# expect: not-averaged
def my_function(y, predictions):
    return sum((y - predictions) ** 2)
