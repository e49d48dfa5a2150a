"""What scikit-learn's `clone`, pipelines and searches ask of a model. We do not depend on it."""

from inspect import signature
from typing import Any, Self

from coursekit.errors import BadInput


class ScikitLearnProtocol:
    _estimator_type: str  # "classifier" or "regressor". Before version 1.6, it read this.

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The constructor's arguments. None of them is a model, so there is nothing deeper."""
        return {name: getattr(self, name) for name in signature(type(self)).parameters}

    def set_params(self, **params: Any) -> Self:
        """Change some of the constructor's arguments, for the next `fit`."""
        known = self.get_params()
        if unknown := sorted(params.keys() - known.keys()):
            raise BadInput(
                f"{type(self).__name__} has no argument {unknown[0]!r}; it has {', '.join(known)}"
            )
        vars(self).update(params)
        return self

    def __sklearn_tags__(self) -> Any:
        # Only scikit-learn calls this, so it is there to import.
        from sklearn.utils import ClassifierTags, InputTags, RegressorTags, Tags, TargetTags

        is_classifier = self._estimator_type == "classifier"
        return Tags(
            estimator_type=self._estimator_type,
            input_tags=InputTags(sparse=True),
            target_tags=TargetTags(required=True),
            classifier_tags=ClassifierTags() if is_classifier else None,
            regressor_tags=None if is_classifier else RegressorTags(),
        )
