"""The week's assignment from top to bottom, and then the lectures on system design."""

from collections.abc import Collection
from functools import partial
from typing import TypeAlias

import numpy as np
from scipy.special import softmax

from c2w1_dense.keras.sequential import Sequential
from c2w3_advice import choose_threshold, eval_cat_err, eval_mse, precision_recall_f1
from c2w3_advice.curves import Curve, errors_by_setting, errors_by_size
from c2w3_advice.lesson import data, expected, figures
from c2w3_advice.lesson.confusion import commonest_confusions, confusion_matrix
from c2w3_advice.lesson.networks import fit_classifier, predict_classes
from c2w3_advice.lesson.regression import Polynomial, fit_polynomial
from c2w3_advice.lesson.remedies import REMEDIES
from c2w3_advice.splits import split_in_three, split_in_two
from coursekit.arrays import Array
from coursekit.examples import Examples
from coursekit.reports.report import Report
from coursekit.run import Run

Design: TypeAlias = tuple[tuple[int, ...], float]  # A network's hidden layers, and its λ.

DEGREES = range(1, 10)
LAMBDAS = [0.0, 1e-6, 1e-5, 1e-4, 1e-3, 0.01, 0.1, 1.0, 10.0, 100.0]
TOTALS = range(50, 800, 50)
COMPLEX, SIMPLE = (120, 40), (6,)
NETWORKS = {"complex": (COMPLEX, 0), "simple": (SIMPLE, 0), "regularized": (COMPLEX, 0.1)}
PENALTIES = [0.0, 0.001, 0.01, 0.05, 0.1, 0.2, 0.3]
RARE_DIGIT, RARE_COUNT = 8, 200
THRESHOLDS = np.arange(1, 50) / 50
ARCHITECTURES = [(4,), (25,), (25, 15), (64, 32)]


def script(report: Report, run: Run) -> None:
    polynomials(report, run)
    networks(report, run)
    digits = data.digits()
    skewed_classes(report, run, digits)
    error_analysis(report, run, digits)
    report.part(
        "What to try next",
        "Compare three numbers: the error that is achievable, the training error and the "
        "validation error. A gap between the first two is bias, and a gap between the last two is "
        "variance. A model can have both. `mlclass diagnose` does this for a table of your own.",
    )
    report.table(
        ["Against", "Try"], [(fault, "; ".join(remedies)) for fault, remedies in REMEDIES.items()]
    )


