"""Week 2, from top to bottom: the lectures' ideas, and then the assignment."""

import numpy as np

from c2w1_dense.keras.activations import softmax
from c2w1_dense.keras.layers import Dense, Input
from c2w1_dense.keras.losses import SparseCategoricalCrossentropy
from c2w1_dense.keras.optimizers import Adam
from c2w1_dense.keras.sequential import Sequential
from c2w1_dense.lesson.data import labelled_digits
from c2w1_dense.lesson.figures import losses
from c2w1_dense.lesson.reporting import report_layers, report_predictions
from c2w2_softmax import my_softmax
from c2w2_softmax.lesson import figures
from c2w2_softmax.lesson.further_topics import further_topics
from c2w2_softmax.lesson.networks import digit_network
from coursekit.arrays import Array
from coursekit.reports.checks import below, equal, near, printed
from coursekit.reports.plotting import line_chart
from coursekit.reports.report import Report
from coursekit.run import Run

COURSE_SOFTMAX = [0.0320586, 0.08714432, 0.23688282, 0.64391426]


def script(report: Report, run: Run) -> None:
    X, y = labelled_digits()
    activations(report, run)
    softmax_and_its_loss(report, run)
    ten_digits(report, run, X, y)
    further_topics(report, run, X, y)


def activations(report: Report, run: Run) -> None:
    report.part(
        "Activation functions",
        "Hidden layers usually take ReLU. The last layer's follows from the target.",
    )
    report.figure("activations", figures.activations(), "Three choices of g.")

    report.part(
        "Why not linear layers throughout?",
        "With random weights, two linear layers give the same straight line as one. With ReLU "
        "the line bends.",
    )
    rng = np.random.default_rng(run.seed)
    W1, b1, W2, b2 = weights = [rng.normal(size=shape) for shape in [[1, 8], [8], [8, 1], [1]]]
    x = np.linspace(-3, 3, 200).reshape(-1, 1)
    outputs = {}
    for hidden in ["linear", "relu"]:
        model = Sequential([Input(shape=(1,)), Dense(8, hidden), Dense(1)], dtype="float64")
        model.set_weights(weights)
        outputs[hidden] = model.predict(x)
    one_layer = x @ (W1 @ W2) + (b1 @ W2 + b2)
    difference = np.abs(outputs["linear"] - one_layer).max()
    report.check("Two linear layers against one", difference, below(1e-9, "by hand"))
    report.figure(
        "collapse",
        line_chart(x, outputs, "x", "Output"),
        "The same random 1-8-1 network, with two kinds of hidden unit.",
    )


def softmax_and_its_loss(report: Report, run: Run) -> None:
    report.part("Softmax", "Softmax turns four logits into four probabilities.")
    z = np.array([1.0, 2, 3, 4])
    a = run.graded(my_softmax)(z.copy())
    report.check("my_softmax of 1, 2, 3, 4", a, printed(COURSE_SOFTMAX, 8, "course"))
    report.figure(
        "softmax",
        figures.logits_and_probabilities(z, softmax(z)),
        "Equal steps in z become equal ratios of probability.",
    )

    report.part(
        "Why the loss is taken from the logits",
        "The wrong one of two classes leads by more and more, and the loss is computed both ways "
        "in float32.",
    )
    leads = [1, 10, 100, 120, 1000]
    rounded, exact = np.transpose([loss_both_ways(lead) for lead in leads])
    report.table(
        ["Wrong class's lead", "Loss from the probability", "Loss from the logits"],
        zip(leads, rounded, exact, strict=True),
    )
    report.check("Loss at a lead of 1000", exact[-1], near(1000, 1e-3, "by hand"))


def loss_both_ways(lead: float) -> tuple[float, float]:
    """From the probability and from the logits, when class 0 is true but class 1 leads."""
    z, Y = np.array([[0], [lead]], np.float32), np.array([[1], [0]], np.float32)
    with np.errstate(divide="ignore"):
        from_probability = -np.log(softmax(z, axis=0)[0, 0])
    from_logits, _ = SparseCategoricalCrossentropy(from_logits=True).mean_and_slope(z, Y)
    return from_probability, from_logits


def ten_digits(report: Report, run: Run, X: Array, y: Array) -> None:
    report.part(
        "Ten digits",
        "Two ReLU layers feed ten linear units, a logit for each digit. Adam trains them on all "
        "5000 examples for 40 epochs.",
    )
    model = digit_network(10, run.seed)
    report_layers(report, model, course_counts=[10025, 390, 160])
    model.compile(loss=SparseCategoricalCrossentropy(from_logits=True), optimizer=Adam(0.001))
    history = model.fit(X, y, epochs=40, verbose=0).history
    report.figure("loss", losses(history), "The cross-entropy.")
    report.check("Last epoch's loss", history["loss"][-1], below(0.08, "our own"))
    report.say("The course's run, from other random weights, ended at 0.0294, with 15 errors.")

    report.part(
        "Predictions",
        "The largest logit names the digit, so softmax is needed only for the probabilities. "
        "These are row 1015's.",
    )
    logits = model.predict(X)
    a = run.graded(my_softmax)(logits[1015].astype(float))
    report.table(
        ["Digit", "Logit", "Probability"], zip(range(10), logits[1015], np.ravel(a), strict=False)
    )
    report.check("Most probable digit for row 1015", np.argmax(a), equal(2, "course"))
    report_predictions(report, X, y, logits.argmax(axis=1), seed=run.seed, most_errors=60)
