"""What a verdict means, and what to do about it."""

from c2w3_advice.lesson.remedies import REMEDIES
from mlclass.diagnosis.study.experiment import HALF, Outcome
from mlclass.diagnosis.study.leaks import Leak
from mlclass.diagnosis.study.models import Family
from mlclass.diagnosis.study.plan import Study
from mlclass.diagnosis.study.verdict import Evidence
from mlclass.diagnosis.wording import listed, quoted

STILL_FALLING = 1.25  # The error with half of the rows, over that with all.
ON_MORE_DATA = {
    "high bias": (False, "More data is unlikely to help: the model cannot use what it has."),
    "high variance": (True, "More data is likely to help."),
    "both": (True, "More data is likely to help with the variance, but not with the bias."),
    "good fit": (False, "More data is unlikely to help much."),
    "unclear": (None, "Whether more data would help is unknown. It would sharpen the verdict."),
}
DRIFT = (
    "The model does much worse on later rows, but not on new rows from the time that it was "
    "trained on. That points to a change over time, and not to variance."
)
MEANINGS = {
    "high bias": "The model underfits: it is well short of the baseline, and variance is not why.",
    "high variance": "The model overfits: it does much better on its training rows than on others.",
    "both": "The model is well short of the baseline on its training rows, and worse on others.",
    "good fit": "The model is close to the baseline, and about as good on new rows as on its own.",
}


def leak_in_words(leak: Leak) -> str:
    return f"A leak: {listed(map(quoted, leak.columns))} {leak.how}."


def meaning(evidence: Evidence) -> str:
    if evidence.leaks:
        return (
            f"{' '.join(map(leak_in_words, evidence.leaks))} So the errors above say nothing about "
            "new rows. Name such columns after --drop or, if they are truly known before the "
            "target is, after --keep."
        )
    if evidence.verdict in MEANINGS:
        return MEANINGS[evidence.verdict]
    if evidence.changes_over_time:
        return f"{DRIFT} Try recent rows only, or columns that explain the change."
    if evidence.learned_nothing:
        return (
            "The model is not clearly better than a constant guess. The columns may say little "
            "about the target, or there may be too few rows to show it."
        )
    gaps = {"bias": evidence.bias, "variance": evidence.variance}
    in_doubt = " or high ".join(name for name, gap in gaps.items() if gap.finding == "cannot tell")
    return f"There are too few independent rows to show or to rule out high {in_doubt}."


def remedies(evidence: Evidence, family: Family) -> list[str]:
    """The lectures' remedies, in the terms of this kind of model."""
    for_trees = {"a smaller λ": "deeper trees", "a larger λ": "shallower trees"}
    terms = {"a larger network": family.more_flexible}
    if family.setting == "depth":
        terms |= for_trees
    return [terms.get(remedy, remedy) for fault in evidence.faults for remedy in REMEDIES[fault]]


def on_more_data(study: Study, outcome: Outcome) -> tuple[bool | None, str]:
    """Whether it is likely to help, and the same in words."""
    evidence, errors = outcome.evidence, [trial.val_error for trial in outcome.learning]
    if evidence.leaks:
        return None, "Until then, nothing can be said about more data."
    if evidence.changes_over_time and not evidence.faults:
        return None, "More rows from the past are unlikely to cure that. More recent ones may."
    if "high variance" in evidence.faults and evidence.learned_nothing:
        return None, (
            "On new rows the model is not clearly better than a constant guess. More data helps "
            "only if the columns say something about the target."
        )
    is_falling = errors[HALF] > STILL_FALLING * errors[-1] + study.measure.negligible / 10
    has_room_to_fall = errors[-1] > study.measure.negligible / 2
    if evidence.verdict == "good fit" and is_falling and has_room_to_fall:
        return None, "The learning curve is still falling, so more data may yet help."
    return ON_MORE_DATA[evidence.verdict]
