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
from c2w3_advice.skewed_classes import choose_threshold, precision_recall_f1

__all__ = ["choose_threshold", "eval_cat_err", "eval_mse", "precision_recall_f1"]
