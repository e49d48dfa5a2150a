"""Second course, week 2: activations, softmax and Adam. The notation is week 1's."""

from c2w2_softmax.softmax import my_softmax

__all__ = ["my_softmax"]
