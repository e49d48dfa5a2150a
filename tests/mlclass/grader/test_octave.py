"""Octave files as people write them, for MATLAB too. These hold from Octave 7 to 10."""

import subprocess

import pytest

from mlclass.grader.running import octave_files
from tests.solutions import failures, graded, octave, write

pytestmark = pytest.mark.usefixtures("needs_octave")

SIGMOID = "function g = sigmoid(z)\n  g = 1 ./ (1 + exp(-z));\nend\n"
COST = """function [J grad] = costFunction(theta, ... Résumé: it's θ
                                 X, y)
%{
J = never(
%}
pkg load statistics
m = height(X);  % sum(A, 'all') isn't called here
h = sigmoid(X * theta);
J = -sum(y .* log(h) + ...
         (1 - y) .* log(1 - h), ...
         "all") / m
figure; plot(h); hold on; xlabel('max(h, [], "all")');
grad = slope(X, h - y) / max([m 1; 0 1], [], 'all');
end

function g = slope(X, errors)
sum = X' * errors;
g = sum(:)' * mean(ones(2), [1 2]);
end
"""


def test_matlabs_ways_plots_and_a_download_that_renamed_the_file(tmp_path):
    write(tmp_path, {"ex2.m": "clear; close all; clc\npause;", "sigmoid.m": SIGMOID})
    text = COST.replace("θ", "theta").replace("\n", "\r\n")
    (tmp_path / "costFunction (1).m").write_bytes(text.encode("latin-1"))
    parts = graded(tmp_path, {})
    assert [parts[name].status for name in ("Cost", "Gradient")] == ["passed"] * 2


def test_matlabs_functions_give_what_was_worked_by_hand(tmp_path):
    write(tmp_path, dict(octave_files.supplied()))
    checks = """
        assert([height(ones(2, 3)), width(ones(2, 3))], [2 3]);
        assert(full(ind2vec([3 1])), [0 1; 0 0; 1 0]);
        assert(dummyvar([3; 1]), [0 0 1; 1 0 0]);
        assert([logsig(log(3)), immse([1 2], [2 5]), sumsqr([1 2; 3 4])], [0.75 5 30], 1e-12);
        assert(pdist2([0 0; 3 0], [3 4; 0 0; 3 0]), [5 0 3; 4 3 0]);
        assert(pdist2([0 0], [3 4], "squaredeuclidean"), 25);
        assert(sort(randsample(5, 5)), (1:5)');
        options = optimoptions(@fminunc, "SpecifyObjectiveGradient", true, "MaxIterations", 7);
        assert({optimget(options, "GradObj"), optimget(options, "MaxIter")}, {"on", 7});
    """
    subprocess.run(["octave-cli", "--norc", "--eval", checks], cwd=tmp_path, check=True)


@pytest.mark.parametrize(
    ("line", "said"), [("J = (1 + ;", "SyntaxError"), ("J = nowhere(1);", "'nowhere' undefined")]
)
def test_an_error_is_shown_at_its_line(line, said, tmp_path):
    text = f"function [J, grad] = costFunction(theta, X, y)\n% Cost.\n{line}\ngrad = -theta;\nend"
    part = graded(tmp_path, {"costFunction.m": text})["Cost"]
    assert (part.status, part.file, part.line) == ("crashed", "costFunction.m", 3)
    assert said in part.message


def test_a_result_that_is_never_set_is_missing_and_the_other_counts(tmp_path):
    text = COST.replace("grad = slope", "unused = slope")
    parts = graded(tmp_path, {"costFunction.m": text, "sigmoid.m": SIGMOID})
    assert [parts[name].status for name in ("Cost", "Gradient")] == ["passed", "missing"]


def test_the_courses_trainer_finds_an_fmincg_that_was_left_out(tmp_path):
    trainer = """function theta = trainLinearReg(X, y, lambda)
      theta = fmincg(@(t) linearRegCostFunction(X, y, t, lambda), zeros(columns(X), 1), []);
    end"""
    files = octave("ex5", without="validationCurve") | {"trainLinearReg.m": trainer}
    parts = graded(tmp_path, files)
    assert not failures(parts)
    assert parts["Learning curve"].status == "passed"
