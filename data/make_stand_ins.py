"""Make the stand-ins for `ex4weights.mat` and `ex5data1.mat`, and ask Octave for their values.

Run `python -m data.make_stand_ins`, with GNU Octave installed.
"""

from functools import partial
from typing import Any

import numpy as np

from coursekit import OctaveRandom, load_digits, unroll
from coursekit.arrays import Array
from data.recording import ROOT, record
from ex4_nn import randInitializeWeights
from ex4_nn.lesson.training import initial_weights, train_network
from ex5_bias_variance.lesson.data import SETS
from ex5_bias_variance.validation_curve import LAMBDAS
from tests.oracle import octave

RESERVOIR_SEED = 41  # Chosen so that the lessons of the course's data hold, with a clear best λ.


def trained_weights() -> list[Array]:
    initialize = partial(randInitializeWeights, rng=OctaveRandom(2))
    return train_network(initial_weights([400, 25, 10], initialize), *load_digits(), 1, 80).Thetas


def reservoir() -> dict[str, Array]:
    """A flow that grows with the cube of the level, plus noise."""
    rng, contents = np.random.RandomState(RESERVOIR_SEED), {}
    for (X, y), m in zip(SETS, [12, 21, 21], strict=True):
        contents[X] = rng.uniform(-50, 45, m)
        contents[y] = 4 + 36 * ((contents[X] + 50) / 95) ** 3 + rng.normal(0, 2, m)
    return contents


def ex4_values(Thetas: list[Array]) -> dict[str, Any]:
    X, y = load_digits()
    code = """[out.cost, grad, labels] = network_by_loops(params, [400 25 10], X, y, lambda);
        out.gradient_norm = norm(grad); out.accuracy = mean(labels == y)"""
    by_lambda = {
        lambda_: octave(code, params=unroll(Thetas), X=X, y=y, **{"lambda": float(lambda_)})
        for lambda_ in (0, 1, 3)
    }
    accuracy, *_ = [values.pop("accuracy") for values in by_lambda.values()]
    return {"accuracy": accuracy, "by_lambda": by_lambda}


def ex5_values(contents: dict[str, Array]) -> dict[str, Any]:
    def ask(code: str) -> dict[str, Any]:
        setting = """L = [ones(12, 1), X]; Lval = [ones(21, 1), Xval];
            P = normalized_powers(X, X, 8); Pval = normalized_powers(Xval, X, 8);"""
        return octave(setting + code, **contents, lambdas=np.array(LAMBDAS))

    def curve(sizes: str, lambdas: object) -> dict[str, Any]:
        errors = ask(f"[out.train, out.val] = exact_errors(P, y, Pval, yval, {sizes}, {lambdas})")
        return {name: {"value": value} for name, value in errors.items()}

    return {
        **ask("""[out.cost, out.gradient] = regression_by_loops(L, y, [1; 1], 1);
            out.linear_theta = L \\ y; out.first_normalized_example = P(1, :);
            [~, val] = exact_errors(P, y, Pval, yval, 12, lambdas);
            [~, best] = min(val); out.best_lambda = lambdas(best);
            Ptest = normalized_powers(Xtest, X, 8);
            [~, out.test_error] = exact_errors(P, y, Ptest, ytest, 12, out.best_lambda)"""),
        "linear_learning_curve": ask(
            "[out.train, out.val] = exact_errors(L, y, Lval, yval, 1:12, 0)"
        ),
        "polynomial_learning_curve": {lambda_: curve("1:12", lambda_) for lambda_ in (0, 1, 100)},
        "validation_curve": curve("12", "lambdas"),
    }


if __name__ == "__main__":
    (Theta1, Theta2), contents = trained_weights(), reservoir()
    np.savez_compressed(
        ROOT / "ex3_one_vs_all/lesson/stand_in_weights.npz", Theta1=Theta1, Theta2=Theta2
    )
    np.savez_compressed(
        ROOT / "ex5_bias_variance/lesson/stand_in_reservoir.npz", allow_pickle=False, **contents
    )
    record("ex4_nn", ex4_values([Theta1, Theta2]), __file__)
    record("ex5_bias_variance", ex5_values(contents), __file__)
