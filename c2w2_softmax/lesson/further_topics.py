"""Three experiments from the lectures that the assignment leaves out."""

from collections.abc import Callable
from functools import partial

import numpy as np

from c2w1_dense.keras.layers import Dense
from c2w1_dense.keras.losses import BinaryCrossentropy, SparseCategoricalCrossentropy
from c2w1_dense.keras.optimizers import SGD, Adam, Optimizer
from c2w1_dense.keras.sequential import Sequential
from c2w1_dense.lesson.figures import losses
from c2w2_softmax.lesson import figures
from c2w2_softmax.lesson.networks import digit_network
from coursekit import unroll
from coursekit.arrays import Array
from coursekit.examples import Examples
from coursekit.reports.checks import below, equal
from coursekit.reports.plotting import settings_chart
from coursekit.reports.report import Report
from coursekit.run import Run

TRAINING_SIZE, EPOCHS = 2000, 10
FEW, DRAWS = [8, 16, 32], 6
QUESTIONS = {"Even?": [0, 2, 4, 6, 8], "5 or more?": [5, 6, 7, 8, 9], "Has a loop?": [0, 6, 8, 9]}


def further_topics(report: Report, run: Run, X: Array, y: Array) -> None:
    order = np.random.default_rng(run.seed).permutation(len(X))
    train, held_out = (Examples(X, y).take(rows) for rows in np.split(order, [TRAINING_SIZE]))
    trained = what_speeds_learning(report, run, train)
    multi_label(report, run, train, held_out)
    transfer_learning(report, run, trained, held_out)


def what_speeds_learning(report: Report, run: Run, train: Examples) -> Sequential:
    """Return the network that had both ReLU and Adam."""

    def fit(hidden: str, optimizer: Optimizer) -> tuple[Sequential, list[float]]:
        model = digit_network(10, run.seed, hidden=hidden)
        model.compile(loss=SparseCategoricalCrossentropy(from_logits=True), optimizer=optimizer)
        return model, model.fit(*train, epochs=EPOCHS, verbose=0).history["loss"]

    report.part(
        "ReLU against sigmoid, and Adam against gradient descent",
        f"These runs start from the same weights, on {TRAINING_SIZE} of the digits. Each "
        "optimizer has its default rate.",
    )
    model, usual = fit("relu", Adam(0.001))
    _, with_sigmoid = fit("sigmoid", Adam(0.001))
    _, with_descent = fit("relu", SGD(0.01))
    runs = {
        "ReLU, Adam at 0.001": usual,
        "sigmoid, Adam at 0.001": with_sigmoid,
        "ReLU, gradient descent at 0.01": with_descent,
    }
    report.figure("speed", losses(runs), "One change at a time.")
    report.check("Last loss, ReLU ÷ sigmoid", usual[-1] / with_sigmoid[-1], below(1, "our own"))
    report.check(
        "Last loss, Adam ÷ gradient descent", usual[-1] / with_descent[-1], below(1, "our own")
    )
    return model


def multi_label(report: Report, run: Run, train: Examples, held_out: Examples) -> None:
    report.part(
        "Several labels at once",
        "One network answers three questions about each digit, and is measured on digits that it "
        "has not seen.",
    )
    model = digit_network(len(QUESTIONS), run.seed)
    errors = learn_answers(model, train, held_out, *QUESTIONS, epochs=EPOCHS, rate=0.003)
    commoner_answer = answers(train, *QUESTIONS).mean(axis=0) > 0.5
    baseline = 100 * np.mean(answers(held_out, *QUESTIONS) != commoner_answer, axis=0)
    bars = {"the network": errors, "always the commoner answer": baseline}
    report.figure(
        "multi-label",
        figures.errors_by_question(list(QUESTIONS), bars),
        "One network, three labels.",
    )
    report.check(
        "Error ÷ the commoner answer's, at worst", max(errors / baseline), below(1, "our own")
    )


def transfer_learning(report: Report, run: Run, trained: Sequential, unseen: Examples) -> None:
    report.part(
        "Transfer learning",
        "Is a digit even? One new unit, on the frozen first layer of a network that read "
        f"{TRAINING_SIZE} other digits, competes with a whole new network. Each point is the mean "
        f"over {DRAWS} draws of the few examples.",
    )
    first = trained.layers[0]
    first.trainable = False
    before = unroll(first.get_weights())
    held_out = unseen.take(slice(-1000, None))

    def error(new_model: Callable[[int], Sequential], size: int, rate: float) -> float:
        errors = []
        for draw in range(DRAWS):
            model, few = new_model(run.seed + draw), unseen.take(draw * size + np.arange(size))
            errors.append(learn_answers(model, few, held_out, "Even?", epochs=40, rate=rate))
        return float(np.mean(errors))

    def on_frozen_layer(seed: int) -> Sequential:
        return Sequential([first, Dense(1)], seed=seed)

    transferred = [error(on_frozen_layer, size, rate=0.1) for size in FEW]
    from_scratch = [error(partial(digit_network, 1), size, rate=0.01) for size in FEW]
    lines = {"a frozen layer and a new unit": transferred, "from scratch": from_scratch}
    report.figure(
        "transfer",
        settings_chart(FEW, lines, "Examples of the new task", "Held-out error (%)"),
        "400-25-1 with its first layer frozen, and a new 400-25-15-1.",
    )
    ratio = sum(transferred) / sum(from_scratch)
    report.check("Mean error, transferred ÷ from scratch", ratio, below(1, "our own"))
    change = np.abs(unroll(first.get_weights()) - before).max()
    report.check("Change in the frozen weights", change, equal(0, "by hand"))


def learn_answers(
    model: Sequential,
    train: Examples,
    held_out: Examples,
    *questions: str,
    epochs: int,
    rate: float,
) -> Array:
    """Fit a logit to each question, and return each one's held-out error in per cent."""
    model.compile(loss=BinaryCrossentropy(from_logits=True), optimizer=Adam(rate))
    model.fit(train.X, answers(train, *questions), epochs=epochs, verbose=0)
    says_yes = model.predict(held_out.X) > 0  # The sigmoid of 0 is one half.
    errors: Array = 100 * np.mean(says_yes != answers(held_out, *questions), axis=0)
    return errors


def answers(digits: Examples, *questions: str) -> Array:
    """Yes or no, with a column for each question."""
    return np.column_stack([np.isin(digits.y, QUESTIONS[question]) for question in questions])
