"""What a diagnosis found, as plain values."""

from dataclasses import dataclass

from mlclass.diagnosis.report.advice import leak_in_words, on_more_data, remedies
from mlclass.diagnosis.report.split_in_words import notes_on_split
from mlclass.diagnosis.study.experiment import Outcome
from mlclass.diagnosis.study.plan import Study


@dataclass(frozen=True)
class Diagnosis:
    """`results.json` has the same names."""

    verdict: str  # "high bias", "high variance", "both", "good fit" or "unclear".
    task: str
    rows: int  # Those that were used, in all three sets.
    copies: int  # Rows that repeat an earlier one.
    split: str  # "shuffled", "by group" or "by date".
    folds: int  # How many validation sets the errors are averaged over.
    leaks: list[str]  # The columns that give the target away.
    model: str
    setting: dict[str, float]
    measure: str  # What the errors are.
    train_error: float
    validation_error: float
    test_error: float
    constant_test_error: float
    baseline: float
    threshold: float | None
    remedies: list[str]
    more_data_helps: bool | None
    notes: list[str]
    columns: list[tuple[str, str]]
    seed: int


def summarize(study: Study, outcome: Outcome) -> Diagnosis:
    dataset, family, tuned = study.dataset, study.family, outcome.tuned
    return Diagnosis(
        verdict=outcome.evidence.verdict,
        task=dataset.task,
        rows=len(dataset.y),
        copies=study.split.copies,
        split="by date" if study.split.dates else "by group" if dataset.group else "shuffled",
        folds=len(study.split.folds),
        leaks=[name for leak in study.leaks for name in leak.columns],
        model=study.model,
        setting={family.setting.replace("λ", "lambda"): family.settings[outcome.chosen]},
        measure=study.measure.name,
        train_error=tuned.train_error,
        validation_error=tuned.val_error,
        test_error=outcome.test_error,
        constant_test_error=outcome.constant_test_error,
        baseline=outcome.baseline,
        threshold=tuned.threshold,
        remedies=remedies(outcome.evidence, family),
        more_data_helps=on_more_data(study, outcome)[0],
        notes=[*dataset.notes, *notes_on_split(study), *map(leak_in_words, study.leaks)],
        columns=study.treatments,
        seed=study.seed,
    )
