"""Small submissions, each of a kind that real ones have. All in `cases/` are model-written."""

import json
from pathlib import Path

import pytest
import scipy

CASES = Path(__file__).with_name("cases")

# The folder, its score, a part, that part's status and mistake, and words of its message.
# fmt: off
EXPECTED = [
    ("lab-graded-for-assignment", 0, "Softmax", "wrong", "exponential-left-out", "1_labs/softmax_lab.ipynb, which was passed over"),
    ("helper-fills-in-blank", 50, "Classification error", "missing", "starter-unchanged", ""),
    ("old-copy", 100, "Softmax", "passed", None, "Copy of assignment.py"),
    ("older-resubmission", 100, "Softmax", "passed", None, "hw-1.ipynb, which was passed over"),
    ("octave-hidden-by-python", 60, "Cost", "passed", None, ""),
    ("renamed-m-file", 5, "Sigmoid gradient", "passed", None, ""),
    ("week3-extras", 100, "Squared error", "passed", "column-meets-flat", "costs no points"),
    ("absent-class-costs-95", 100, "Regularized gradient", "passed", "classes-counted-from-y", "costs no points"),
    ("impure-node-no-gain", 25, "Best split", "passed", "never-minus-one", "costs no points"),
    ("matlab-sum-all", 50, "Cost", "passed", None, ""),
    ("outdated-library", 10, "Polynomial features", "passed", "column-only", "Today it is range"),
    ("one-hot-y", 100, "Cost", "passed", None, "one-hot"),
    ("own-names", 100, "Cost", "passed", None, "nnCost was taken for nnCostFunction"),
    ("own-names", 100, "Random initialization", "wrong", "weights-all-zero", ""),
    ("package-import/ex4", 5, "Sigmoid gradient", "passed", None, ""),
    ("alias-with-comment", 100, "Softmax", "passed", None, ""),
    ("callable-instance", 100, "Softmax", "passed", None, ""),
    ("import-inside-with", 100, "Learning curve", "passed", None, ""),
    ("list-changed-at-top-level", 100, "Validation curve", "passed", None, ""),
    ("star-import-overrides", 100, "Softmax", "passed", None, ""),
    ("gains-rounded", 75, "Best split", "wrong", "gains-rounded", ""),
    ("last-threshold-skipped", 100, "Choice of threshold", "wrong", None, ""),
    ("mse-broadcasts", 100, "Squared error", "passed", "column-meets-flat", ""),
    ("softmax-integer-zeros", 100, "Softmax", "passed", "whole-numbers", ""),
    ("tiny-epsilon", 0, "Random initialization", "wrong", "epsilon-tiny", ""),
    ("course-blank", 0, "Softmax", "missing", "starter-unchanged", ""),
    ("course-blank", 0, "Vectorized dense layer", "missing", "starter-unchanged", ""),
    ("course-blank", 0, "Squared error", "missing", "starter-unchanged", ""),
    ("more-than-two-results", 35, "Regularized cost", "wrong", None, "It returns 4 values"),
    ("gradient-apart", 50, "Gradient", "passed", None, "It returns J only"),
    ("false-pointer", 90, "Validation curve", "passed", None, "need the start and the gradient flat"),
    ("false-only-when", 25, "Gradient", "wrong", None, "only when λ > 0"),
    ("constant-inside-log", 55, "Cost", "wrong", None, "very close"),
    ("one-minus-log", 55, "Cost", "wrong", None, "work.py, line 18"),
    ("scipy-alias", 5, "Sigmoid gradient", "passed", None, "" if hasattr(scipy, "exp") else "Today it is np.exp"),
]
# fmt: on


@pytest.mark.parametrize("row", EXPECTED, ids=[row[0] for row in EXPECTED])
def test_case(row, mlclass, request):
    folder, score, name, status, mistake, words = row
    if any((CASES / folder).rglob("*.m")):
        request.getfixturevalue("needs_octave")
    result = json.loads(mlclass("grade", CASES / folder, "--json").out)
    (part,) = (part for part in result["parts"] if part["name"] == name)
    assert (result["score"], part["status"], part["mistake"]) == (score, status, mistake)
    assert words in part["message"]


def test_code_in_a_text_cell_is_pointed_out(mlclass):
    run = mlclass("grade", CASES / "code-in-text-cell")
    assert run.status == 2
    assert "my_softmax is in cell 2, a text cell" in run.text


def test_in_strict_grading_an_edge_costs_the_last_part_and_no_more(mlclass):
    run = mlclass("grade", CASES / "absent-class-costs-95", "--strict", "--json")
    lost = [part for part in json.loads(run.out)["parts"] if part["status"] != "passed"]
    assert [(p["name"], p["mistake"]) for p in lost] == [
        ("Regularized gradient", "classes-counted-from-y")
    ]
