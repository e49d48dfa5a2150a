"""Second course, week 2: activations, softmax and Adam. The notation is week 1's, and:

z     the last layer's weighted inputs, called logits: one for each of the N classes
a     their softmax: a probability for each class
"""

from c2w2_softmax.lesson.data import load_data
from c2w2_softmax.softmax import my_softmax
from ex3_one_vs_all.display_data import displayData

__all__ = ["displayData", "load_data", "my_softmax"]
