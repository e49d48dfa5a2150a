"""From the errors to a verdict: the lectures' comparison, with an eye on sampling error."""

from dataclasses import dataclass, replace

from coursekit.arrays import Array
from mlclass.diagnosis.study.gaps import Gap, Ruler


@dataclass(frozen=True)
class Evidence:
    bias: Gap  # Above the baseline.
    variance: Gap  # From the training error up to the validation error.
    bias_is_from: str  # Which of the model's errors was held against the baseline.
    learned_nothing: bool  # No better than a constant guess, and no baseline to say that none is.

    @property
    def faults(self) -> list[str]:
        gaps = {"high bias": self.bias, "high variance": self.variance}
        return [fault for fault, gap in gaps.items() if gap.finding == "counts"]

    @property
    def verdict(self) -> str:
        if self.faults:
            return "both" if len(self.faults) == 2 else self.faults[0]
        if self.bias.finding == self.variance.finding == "small" and not self.learned_nothing:
            return "good fit"
        return "unclear"


def weigh(
    ruler: Ruler,
    *,
    train: Array,
    val: Array,
    constant: Array,
    constant_train_error: float,
    baseline: Array | float,
) -> Evidence:
    """Each array holds row errors: `train` on the training rows, the others on the validation rows.

    A baseline that is a number is the user's. Otherwise it is the best model's row errors.
    """
    variance = ruler.between_sets(val, train)
    if constant.mean() > constant_train_error > 0:
        # A constant cannot overfit, so its own gap shows how much harder the validation rows are.
        bad_luck = float(train.mean() * (constant.mean() / constant_train_error - 1))
        variance = replace(variance, sampling_error=variance.sampling_error + bad_luck)
    if isinstance(baseline, float):
        return Evidence(ruler.on_same_rows(train, baseline), variance, "training", False)
    gain = ruler.on_same_rows(constant, val)
    learned_nothing = gain.size <= gain.sampling_error
    bias = ruler.between_sets(train, baseline)
    # Easy validation rows flatter the baseline, and a few hard ones blur it. Unless there is
    # variance to confuse it with, bias is then clearer on those same rows, where the luck cancels.
    is_blurred = bias.is_large and "counts" not in (bias.finding, variance.finding)
    if variance.size < 0 or is_blurred:
        return Evidence(ruler.on_same_rows(val, baseline), variance, "validation", learned_nothing)
    return Evidence(bias, variance, "training", learned_nothing)