def polynomials(report: Report, run: Run) -> None:
    mse = run.graded(eval_mse)

    def error(model: Polynomial, X: Array, y: Array) -> float:
        return mse(y, model.predict(X))

    report.part(
        "A test set",
        "A model's error on the examples that it was fitted to says little about new ones. So "
        "hold some out: about 70/30 is usual, and here it is 12 and 6. The error is the squared "
        "error over 2m. A polynomial of degree 10 fits the 12 almost perfectly, and fails the 6.",
    )
    worked = mse(np.array([2.4, 4.2]), np.array([2.3, 4.1]))
    report.check("Error of (2.3, 4.1) for (2.4, 4.2)", worked, expected.WORKED_MSE)
    train, test = split_in_two(data.quadratic(18, seed=2), 0.33)
    model = fit_polynomial(*train, degree=10)
    errors = [error(model, *train), error(model, *test)]
    report.check("Degree 10: training and test errors", errors, expected.OVERFIT)
    report.figure("overfit", figures.overfit(model, train, test), "Degree 10 on 12 examples.")

    report.part(
        "Choosing the degree",
        "A setting that is chosen to suit the test set makes the test error flatter the model. So "
        "split 60/20/20: fit on the training set, choose on the validation set, and use the test "
        "set once, on the model that was chosen. With 8 examples each, the last two are rough.",
    )
    train, val, test = split_in_three(data.quadratic(40, seed=5))
    curve = errors_by_setting(fit_polynomial, error, train, val, DEGREES)
    report.table(
        ["Degree", "Training error", "Validation error"],
        zip(DEGREES, curve.error_train, curve.error_val, strict=True),
    )
    report.check("Validation errors by degree", curve.error_val, expected.ERRORS_BY_DEGREE)
    report.check("Best degree", DEGREES[curve.best], expected.BEST_DEGREE)
    test_error = error(curve.models[curve.best], *test)
    report.check("Test error at the best degree", test_error, expected.TEST_AT_BEST_DEGREE)
    figure = figures.choice_of_polynomial("Degree", DEGREES, curve, train, val)
    report.figure("degree", figure, "A low degree has high bias, and a high one high variance.")

    report.part(
        "Choosing λ",
        "Or keep degree 10, and let a penalty on the weights calm it. λ is chosen in the same way.",
    )
    curve = errors_by_setting(
        lambda X, y, lambda_: fit_polynomial(X, y, 10, lambda_), error, train, val, LAMBDAS
    )
    report.check("Best λ", LAMBDAS[curve.best], expected.BEST_LAMBDA)
    errors = [error(curve.models[curve.best], *examples) for examples in (train, val, test)]
    report.check("Training, validation and test errors", errors, expected.ERRORS_AT_BEST_LAMBDA)
    figure = figures.choice_of_polynomial("λ", LAMBDAS, curve, train, val)
    report.figure("lambda", figure, "A small λ has high variance, and a large one high bias.")

    report.part(
        "More data",
        f"Generate {TOTALS[0]}, {TOTALS[1]}, …, {TOTALS[-1]} examples, and fit degree 16 to 60% of "
        "each. As they grow, the validation error comes down to the training error: more data "
        "cures high variance.",
    )
    splits = [split_in_three(data.quadratic(m, seed=5)) for m in TOTALS]
    error_train, error_val = [], []
    for train, val, _ in splits:
        model = fit_polynomial(*train, degree=16)
        error_train.append(error(model, *train))
        error_val.append(error(model, *val))
    ends = [error_val[0], error_val[-1]]
    report.check("Validation error, least and most data", ends, expected.LEAST_AND_MOST_DATA)
    report.say(
        "It does not cure high bias. The learning curve of a straight line, on the largest of "
        "those sets, levels off early, and well above the polynomial."
    )
    sizes = [len(split.train.y) for split in splits]
    line = errors_by_size(partial(fit_polynomial, degree=1), error, train, val, sizes)
    polynomial = {"training": np.array(error_train), "validation": np.array(error_val)}
    curves = {"Degree 16": polynomial, "A line": line.lines}
    report.figure("more-data", figures.learning_curves(sizes, curves), "Two learning curves.")


def network_error(run: Run, model: Sequential, X: Array, y: Array) -> float:
    return run.graded(eval_cat_err)(y, predict_classes(model, X))


def networks(report: Report, run: Run) -> None:
    X, y = examples = data.blobs()
    train, val, test = split_in_three(examples, held_out=0.5, for_test=0.2)
    error = partial(network_error, run)

    def compare(
        designs: Collection[Design], epochs: int, batch_size: int = 32
    ) -> Curve[Sequential]:
        with report.progress("Training", len(designs)) as advance:

            def fit(X: Array, y: Array, design: Design) -> Sequential:
                model = fit_classifier(
                    X, y, *design, epochs=epochs, rate=0.01, seed=run.seed, batch_size=batch_size
                )
                advance()
                return model

            return errors_by_setting(fit, error, train, val, designs)

    report.part(
        "Six classes, and a baseline",
        "For classes, the error is the fraction predicted wrongly. These blobs overlap, so even "
        "the best possible rule, the nearest centre, gets some wrong. That is the baseline: a "
        "training error far above it is bias, and one far below it means that noise was learned.",
    )
    baseline = run.graded(eval_cat_err)(y, data.nearest_centre(X))
    report.check("Error of the nearest centre", baseline, expected.NEAREST_CENTRE)
    figure = figures.decision_regions({"nearest centre": data.nearest_centre}, examples)
    report.figure("blobs", figure, f"All {len(y)} points, and the best possible rule.")

    report.part(
        "Three networks",
        "A complex network (2-120-40-6), a simple one (2-6-6), and the complex one with λ = 0.1, "
        f"each trained for 1000 epochs on {len(train.y)} points. The complex one bends its "
        "regions around single points: high variance. A smaller network or a penalty cures that.",
    )
    names, curve = list(NETWORKS), compare(NETWORKS.values(), epochs=1000)
    for name, *errors in zip(names, curve.error_train, curve.error_val, strict=True):
        label = f"{name.capitalize()}: training and validation errors"
        report.check(label, errors, expected.NETWORK_ERRORS[name])
    rules = {
        name: partial(predict_classes, model)
        for name, model in zip(names, curve.models, strict=True)
    }
    figure = figures.decision_regions(rules, train)
    report.figure("regions", figure, "Each network's decision regions, with the training set.")
    report.say(
        f"The {names[curve.best]} network has the lowest validation error, and its test error is "
        f"{error(curve.models[curve.best], *test):.3f}. That rests on {len(test.y)} points, and "
        "with another seed the simple and the regularized network may well change places."
    )

    report.part(
        "Choosing a network's λ",
        "A large network with the right penalty seldom does worse than a small one. Here is the "
        "complex one with each λ. To save time, it gets only 200 epochs, in batches of 100.",
    )
    curve = compare([(COMPLEX, lambda_) for lambda_ in PENALTIES], epochs=200, batch_size=100)
    figure = figures.choice_of_penalty(PENALTIES, curve, baseline)
    report.figure("penalty", figure, "The penalty closes the gap between the two errors.")


