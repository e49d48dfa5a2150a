"""Ways in which people really write ex3."""

import pytest

from tests.ex1_linear.test_styles import assert_full_marks, m_files
from tests.solutions import failures, graded, judged, octave, python

FIT = "minimize(lrCostFunction, start, data, fmincg, jac=True, options=limits)"
TRAINED_FROM_0 = "range(1, num_labels + 1)", "range(num_labels)", "[c - 1]", "[c]"
PREDICTED_FROM_0 = "scores, axis=1) + 1", "scores, axis=1)"
NETWORK_FROM_0 = "out.argmax(axis=1) + 1", "out.argmax(axis=1)"
TRAINS_WITHOUT_ONES = "    X = np.column_stack([np.ones(len(X)), X])\n", ""
PREDICTS_WITHOUT_ONES = "np.column_stack([np.ones(len(X)), X]) @", "X @"
NETWORK_WITHOUT_ONES = "np.hstack([ones, X])", "X"
ZERO_FIRST = "y == c", "y == (c or num_labels)"

RIGHT = {
    "from 0, by TNC": [*TRAINED_FROM_0, *PREDICTED_FROM_0, *NETWORK_FROM_0, FIT, 'minimize(lrCostFunction, start, data, "TNC", jac=True, options={"maxfun": 50})'],
    "the network counts differently, and CG": [*TRAINED_FROM_0, *PREDICTED_FROM_0, FIT, 'minimize(lrCostFunction, start, data, "CG", jac=True)'],
    "no gradient, and the last label as 0": [FIT, "minimize(lambda t: lrCostFunction(t, *data)[0], start)", NETWORK_FROM_0[0], "(out.argmax(axis=1) + 1) % 10"],
    "the digit 0 first, ones given, and L-BFGS": [*TRAINED_FROM_0, *ZERO_FIRST, *PREDICTED_FROM_0, *TRAINS_WITHOUT_ONES, *PREDICTS_WITHOUT_ONES, *NETWORK_WITHOUT_ONES, FIT, 'minimize(lrCostFunction, start, data, "L-BFGS-B", jac=True)'],
}  # fmt: skip
OTHER_NAMES = "oneVsAll(", "one_vs_all(", "predictOneVsAll(all_theta, X)", "predict_all(X, all_theta)", "(y == c)", "(y[:, 0] == c)", "lrCostFunction", "cost"  # fmt: skip

COURSE_STARTERS = {
    "lrCostFunction": "[J, grad] = lrCostFunction(theta, X, y, lambda)\nJ = 0; grad = 0 * theta;",
    "oneVsAll": "T = oneVsAll(X, y, num_labels, lambda)\nT = zeros(num_labels, columns(X) + 1);",
    "predictOneVsAll": "p = predictOneVsAll(all_theta, X)\np = zeros(rows(X), 1);",
    "predict": "p = predict(Theta1, Theta2, X)\np = zeros(rows(X), 1);",
}


@pytest.mark.parametrize("style", RIGHT)
def test_right_in_python(style):
    assert_full_marks(judged(python("ex3", *RIGHT[style]), "ex3"))


def test_right_under_other_names(tmp_path):
    assert_full_marks(graded(tmp_path, python("ex3", *OTHER_NAMES), exercise="ex3"))


def test_right_in_octave_without_the_supplied_files(tmp_path, needs_octave):
    assert_full_marks(graded(tmp_path, octave("ex3"), exercise="ex3"))


def test_the_courses_starters_are_not_written(tmp_path, needs_octave):
    parts = graded(tmp_path, m_files(COURSE_STARTERS), exercise="ex3")
    assert {part.status for part in parts.values()} == {"missing"}


@pytest.mark.parametrize(
    ("edits", "mistakes"),
    [
        ([*TRAINED_FROM_0, *NETWORK_FROM_0], ["labels-from-0", "outputs-from-0"]),
        ([*TRAINED_FROM_0, *ZERO_FIRST, NETWORK_FROM_0[0], "(out.argmax(axis=1) + 1) % 10"], ["last-label-first", "last-label-as-0"]),
        ([*TRAINS_WITHOUT_ONES, *PREDICTS_WITHOUT_ONES, *NETWORK_WITHOUT_ONES], ["trains-without-ones", "predicts-without-ones", "network-without-ones"]),
    ],
)  # fmt: skip
def test_strict_grading_holds_to_the_starters_text(edits, mistakes):
    parts = judged(python("ex3", *edits), "ex3", strict=True)
    assert list(failures(parts).values()) == mistakes
