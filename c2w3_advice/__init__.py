"""What to try next: model selection, bias and variance, skewed classes and error analysis.

The notation is the lectures':

    m            the number of examples
    y, yhat      the true values or classes, and the predicted ones
    train        the examples that a model is fitted to
    val          the validation set, on which settings are chosen
    test         the test set, which is used once, at the end
    lambda_      λ, the strength of the penalty
"""

from c2w3_advice.errors import eval_cat_err, eval_mse
from c2w3_advice.lesson.data import load_data
from c2w3_advice.lesson.regression import fit_polynomial
from c2w3_advice.skewed_classes import choose_threshold, precision_recall_f1
from c2w3_advice.splits import split_in_three, split_in_two

__all__ = [
    "choose_threshold",
    "eval_cat_err",
    "eval_mse",
    "fit_polynomial",
    "load_data",
    "precision_recall_f1",
    "split_in_three",
    "split_in_two",
]
