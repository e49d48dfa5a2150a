"""What a verdict means, and what to do about it."""

from c2w3_advice.lesson.remedies import REMEDIES
from mlclass.diagnosis.study.experiment import HALF, Outcome
from mlclass.diagnosis.study.gaps import LARGE_SHARE
from mlclass.diagnosis.study.models import Family
from mlclass.diagnosis.study.verdict import Evidence

ON_MORE_DATA = {
    "high bias": (False, "More data is unlikely to help: the model cannot use what it has."),
    "high variance": (True, "More data is likely to help."),
    "both": (True, "More data is likely to help with the variance, but not with the bias."),
    "good fit": (False, "More data is unlikely to help much."),
    "unclear": (None, "Whether more data would help is unknown. It would sharpen the verdict."),
}
MEANINGS = {
    "high bias": "The model underfits: even on its training rows it is well short of the baseline.",
    "high variance": "The model overfits: it does much better on its training rows than on others.",
    "both": "The model is well short of the baseline on its training rows, and worse on others.",
    "good fit": "The model is close to the baseline, and about as good on new rows as on its own.",
}


def meaning(evidence: Evidence) -> str:
    if evidence.verdict in MEANINGS:
        return MEANINGS[evidence.verdict]
    if evidence.learned_nothing:
        return (
            "The model is not clearly better than a constant guess. The columns may say little "
            "about the target, or there may be too few rows to show it."
        )
    gaps = {"bias": evidence.bias, "variance": evidence.variance}
    in_doubt = [name for name, gap in gaps.items() if gap.finding == "cannot tell"]
    return f"There are too few rows to show or to rule out high {' or high '.join(in_doubt)}."


def remedies(evidence: Evidence, family: Family) -> list[str]:
    """The lectures' remedies, in the terms of this kind of model."""
    for_trees = {"a smaller λ": "deeper trees", "a larger λ": "shallower trees"}
    terms = {"a larger network": family.more_flexible}
    if family.setting == "depth":
        terms |= for_trees
    return [terms.get(remedy, remedy) for fault in evidence.faults for remedy in REMEDIES[fault]]


def on_more_data(outcome: Outcome) -> tuple[bool | None, str]:
    """Whether it is likely to help, and the same in words."""
    verdict, errors = outcome.evidence.verdict, outcome.learning.error_val
    if verdict == "good fit" and errors[HALF] > (1 + LARGE_SHARE) * errors[-1]:
        return None, "The learning curve is still falling, so more data may yet help."
    return ON_MORE_DATA[verdict]
