"""The lectures on system design, for which the course sets no exercise."""

from functools import partial

import numpy as np

from c2w1_dense.keras.activations import softmax
from c2w1_dense.lesson.data import labelled_digits
from c2w1_dense.lesson.figures import captioned_digits
from c2w3_advice import choose_threshold, eval_cat_err, precision_recall_f1
from c2w3_advice.curves import errors_by_setting
from c2w3_advice.lesson import data, expected, figures
from c2w3_advice.lesson.confusion import commonest_confusions, confusion_matrix
from c2w3_advice.lesson.networks import fit_classifier, network_error, predict_classes
from c2w3_advice.lesson.remedies import REMEDIES
from c2w3_advice.splits import split_in_three
from coursekit.examples import Examples
from coursekit.reports.report import Report
from coursekit.run import Run

RARE_DIGIT, RARE_COUNT = 8, 200
THRESHOLDS = np.arange(1, 50) / 50
ARCHITECTURES = [(4,), (25,), (25, 15), (64, 32)]


def further_topics(report: Report, run: Run) -> None:
    digits = labelled_digits()
    skewed_classes(report, run, digits)
    error_analysis(report, run, digits)
    report.part(
        "What to try next",
        "Bias is the gap from the baseline to the training error, and variance the gap from "
        "there to the validation error.",
    )
    report.table(
        ["Against", "Try"], [(fault, "; ".join(remedies)) for fault, remedies in REMEDIES.items()]
    )


def skewed_classes(report: Report, run: Run, digits: Examples) -> None:
    cat_err, measure = run.graded(eval_cat_err), run.graded(precision_recall_f1)
    choose = run.graded(choose_threshold, measure=measure)

    report.part(
        "Precision and recall", "Nine scored examples, and the best of four thresholds for them."
    )
    y, scores = expected.WORKED_LABELS, expected.WORKED_SCORES
    report.table(["Score", *map(str, scores)], [["True label", *y]])
    worked = measure(y, (scores >= 0.5).astype(int))
    report.check("P, R and F1 at 0.5", worked, expected.WORKED_PRECISION_RECALL_F1)
    best = choose(y, scores, expected.WORKED_THRESHOLDS.copy())
    report.check("Best of 0.1, 0.3, 0.5, 0.7, and its F1", best, expected.WORKED_THRESHOLD)

    examples = data.one_rare_digit(digits, RARE_DIGIT, RARE_COUNT)
    report.part(
        "One rare digit",
        f"Is this digit an {RARE_DIGIT}? Only {RARE_COUNT} of these {len(examples.y)} are. The "
        "threshold is chosen on the validation set, by F1.",
    )
    train, val, test = split_in_three(examples, seed=run.seed)
    model = fit_classifier(*train, (25,), epochs=10, rate=0.001, seed=run.seed)
    val_scores, test_scores = (softmax(model.predict(X)).numpy()[:, 1] for X in (val.X, test.X))
    threshold, _ = choose(val.y, val_scores, THRESHOLDS)
    measures = np.array([measure(val.y, (val_scores >= t).astype(int)) for t in THRESHOLDS])
    figure = figures.choice_of_threshold(THRESHOLDS, measures, threshold)
    report.figure("threshold", figure, "Precision, recall and F1 on the validation set.")
    report.say(f"The best threshold is {threshold:g}. On the test set:")
    yhat = (test_scores >= threshold).astype(int)
    report.table(
        ["", "Accuracy", "Precision", "Recall", "F1"],
        [
            (name, 1 - cat_err(test.y, answers), *measure(test.y, answers))
            for name, answers in [("Always no", np.zeros_like(yhat)), ("The network", yhat)]
        ],
    )
    report.check("The network's F1", measure(test.y, yhat)[2], expected.RARE_DIGIT_F1)
    no, yes = confusion_matrix(test.y, yhat, 2)
    report.table(
        ["Confusion matrix", "Predicted no", "Predicted yes"],
        [("Another digit", *no), (f"An {RARE_DIGIT}", *yes)],
    )


def error_analysis(report: Report, run: Run, digits: Examples) -> None:
    error = partial(network_error, measure=run.graded(eval_cat_err))

    report.part(
        "Choosing a network's width and depth",
        "Now all ten digits. The hidden layers are one more setting, chosen as the others were.",
    )
    train, val, test = split_in_three(digits, seed=run.seed)
    fit = partial(fit_classifier, epochs=10, rate=0.003, seed=run.seed)
    curve = errors_by_setting(fit, error, train, val, ARCHITECTURES)
    names = ["-".join(map(str, (400, *hidden, 10))) for hidden in ARCHITECTURES]
    report.table(
        ["Network", "Training error", "Validation error"],
        zip(names, curve.error_train, curve.error_val, strict=True),
    )
    model = curve.models[curve.best]
    report.say(f"{names[curve.best]} is chosen. Its test error is {error(model, *test):.3f}.")

    report.part(
        "Error analysis", "The chosen network's errors on the validation set, grouped by kind."
    )
    yhat = predict_classes(model, val.X)
    figure = figures.confusions(confusion_matrix(val.y, yhat, 10))
    report.figure("confusions", figure, "The confusion matrix. Only the errors are shaded.")
    rows = np.concatenate([group.rows for group in commonest_confusions(val.y, yhat)])[:36]
    figure = captioned_digits(val.X[rows], [f"{val.y[row]} → {yhat[row]}" for row in rows])
    caption = (
        "Misread digits, each with its label → its prediction. The commonest kinds come first."
    )
    report.figure("confused-images", figure, caption)
