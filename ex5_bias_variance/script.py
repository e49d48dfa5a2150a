"""ex5.m, from top to bottom, with its optional parts."""

from functools import partial

import numpy as np

from coursekit import OctaveRandom
from coursekit.data.course_files import Origin
from coursekit.examples import Examples, with_ones
from coursekit.reports.report import Report
from coursekit.run import Run
from ex5_bias_variance import (
    featureNormalize,
    learningCurve,
    linearRegCostFunction,
    polyFeatures,
    trainLinearReg,
    validationCurve,
)
from ex5_bias_variance.lesson import figures
from ex5_bias_variance.lesson.averaged_curve import mean_errors_of_random_draws
from ex5_bias_variance.lesson.data import RESERVOIR
from ex5_bias_variance.lesson.exact_fit import exact_fit
from ex5_bias_variance.lesson.expected import STABLE, Expected

DEGREE = 8
DRAWS = 50
LESSONS = {
    0: "The training error stays far below the validation error: high variance. 200 iterations do "
    "not converge here, so rounding moves these errors a long way, and yours may differ.",
    1: "A moderate penalty calms the curve. Both errors end well below the line's: a good fit.",
    100: "A heavy penalty flattens the curve. Both errors are high again: high bias.",
}


def script(report: Report, run: Run) -> None:
    cost_function = run.graded(linearRegCostFunction)
    train = partial(trainLinearReg, cost_function=cost_function, method=run.method)
    learning_curve = run.graded(learningCurve, cost_function=cost_function, train=train)
    validation_curve = run.graded(validationCurve, cost_function=cost_function, train=train)
    powers = run.graded(polyFeatures)
    data = RESERVOIR.load(run.data_folders)
    X, y = examples = Examples(data.X, data.y)
    Xval, yval, Xtest, ytest = data.Xval, data.yval, data.Xtest, data.ytest
    expected = Expected(run, data.provenance.origin)

    report.part(
        "The data",
        "How much water flows out of a dam, given the change in the reservoir's level? There are "
        f"{len(y)} examples to train on, {len(yval)} to choose settings with, and {len(ytest)} "
        "for one final test.",
    )
    report.data(data.provenance)
    report.figure("data", figures.reservoir(examples), "The training set.")

    report.part(
        "The cost and its gradient",
        "Half the mean squared error, plus λ/(2m) times the squares of all of theta but the "
        "intercept. Here theta = (1, 1) and λ = 1.",
    )
    J, grad = cost_function(with_ones(X), y, np.ones(2), 1)
    report.check("Cost at theta = (1, 1)", J, expected.cost())
    report.check("Gradient at theta = (1, 1)", grad, expected.gradient())

    report.part(
        "A straight line",
        "A learning curve trains on the first 1, 2, … examples. When both errors level off high "
        "and close together, the model is too simple, and more data will not help: high bias.",
    )
    theta = train(with_ones(X), y, 0)
    report.check("Theta of the line", theta, expected.linear_theta())
    curve = learning_curve(with_ones(X), y, with_ones(Xval), yval, 0)
    report.table(
        ["Examples", "Training error", "Validation error"],
        zip(range(1, len(y) + 1), *curve, strict=True),
    )
    report.check("Line: training errors", curve[0], expected.linear_curve("train"))
    report.check("Line: validation errors", curve[1], expected.linear_curve("val"))
    report.figure("linear", figures.linear_fit(examples, theta, curve), "The line and its errors.")

    report.part(
        "Polynomial features",
        f"The powers x, x², …, x^{DEGREE} let a linear model bend. Their sizes differ hugely, so "
        "they are normalized: in all three sets with the training set's mean and deviation.",
    )
    normalized, mu, sigma = run.graded(featureNormalize)(powers(X, DEGREE))
    X_poly = with_ones(normalized)
    X_poly_val = with_ones((powers(Xval, DEGREE) - mu) / sigma)
    X_poly_test = with_ones((powers(Xtest, DEGREE) - mu) / sigma)
    report.check("First normalized example", X_poly[0], expected.normalized_example())

    for lambda_, lesson in LESSONS.items():
        name = f"λ = {lambda_}"
        is_known = data.provenance.origin is not Origin.OTHER
        report.part(f"The polynomial at {name}", lesson if is_known else "Compare the two errors.")
        theta = train(X_poly, y, lambda_)
        curve = learning_curve(X_poly, y, X_poly_val, yval, lambda_)
        expect = partial(expected.polynomial_curve, lambda_)
        report.check(f"{name}: training errors", curve[0], expect("train"))
        report.check(f"{name}: validation errors", curve[1], expect("val"))
        figure = figures.polynomial_fit(examples, mu, sigma, theta, curve)
        report.figure(f"lambda-{lambda_}", figure, f"The fit and its learning curve at {name}.")

    report.part(
        "Choosing λ",
        "Train with each λ, and keep the one with the lowest validation error. The errors leave "
        "the penalty out. Below λ = 0.1 training does not converge, so those are not compared.",
    )
    lambdas, error_train, error_val = validation_curve(X_poly, y, X_poly_val, yval)
    report.table(
        ["λ", "Training error", "Validation error"],
        zip(lambdas, error_train, error_val, strict=True),
    )
    expect_stable = expected.validation_curve
    report.check("λ ≥ 0.1: training errors", error_train[STABLE], expect_stable("train"))
    report.check("λ ≥ 0.1: validation errors", error_val[STABLE], expect_stable("val"))
    best = float(lambdas[np.argmin(error_val)])
    report.check("Best λ", best, expected.best_lambda())
    figure = figures.validation_curve(lambdas, error_train, error_val)
    report.figure("validation-curve", figure, "Variance on the left, bias on the right.")

    report.part(
        "The test error",
        "λ was chosen to suit the validation set, so that error tends to flatter the model. The "
        "test set has played no part so far, and gives a fair estimate.",
    )
    test_error, _ = cost_function(X_poly_test, ytest, train(X_poly, y, best), 0)
    report.check("Test error at the best λ", test_error, expected.test_error())

    report.part(
        "An averaged learning curve",
        "With so few examples, a learning curve depends on which come first. So draw i training "
        f"and i validation examples at random, {DRAWS} times over, and average. Here λ = 0.01, "
        "and each fit is solved exactly.",
    )
    sets = Examples(X_poly, y), Examples(X_poly_val, yval)
    rng, fit = OctaveRandom(run.seed), partial(exact_fit, lambda_=0.01)
    averages = [
        mean_errors_of_random_draws(*sets, i, DRAWS, rng, fit) for i in range(1, len(y) + 1)
    ]
    figure = figures.learning_curve(*np.transpose(averages))
    report.figure("averaged", figure, f"The mean of {DRAWS} learning curves.")
