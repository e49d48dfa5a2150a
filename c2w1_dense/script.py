"""Week 1's assignment, from top to bottom."""

import numpy as np

from c2w1_dense import my_dense, my_dense_v, my_sequential, my_sequential_v, sigmoid
from c2w1_dense.keras.layers import Dense, Input
from c2w1_dense.keras.losses import BinaryCrossentropy
from c2w1_dense.keras.optimizers import Adam
from c2w1_dense.keras.sequential import Sequential
from c2w1_dense.lesson import figures
from c2w1_dense.lesson.data import zeros_and_ones
from c2w1_dense.lesson.reporting import report_layers, report_predictions
from coursekit.reports.checks import above, below, printed
from coursekit.reports.report import Report
from coursekit.run import Run

COURSE_ACTIVATIONS = [[0.54735762, 0.57932425, 0.61063923], [0.62010643, 0.67699586, 0.72908792]]


def script(report: Report, run: Run) -> None:
    X, y = zeros_and_ones()

    report.part(
        "The model", "Three sigmoid layers turn an image's 400 pixels into the probability of a 1."
    )
    model = Sequential(
        [
            Input(shape=(400,)),
            Dense(25, activation="sigmoid", name="layer1"),
            Dense(15, activation="sigmoid", name="layer2"),
            Dense(1, activation="sigmoid", name="layer3"),
        ],
        seed=run.seed,
    )
    report_layers(report, model, course_counts=[10025, 390, 16])

    report.part(
        "Training", "Adam trains it on 500 zeros and 500 ones, for 20 epochs in batches of 32."
    )
    model.compile(loss=BinaryCrossentropy(), optimizer=Adam(0.001))
    losses = model.fit(X, y, epochs=20, verbose=0).history["loss"]
    report.figure("loss", figures.losses({"loss": losses}), "The binary cross-entropy.")
    report.check("Last epoch's loss", losses[-1], below(0.05, "our own"))

    report.part(
        "Predictions", "The output is a probability. From 0.5 upwards, the prediction is a 1."
    )
    p = model.predict(X)
    report.check("Probability for row 0, a zero", p[0, 0], below(0.06, "our own"))
    report.check("Probability for row 500, a one", p[500, 0], above(0.94, "our own"))
    report.say(
        "The course's run, from other random weights, ended at a loss of 0.0228, and gave these "
        "two rows 0.016 and 0.981."
    )
    yhat = (p[:, 0] >= 0.5).astype(int)
    report_predictions(report, X, y, yhat, seed=run.seed, most_errors=3)

    report.part(
        "A layer by hand",
        "With the trained weights, three calls of my_dense must give the model's answers.",
    )
    dense, weights = run.graded(my_dense), model.get_weights()
    A_in = np.array([[0.1, 0.2], [0.7, 0.8]])
    W, b = np.array([[0.1, 0.2, 0.3], [0.4, 0.5, 0.6]]), np.array([0.1, 0.2, 0.3])
    a_out = dense(A_in[0], W, b, sigmoid)
    report.check("my_dense on a small layer", a_out, printed(COURSE_ACTIVATIONS[0], 8, "course"))
    by_hand = [my_sequential(x, *weights, dense=dense) for x in X[::20]]
    report.check(
        "my_sequential against the model", np.abs(by_hand - p[::20]).max(), below(1e-5, "by hand")
    )

    report.part(
        "A vectorized layer",
        "Three calls of my_dense_v must give them for all 1000 images at once.",
    )
    dense_v = run.graded(my_dense_v)
    A_out = dense_v(A_in, W, b, sigmoid)
    report.check("my_dense_v on a small layer", A_out, printed(COURSE_ACTIVATIONS, 8, "course"))
    vectorized = my_sequential_v(X, *weights, dense=dense_v)
    report.check(
        "my_sequential_v against the model", np.abs(vectorized - p).max(), below(1e-5, "by hand")
    )
