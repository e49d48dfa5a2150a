"""Week 4, from top to bottom: the mushroom exercise, the lectures' extensions, the heart lab."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from c2w1_dense.lesson.data import labelled_digits
from c2w3_advice.curves import Curve, errors_by_setting
from c2w3_advice.lesson.networks import fit_classifier, predict_classes
from c2w3_advice.splits import split_in_two
from c2w4_trees import compute_entropy, compute_information_gain, get_best_split, split_dataset
from c2w4_trees.engine.boosting import BoostedTreesClassifier
from c2w4_trees.engine.decision_tree import DecisionTreeClassifier, DecisionTreeRegressor
from c2w4_trees.engine.estimator import Classifier
from c2w4_trees.engine.random_forest import RandomForestClassifier
from c2w4_trees.lesson import figures
from c2w4_trees.lesson.data import HEART
from c2w4_trees.lesson.encoding import one_hot
from c2w4_trees.lesson.expected import Expected
from c2w4_trees.lesson.mushrooms import CAP_WIDTH, EDIBLE, FEATURES, HABITAT, WEIGHT, X
from c2w4_trees.splitting import Node, build_tree
from coursekit.arrays import Array
from coursekit.examples import Examples
from coursekit.reports.checks import equal, near
from coursekit.reports.plotting import line_chart
from coursekit.reports.report import Report
from coursekit.run import Run

ROOT = list(range(len(EDIBLE)))
HEART_SEED = 55  # The lab's split.
TREE_SETTINGS: dict[str, Sequence[int | None]] = {
    "min_samples_split": [2, 10, 30, 50, 100, 200, 300],
    "max_depth": [1, 2, 3, 4, 8, 16, None],
}
FOREST_SETTINGS = {**TREE_SETTINGS, "n_estimators": [1, 3, 10, 30, 100]}


def script(report: Report, run: Run) -> None:
    mushroom_tree(report, run)
    other_kinds_of_data(report, run)
    train, val, forest = heart_disease(report, run)
    trees_against_networks(report, run, train, val, forest)


def mushroom_tree(report: Report, run: Run) -> None:
    entropy, split = run.graded(compute_entropy), run.graded(split_dataset)
    gain = run.graded(compute_information_gain, entropy=entropy, split=split)
    best_split = run.graded(get_best_split, information_gain=gain)

    report.part(
        "Entropy",
        "The ten mushrooms, and how mixed a group is: 0 bits when pure, and 1 when half and half.",
    )
    report.table(["Mushroom", *FEATURES, "edible"], np.column_stack([ROOT, X, EDIBLE]))
    report.check("Entropy at the root", entropy(EDIBLE), near(1, 1e-9, "course"))
    ones = np.arange(101)
    curve = [entropy((np.arange(100) < count).astype(int)) for count in ones]
    figure = line_chart(ones / 100, {"entropy": curve}, "Fraction that is edible", "Entropy (bits)")
    report.figure("entropy", figure, "Entropy is highest where a guess is hardest.")

    report.part(
        "Choosing a split",
        "The root is split on each feature in turn, to see which removes the most entropy.",
    )
    left, right = split(X, ROOT, 0)
    report.check("Brown cap: left", left, equal([0, 1, 2, 3, 4, 7, 9], "course"))
    report.check("Brown cap: right", right, equal([5, 6, 8], "course"))

    def gains_at(rows: list[int]) -> list[float]:
        return [gain(X, EDIBLE, rows, feature) for feature in range(len(FEATURES))]

    course_gains = [0.034851554559677034, 0.12451124978365313, 0.2780719051126377]
    report.check("Gains at the root", gains_at(ROOT), near(course_gains, 1e-9, "course"))
    report.check("Best feature at the root", best_split(X, EDIBLE, ROOT), equal(2, "course"))

    report.part(
        "Building the tree",
        "Split on the best feature, then do the same in each child, down to depth 2. Each row of "
        "the table is one step, with the gain of every feature.",
    )
    root = build_tree(X, EDIBLE, ROOT, 2, best_split=best_split, split=split)
    steps = {name: node for name, node in walk(root) if node.feature != -1}
    report.table(
        ["Node", "Mushrooms", *FEATURES, "Split on"],
        [
            [name, node.indices, *gains_at(node.indices), FEATURES[node.feature]]
            for name, node in steps.items()
        ],
    )
    chosen = [node.feature for node in steps.values()]
    report.check("Features at the root, left and right", chosen, equal([2, 0, 1], "course"))
    figure = figures.mushroom_tree(root, FEATURES, EDIBLE)
    report.figure("tree", figure, "The tree, with the mushrooms that reach each node.")


def other_kinds_of_data(report: Report, run: Run) -> None:
    def gain_of(answers: Array) -> float:
        return run.graded(compute_information_gain)(answers.astype(int)[:, None], EDIBLE, ROOT, 0)

    report.part(
        "One-hot encoding",
        "Each habitat becomes a feature. We made up the habitats, widths and weights.",
    )
    names, encoded = one_hot({"habitat": HABITAT})
    rows = [[habitat, *row] for habitat, row in zip(HABITAT, encoded, strict=True)]
    report.table(["habitat", *names], [*rows, ["Gain", *map(gain_of, encoded.T)]])

    report.part(
        "A continuous feature",
        "A threshold is tried halfway between each pair of neighbouring cap widths.",
    )
    widths = np.unique(CAP_WIDTH)
    thresholds = (widths[:-1] + widths[1:]) / 2
    gains = [gain_of(threshold >= CAP_WIDTH) for threshold in thresholds]
    best = [thresholds[np.argmax(gains)], max(gains)]
    report.check("Best threshold, and its gain", best, near([5.25, 0.609987], 1e-6, "scikit-learn"))
    figure = figures.gain_by_threshold(CAP_WIDTH, EDIBLE, thresholds, gains)
    report.figure("thresholds", figure, "The gain of each threshold, above the ten mushrooms.")

    report.part(
        "A regression tree",
        "Each mushroom's weight is predicted, by the splits that most reduce its variance.",
    )
    stumps = [DecisionTreeRegressor(max_depth=1).fit(x[:, None], WEIGHT).tree_ for x in X.T]
    reductions = [stump.gain[0] / len(WEIGHT) for stump in stumps]
    report.table(["Split on", "Reduction in variance"], zip(FEATURES, reductions, strict=True))
    report.check("Largest reduction in variance", max(reductions), near(225, 1e-9, "scikit-learn"))
    trees = [
        DecisionTreeRegressor(max_depth=depth).fit(CAP_WIDTH[:, None], WEIGHT)
        for depth in [1, 2, None]
    ]
    figure = figures.regression_steps(CAP_WIDTH, WEIGHT, trees)
    report.figure("regression", figure, "Weight, predicted from the cap's width.")


def heart_disease(report: Report, run: Run) -> tuple[Examples, Examples, Classifier]:
    """Return the training set, the validation set and the forest."""
    patients = HEART.load(run.data_folders)
    names, provenance = patients.names, patients.provenance
    train, val = split_in_two(Examples(patients.X, patients.y), 0.2, HEART_SEED)
    expected = Expected(provenance.origin)

    def accuracies(model: Classifier) -> list[float]:
        return [model.score(*train), model.score(*val)]

    report.part(
        "Heart disease: one tree",
        f"One-hot encoding gives {len(names)} features. There are {len(train.y)} patients to train "
        f"on and {len(val.y)} to validate with. A tree with no limit learns the first by heart.",
    )
    report.data(provenance)
    report.say(f"The features are {', '.join(names)}.")
    curves = vary(DecisionTreeClassifier, TREE_SETTINGS, train, val)
    report.figure("tree-limits", figures.accuracy_curves(curves), "One tree, under each limit.")
    tree = DecisionTreeClassifier(max_depth=3, min_samples_split=50).fit(*train)
    report.check("Tree: training and validation accuracy", accuracies(tree), expected.tree())

    report.part(
        "Heart disease: a random forest",
        "Many trees vote, each grown on its own sample of the rows and of the features.",
    )
    make_forest = partial(RandomForestClassifier, random_state=run.seed)
    curves = vary(partial(make_forest, n_estimators=40), FOREST_SETTINGS, train, val)
    caption = "A forest of 40 trees under each limit, and then forests of other sizes."
    report.figure("forest", figures.accuracy_curves(curves), caption)
    forest = make_forest(n_estimators=100, max_depth=16, min_samples_split=10).fit(*train)
    report.check("Forest: training and validation accuracy", accuracies(forest), expected.forest())

    report.part(
        "Heart disease: boosted trees",
        "Each new tree corrects the errors of those before it. The last fifth of the training set "
        "is kept aside, and boosting stops when 10 rounds have not lowered the loss on it.",
    )
    cut = int(0.8 * len(train.y))
    fitted, watched = train.take(slice(cut)), train.take(slice(cut, None))
    boosted = BoostedTreesClassifier(n_estimators=500, learning_rate=0.1, early_stopping_rounds=10)
    boosted.fit(*fitted, eval_set=[fitted, watched])
    figure = figures.boosting_losses(boosted.eval_losses_, boosted.best_iteration)
    report.figure("boosting", figure, f"Round {boosted.best_iteration}, counting from 0, is best.")
    report.check("Boosting: best log loss", boosted.eval_losses_[1].min(), expected.best_log_loss())
    report.check(
        "Boosting: training and validation accuracy", accuracies(boosted), expected.boosting()
    )

    report.part(
        "The three models",
        f"One patient is {100 / len(val.y):.1f}% of the validation set, so a small difference "
        "between two models may be luck.",
    )
    models = {"tree": tree, "forest": forest, "boosted trees": boosted}
    report.table(
        ["Model", "Training accuracy", "Validation accuracy", "Feature that gains most"],
        [
            [name, *accuracies(model), names[model.feature_importances_.argmax()]]
            for name, model in models.items()
        ],
    )
    return train, val, forest


def trees_against_networks(
    report: Report, run: Run, train: Examples, val: Examples, forest: Classifier
) -> None:
    report.part(
        "Trees or a network?",
        "A forest and a small network, on the patients and on the handwritten digits. On images as "
        "small and well centred as these, the two stay within a few points of each other.",
    )
    mean, deviation = train.X.mean(axis=0), train.X.std(axis=0)
    deviation[deviation == 0] = 1
    scaled = [Examples((X - mean) / deviation, y) for X, y in (train, val)]
    on_table = [forest.score(*val), network_accuracy(*scaled, hidden=16, seed=run.seed)]

    train, val = split_in_two(labelled_digits(), 0.2)
    forest = RandomForestClassifier(n_estimators=30, random_state=run.seed).fit(*train)
    on_images = [forest.score(*val), network_accuracy(train, val, hidden=100, seed=run.seed)]
    report.table(
        ["Validation accuracy", "Forest", "Network with one hidden layer"],
        [["heart disease", *on_table], [f"digits, with {forest.n_estimators} trees", *on_images]],
    )


def walk(node: Node, name: str = "root") -> Iterator[tuple[str, Node]]:
    """Every node and its name, in the order in which they were built."""
    yield name, node
    for side, child in [("left", node.left), ("right", node.right)]:
        if child:
            yield from walk(child, f"{name} → {side}")


def vary(
    make_model: Callable[..., Any],
    settings: dict[str, Sequence[int | None]],
    train: Examples,
    val: Examples,
) -> dict[str, Curve[Any]]:
    """A validation curve for each argument of the model, varied one at a time."""

    def fit(argument: str, X: Array, y: Array, value: int | None) -> Any:
        return make_model(**{argument: value}).fit(X, y)

    def error(model: Classifier, X: Array, y: Array) -> float:
        return 1 - model.score(X, y)

    return {
        argument: errors_by_setting(partial(fit, argument), error, train, val, values)
        for argument, values in settings.items()
    }


def network_accuracy(train: Examples, val: Examples, *, hidden: int, seed: int) -> float:
    network = fit_classifier(*train, [hidden], epochs=10, rate=0.003, seed=seed)
    return float(np.mean(predict_classes(network, val.X) == val.y))
