"""ex2.m and ex2_reg.m, from top to bottom, with the optional part."""

import numpy as np

from coursekit.arrays import Array
from coursekit.examples import with_ones
from coursekit.reports.checks import near
from coursekit.reports.report import Report
from coursekit.run import Run
from ex2_logistic import costFunction, costFunctionReg, fminunc, mapFeature, predict, sigmoid
from ex2_logistic.lesson import figures
from ex2_logistic.lesson.data import ADMISSIONS, MICROCHIPS
from ex2_logistic.lesson.expected import Expected


def script(report: Report, run: Run) -> None:
    admissions(report, run)
    microchips(report, run)


def accuracy(run: Run, theta: Array, X: Array, y: Array) -> float:
    return 100 * float(np.mean(run.graded(predict)(theta, X) == y))


def admissions(report: Report, run: Run) -> None:
    g = run.graded(sigmoid)
    cost_function = run.graded(costFunction, sigmoid=g)
    data = ADMISSIONS.load(run.data_folders)
    X, y = with_ones(data.X), data.y
    expected = Expected(data.provenance)

    report.part(
        "The data", f"Who is admitted? For {len(y)} applicants we know two scores and the decision."
    )
    report.data(data.provenance)
    report.figure("admissions", figures.admissions(X, y), "Two exam scores, and the decision.")

    report.part("The sigmoid", "g turns any score z into a probability, and 0 into one half.")
    z = np.log([1 / 9, 1, 3])
    report.check("g at −log 9, 0 and log 3", g(z), near([0.1, 0.5, 0.75], 1e-9, "by hand"))

    report.part(
        "The cost and its gradient",
        "Each example costs minus the logarithm of the probability that the model gave its label.",
    )
    J, grad = cost_function(np.zeros(3), X, y)
    report.check("Cost at zeros", J, expected.printed("cost_at_zeros", 0.693, 3))
    course = [-0.1, -12.0092, -11.2628]
    report.check("Gradient at zeros", grad, expected.printed("gradient_at_zeros", course, 4))
    J, grad = cost_function(np.array([-24, 0.2, 0.2]), X, y)
    report.check("Cost at (−24, 0.2, 0.2)", J, expected.printed("cost_at_test_theta", 0.218, 3))
    course = [0.043, 2.566, 2.647]
    report.check("Gradient there", grad, expected.printed("gradient_at_test_theta", course, 3))

    report.part("Training", "BFGS needs only the cost and its gradient, and chooses its own steps.")
    theta, J = fminunc(lambda theta: cost_function(theta, X, y), np.zeros(3))
    report.check("Least cost", J, expected.printed("least_cost", 0.203, 3))
    report.check("Theta at the minimum", theta, expected.theta())
    report.figure("line", figures.admissions(X, y, theta), "On the line, the odds are even.")

    report.part("Prediction", "The model says 1 wherever its probability is at least one half.")
    probability = g(np.array([[1, 45, 85]]) @ theta).item()
    report.check("Probability for the scores 45 and 85", probability, expected.probability())
    share = accuracy(run, theta, X, y)
    report.check("Training accuracy (%)", share, expected.printed("accuracy", 89.0, 1))


def microchips(report: Report, run: Run) -> None:
    cost_function = run.graded(costFunctionReg, cost_function=run.graded(costFunction))
    data = MICROCHIPS.load(run.data_folders)
    X, y = mapFeature(*data.X.T), data.y
    zeros, expected = np.zeros(X.shape[1]), Expected(data.provenance)

    def train(lambda_: float) -> tuple[Array, float]:
        return fminunc(lambda theta: cost_function(theta, X, y, lambda_), zeros)

    report.part(
        "Polynomial features",
        f"No line divides these {len(y)} microchips. So their two tests become {X.shape[1]} "
        "columns: every product of powers up to degree 6.",
    )
    report.data(data.provenance)
    report.figure("microchips", figures.microchips(X, y), "Two tests, and the decision.")

    report.part(
        "The penalty", "It adds λ/(2m) times the squares of all of theta but the intercept."
    )
    J, grad = cost_function(zeros, X, y, 1)
    report.check("Cost at zeros, λ = 1", J, expected.printed("cost_at_zeros", 0.693, 3))
    course = [0.0085, 0.0188, 0.0001, 0.0503, 0.0115]
    report.check("Its gradient begins", grad[:5], expected.printed("gradient_at_zeros", course, 4))
    J, grad = cost_function(zeros + 1, X, y, 10)
    report.check("Cost at ones, λ = 10", J, expected.printed("cost_at_ones", 3.16, 2))
    course = [0.3460, 0.1614, 0.1948, 0.2269, 0.0922]
    report.check("That gradient begins", grad[:5], expected.printed("gradient_at_ones", course, 4))

    report.part(
        "Three values of λ",
        "Without a penalty the boundary bends around single examples. That fit does not converge, "
        "so only a bound on its cost is checked. At λ = 100 the model can hardly say anything.",
    )
    fits = {lambda_: train(lambda_) for lambda_ in (0, 1, 100)}
    thetas = {lambda_: theta for lambda_, (theta, _) in fits.items()}
    shares = {lambda_: accuracy(run, theta, X, y) for lambda_, theta in thetas.items()}
    report.table(
        ["λ", "Cost", "Training accuracy (%)", "Largest weight"],
        [[key, J, shares[key], np.abs(theta[1:]).max()] for key, (theta, J) in fits.items()],
    )
    report.check("Cost at λ = 0, against λ = 1", fits[0][1], expected.unpenalized_cost())
    report.check("Least cost at λ = 1", fits[1][1], expected.near("least_cost_at_1", 1e-5))
    report.check("Accuracy at λ = 1 (%)", shares[1], expected.printed("accuracy_at_1", 83.1, 1))
    report.check("Accuracy at λ = 100 (%)", shares[100], expected.by_octave("accuracy_at_100", 1))
    report.figure(
        "lambdas", figures.boundaries(X, y, thetas), "Overfit, about right, and underfit."
    )
