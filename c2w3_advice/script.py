"""The week's assignment, from top to bottom. The lectures' other topics follow it."""

from functools import partial

import numpy as np

from c2w3_advice import eval_mse
from c2w3_advice.curves import Curve, errors_by_setting, errors_by_size
from c2w3_advice.lesson import data, expected, figures
from c2w3_advice.lesson.further_topics import further_topics
from c2w3_advice.lesson.regression import Polynomial, fit_polynomial
from c2w3_advice.lesson.six_classes import six_classes
from c2w3_advice.splits import split_in_three, split_in_two
from coursekit.arrays import Array
from coursekit.reports.report import Report
from coursekit.run import Run

DEGREES = range(1, 10)
LAMBDAS = [0.0, 1e-6, 1e-5, 1e-4, 1e-3, 0.01, 0.1, 1.0, 10.0, 100.0]
TOTALS = range(50, 800, 50)


def script(report: Report, run: Run) -> None:
    polynomials(report, run)
    six_classes(report, run)
    further_topics(report, run)


def polynomials(report: Report, run: Run) -> None:
    mse = run.graded(eval_mse)

    def error(model: Polynomial, X: Array, y: Array) -> float:
        return mse(y, model.predict(X))

    report.part(
        "A test set",
        "A polynomial of degree 10 fits its 12 examples almost perfectly, and fails the 6 that "
        "were held out.",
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
        "Each degree is fitted to 24 examples. The best on 8 others is then tested on the last 8.",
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
        "Or keep degree 10, and put a penalty on its weights. λ is chosen in the same way.",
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
    models = [fit_polynomial(*split.train, degree=16) for split in splits]
    ends = [error(models[i], *splits[i].val) for i in (0, -1)]
    report.check("Validation error, least and most data", ends, expected.LEAST_AND_MOST_DATA)

    new = data.quadratic(4000, seed=6)
    report.say(
        f"Those validation sets are small and noisy, so the curves are measured on {len(new.y)} "
        "new points. More data does not cure high bias: a straight line levels off early, well "
        "above the baseline, which is the error of x² itself. A training error can be below the "
        "baseline, because a fit follows some of the noise in its own examples."
    )
    sizes = [len(split.train.y) for split in splits]
    polynomial = Curve(
        models,
        np.array([error(each, *split.train) for each, split in zip(models, splits, strict=True)]),
        np.array([error(each, *new) for each in models]),
    )
    line = errors_by_size(partial(fit_polynomial, degree=1), error, splits[-1].train, new, sizes)
    baseline = mse(new.y, new.X[:, 0] ** 2)
    figure = figures.learning_curves(sizes, {"Degree 16": polynomial, "A line": line}, baseline)
    report.figure(
        "more-data", figure, "With the fewest examples, degree 16 is far above the picture."
    )
    ratios = polynomial.error_val[-1] / baseline, line.error_val[-1] / baseline
    report.check("Degree 16 ÷ the baseline, with most data", ratios[0], expected.VARIANCE_CURED)
    report.check("A line ÷ the baseline, with most data", ratios[1], expected.BIAS_REMAINS)
