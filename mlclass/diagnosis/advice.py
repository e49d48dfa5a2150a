"""What a verdict means, and what to do about it."""

from c2w3_advice.remedies import REMEDIES
from mlclass.diagnosis.models import Family
from mlclass.diagnosis.verdict import Evidence

MORE_DATA_HELPS = {
    "high bias": False,
    "high variance": True,
    "both": True,
    "good fit": False,
    "unclear": None,
}
ON_MORE_DATA = {
    "high bias": "More data is unlikely to help: the model cannot use what it has.",
    "high variance": "More data is likely to help.",
    "both": "More data is likely to help with the variance, but not with the bias.",
    "good fit": "More data is unlikely to help much.",
    "unclear": "Whether more data would help the model is unknown. It would sharpen the verdict.",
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
