"""What the six models share: checked inputs, labels, `predict` and `score`."""

import math
from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from c2w4_trees.engine.scikit_learn import ScikitLearnProtocol
from c2w4_trees.engine.tree import Tree
from coursekit.arrays import Array, as_count, as_matrix, as_vector, flatten, require_same_rows
from coursekit.columns import column_names, require_fitted_columns
from coursekit.errors import BadInput

MOST_SPARSE_CELLS = 10**8


class NotFitted(BadInput, AttributeError):
    """As an AttributeError, it lets `hasattr` ask a model for what only `fit` gives it."""


class Estimator(ScikitLearnProtocol, ABC):
    """After `fit`: `n_features_in_`, `feature_importances_` and, maybe, `feature_names_in_`."""

    _nodes: Tree | None = None

    @abstractmethod
    def _learn_targets(self, y: ArrayLike) -> Array:
        """Return the training labels as the grower needs them."""

    @abstractmethod
    def _as_targets(self, y: ArrayLike, name: str) -> Array:
        """Return other labels in the same form."""

    @abstractmethod
    def _outputs(self, X: Array) -> Array:
        """(m, outputs): each row's probabilities, or its one predicted number."""

    @property
    def feature_importances_(self) -> Array:
        """Each feature's share of the gain of all the splits."""
        return self.fitted_nodes().importances(self.n_features_in_)

    @property
    def feature_names_in_(self) -> Array:
        """The names of the columns, if `fit` was given a DataFrame."""
        self.fitted_nodes()
        if self._columns is None:
            raise AttributeError("feature_names_in_ needs a model that was fitted on a DataFrame")
        return np.array(self._columns, dtype=object)

    def __sklearn_is_fitted__(self) -> bool:
        return self._nodes is not None

    def fitted_nodes(self) -> Tree:
        """The nodes of all the model's trees."""
        if self._nodes is None:
            raise NotFitted(f"this {type(self).__name__} is not fitted yet: call fit(X, y) first")
        return self._nodes

    def _start_fit(self, X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
        self._nodes = None  # A fit that fails must not leave old trees beside new classes.
        if y is None:
            raise BadInput("fit requires y to be passed, but the target y is None")
        matrix, targets = _as_dense(X, "X"), self._learn_targets(y)
        require_same_rows(matrix, targets)
        self.n_features_in_: int = matrix.shape[1]
        self._columns = column_names(X)
        return matrix, targets

    def _as_features(self, X: ArrayLike, name: str = "X") -> Array:
        """Return X as a matrix, provided that it has the columns that `fit` saw."""
        matrix = _as_dense(X, name)
        if matrix.shape[1] != self.n_features_in_:
            raise BadInput(
                f"{name} has {matrix.shape[1]} columns "
                f"but the model was fitted on {self.n_features_in_}"
            )
        require_fitted_columns(X, self._columns, name)
        return matrix

    def _checked_outputs(self, X: ArrayLike) -> Array:
        self.fitted_nodes()
        return self._outputs(self._as_features(X))


class Classifier(Estimator):
    """After `fit`, `classes_` holds the distinct labels in ascending order."""

    _estimator_type = "classifier"

    def predict_proba(self, X: ArrayLike) -> Array:
        """Return the (m, classes) probabilities, with the columns in the order of `classes_`."""
        return self._checked_outputs(X)

    def predict(self, X: ArrayLike) -> Array:
        """Return each row's most probable label. The first in `classes_` wins a tie."""
        self.fitted_nodes()
        X = self._as_features(X)
        step = max(2**22 // len(self.classes_), 1)  # Never hold many rows of many classes.
        blocks = (X[start : start + step] for start in range(0, len(X), step))
        winners = np.concatenate([self._outputs(block).argmax(axis=1) for block in blocks])
        labels: Array = self.classes_[winners]
        return labels

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """Return the accuracy: the fraction of the rows whose label is predicted."""
        predicted, labels = self.predict(X), _as_labels(y, "y")
        require_same_rows(predicted, labels)
        given, known = labels.item(0), self.classes_.item(0)
        if isinstance(given, str) != isinstance(known, str):
            raise BadInput(f"y has labels like {given!r} but fit had {known!r}")
        return float(np.mean(predicted == labels))

    def _learn_targets(self, y: ArrayLike) -> Array:
        self.classes_, targets = np.unique(_as_labels(y, "y"), return_inverse=True)
        return targets.astype(np.min_scalar_type(len(self.classes_)))

    def _as_targets(self, y: ArrayLike, name: str) -> Array:
        index_of = {label: index for index, label in enumerate(self.classes_.tolist())}
        try:
            return np.array([index_of[label] for label in _as_labels(y, name).tolist()])
        except KeyError as label:
            raise BadInput(f"{name} has the label {label}, which y does not have") from None


class Regressor(Estimator):
    _estimator_type = "regressor"

    def predict(self, X: ArrayLike) -> Array:
        """Return the m predicted values."""
        return self._checked_outputs(X)[:, 0]

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """Return R²: 1 is perfect, and 0 is as good as always predicting the mean of y."""
        predicted, y = self.predict(X), self._as_targets(y, "y")
        require_same_rows(predicted, y)
        error, variance = np.mean((y - predicted) ** 2), np.var(y - y[0])
        return float(1 - error / variance) if variance else float(error == 0)

    def _learn_targets(self, y: ArrayLike) -> Array:
        return self._as_targets(y, "y")

    def _as_targets(self, y: ArrayLike, name: str) -> Array:
        targets = as_vector(y, name)
        largest = np.abs(targets).max()
        if largest and not 1e-100 <= largest <= 1e100:
            raise BadInput(
                f"{name} is too {'large' if largest > 1 else 'small'} to square safely: "
                f"rescale it so that its largest size, {largest:g}, is between 1e-100 and 1e100"
            )
        return targets


def as_depth(max_depth: int | None) -> int | None:
    return None if max_depth is None else as_count(max_depth, "max_depth, unless it is None,")


def as_generator(random_state: int | None) -> np.random.Generator:
    if random_state is None:
        return np.random.default_rng()
    return np.random.default_rng(
        as_count(random_state, "random_state, unless it is None,", least=0)
    )


def _as_dense(X: Any, name: str) -> Array:
    """A sparse matrix, such as a pipeline's one-hot encoder gives, is filled in."""
    if not hasattr(X, "toarray"):
        return as_matrix(X, name)
    if math.prod(X.shape) > MOST_SPARSE_CELLS:
        raise BadInput(
            f"{name} is a sparse matrix of shape {X.shape}. The trees need it dense, and fill in "
            f"{MOST_SPARSE_CELLS:,} cells at most"
        )
    return as_matrix(X.toarray(), name)


def _as_labels(y: ArrayLike, name: str) -> Array:
    """Return a flat array of class labels: whole numbers, booleans or text."""
    labels = flatten(np.asarray(y), name)
    if labels.dtype.kind in "OU":
        as_given = np.asarray(y, dtype=object).ravel()  # Among text, NumPy turns NaN into "nan".
        others = [label for label in as_given if not isinstance(label, str)]
        if not others:
            return labels
        if len(others) < len(labels):
            raise BadInput(f"{name} mixes text with a missing or other value: {others[0]!r}")
    if labels.dtype.kind in "Ofc":
        numbers = as_vector(labels, name)
        fractions = numbers[numbers != np.rint(numbers)]
        if fractions.size:
            raise BadInput(
                f"{name} has continuous values, such as {fractions[0]}, where a classifier needs "
                "labels: use a regressor"
            )
    return labels
