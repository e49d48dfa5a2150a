"""The assignment's second half: bias and variance in networks, on six classes of points."""

from collections.abc import Collection
from functools import partial
from typing import TypeAlias

from c2w1_dense.keras.sequential import Sequential
from c2w3_advice import eval_cat_err
from c2w3_advice.curves import Curve, errors_by_setting
from c2w3_advice.lesson import data, expected, figures
from c2w3_advice.lesson.networks import fit_classifier, network_error, predict_classes
from c2w3_advice.splits import split_in_three
from coursekit.arrays import Array
from coursekit.reports.report import Report
from coursekit.run import Run

Design: TypeAlias = tuple[tuple[int, ...], float]  # A network's hidden layers, and its λ.

COMPLEX, SIMPLE = (120, 40), (6,)
NETWORKS = {"complex": (COMPLEX, 0), "simple": (SIMPLE, 0), "regularized": (COMPLEX, 0.1)}
PENALTIES = [0.0, 0.001, 0.01, 0.05, 0.1, 0.2, 0.3, 1.0]  # The course's, and one too large.


def six_classes(report: Report, run: Run) -> None:
    examples, new = data.blobs(), data.new_blobs()
    train, val, _ = split_in_three(examples, held_out=0.5, for_test=0.2)
    cat_err = run.graded(eval_cat_err)
    error = partial(network_error, measure=cat_err)

    def compare(designs: Collection[Design], epochs: int, batch_size: int) -> Curve[Sequential]:
        with report.progress("Training", len(designs)) as advance:

            def fit(X: Array, y: Array, design: Design) -> Sequential:
                model = fit_and_settle(X, y, design, epochs, batch_size, run.seed)
                advance()
                return model

            return errors_by_setting(fit, error, train, new, designs)

    report.part(
        "Six classes, and a baseline",
        "For classes, the error is the fraction predicted wrongly. These blobs overlap, so even "
        "the best possible rule, the nearest centre, gets some wrong. That is the baseline. It is "
        "best in the long run only: on a few hundred points, luck can put another rule ahead. So "
        f"we also generate {len(new.y):,} new points, and judge by those.",
    )
    overall, *baselines = (
        cat_err(y, data.nearest_centre(X)) for X, y in (examples, train, val, new)
    )
    report.check("Error of the nearest centre", overall, expected.NEAREST_CENTRE)
    figure = figures.decision_regions({"nearest centre": data.nearest_centre}, examples)
    report.figure("blobs", figure, f"The course's {len(examples.y)} points, and the best rule.")
    baseline = baselines[-1]

    report.part(
        "Three networks",
        "A complex network (2-120-40-6), a simple one (2-6-6), and the complex one with λ = 0.1 "
        "each get 1000 epochs, the last 100 at a tenth of the rate. The complex one bends its "
        "regions around single points. It beats the baseline on those, and pays on new ones: high "
        "variance. A smaller network or a penalty removes most of that.",
    )
    curve = compare(NETWORKS.values(), epochs=1000, batch_size=32)
    models = dict(zip(NETWORKS, curve.models, strict=True))
    on_val = [error(model, *val) for model in curve.models]
    report.table(
        ["Error on", f"{len(train.y)} training", f"{len(val.y)} validation", f"{len(new.y):,} new"],
        [
            *zip(NETWORKS, curve.error_train, on_val, curve.error_val, strict=True),
            ("nearest centre", *baselines),
        ],
    )
    report.say(
        "The course's run kept its first rate, and got training and validation errors of 0.003 "
        "and 0.122, 0.062 and 0.087, and 0.072 and 0.066."
    )
    counts = [model.count_params() for model in curve.models]
    report.check("Parameters", counts, expected.PARAMETERS)
    for name, on_train, on_new in zip(NETWORKS, curve.error_train, curve.error_val, strict=True):
        check_train, check_new = expected.NETWORK_ERRORS[name]
        report.check(f"{name.capitalize()}: training error", on_train, check_train)
        report.check(f"{name.capitalize()}: error on new points", on_new, check_new)
    rules = {name: partial(predict_classes, model) for name, model in models.items()}
    figure = figures.decision_regions(rules, train)
    report.figure("regions", figure, "Each network's decision regions, with the training set.")

    report.part(
        "Choosing a network's λ",
        "Here is the complex network with each λ. With none it has high variance, with far too "
        "much it has high bias, and over a wide range between it comes close to the baseline. To "
        "save time it gets only 150 epochs, in batches of 100.",
    )
    curve = compare([(COMPLEX, lambda_) for lambda_ in PENALTIES], epochs=150, batch_size=100)
    figure = figures.choice_of_penalty(PENALTIES, curve, baseline)
    caption = (
        "A training error can be below the baseline, since the network has seen those points. "
        "With the largest λ, both errors are far above the picture."
    )
    report.figure("penalty", figure, caption)
    excess = curve.error_val - baseline
    report.check("Above the baseline, with λ = 0", excess[0], expected.WITHOUT_PENALTY)
    report.check("With the best λ", excess[curve.best], expected.WITH_BEST_PENALTY)
    report.check(f"With λ = {PENALTIES[-1]:g}", excess[-1], expected.WITH_LARGEST_PENALTY)


def fit_and_settle(
    X: Array, y: Array, design: Design, epochs: int, batch_size: int, seed: int
) -> Sequential:
    """Train at the course's rate, and for the last tenth of the epochs at a tenth of it.

    At the full rate the weights never come to rest, and where they happen to stop moves the error
    as much as the choice of network does.
    """
    last = epochs // 10
    model = fit_classifier(
        X, y, *design, epochs=epochs - last, rate=0.01, seed=seed, batch_size=batch_size
    )
    model.optimizer.learning_rate /= 10
    model.fit(X, y, epochs=last, batch_size=batch_size, verbose=0)
    return model