def skewed_classes(report: Report, run: Run, digits: Examples) -> None:
    cat_err, measure = run.graded(eval_cat_err), run.graded(precision_recall_f1)
    choose = run.graded(choose_threshold, measure=measure)

    report.part(
        "Precision and recall",
        "Precision is the share of a model's alarms that are true, and recall is the share of the "
        "true cases that it finds. F1 = 2PR/(P + R) is high only if both are. A ratio with a zero "
        "denominator counts as 0. A model gives a score, and says yes from some threshold up.",
    )
    y = np.array([0, 0, 0, 1, 0, 1, 0, 1, 1])
    scores = np.array([0.05, 0.1, 0.2, 0.35, 0.4, 0.45, 0.6, 0.8, 0.9])
    report.table(["Score", *map(str, scores)], [["True label", *y]])
    worked = measure(y, (scores >= 0.5).astype(int))
    report.check("P, R and F1 at 0.5", worked, expected.WORKED_PRECISION_RECALL_F1)
    best = choose(y, scores, np.array([0.1, 0.3, 0.5, 0.7]))
    report.check("Best of 0.1, 0.3, 0.5, 0.7, and its F1", best, expected.WORKED_THRESHOLD)

    examples = data.one_rare_digit(digits, RARE_DIGIT, RARE_COUNT)
    report.part(
        "One rare digit",
        f"Is this digit an {RARE_DIGIT}? Only {RARE_COUNT} of these {len(examples.y)} are, so "
        "always answering no is accurate, and useless. A higher threshold trades recall for "
        "precision. It is a setting like any other: choose it on the validation set, by F1.",
    )
    train, val, test = split_in_three(examples, seed=run.seed)
    model = fit_classifier(*train, (25,), epochs=10, rate=0.001, seed=run.seed)
    val_scores, test_scores = (softmax(model.predict(X), axis=1)[:, 1] for X in (val.X, test.X))
    threshold, _ = choose(val.y, val_scores, THRESHOLDS)
    trade = np.array([measure(val.y, (val_scores >= t).astype(int)) for t in THRESHOLDS])
    figure = figures.choice_of_threshold(THRESHOLDS, trade, threshold)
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
    no, yes = confusion_matrix(test.y, yhat, 2)
    report.table(
        ["Confusion matrix", "Predicted no", "Predicted yes"],
        [("Another digit", *no), (f"An {RARE_DIGIT}", *yes)],
    )


def error_analysis(report: Report, run: Run, digits: Examples) -> None:
    error = partial(network_error, run)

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
        "Error analysis",
        "Look at the validation examples that the model gets wrong, and group them by kind. A "
        "large group shows where more examples or a new feature would pay. Some are errors that "
        "a person would make too, and no work will remove those.",
    )
    yhat = predict_classes(model, val.X)
    figure = figures.confusions(confusion_matrix(val.y, yhat, 10))
    report.figure("confusions", figure, "The confusion matrix. Only the errors are shaded.")
    figure = figures.confused_images(val.X, commonest_confusions(val.y, yhat)[:6])
    report.figure("confused-images", figure, "The commonest confusions.")
