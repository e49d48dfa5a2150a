"""What a diagnosis found, as plain values."""

from dataclasses import dataclass

from mlclass.diagnosis.report.advice import on_more_data, remedies
from mlclass.diagnosis.study.experiment import Outcome
from mlclass.diagnosis.study.plan import Study


@dataclass(frozen=True)
class Diagnosis:
    """`results.json` has the same names."""

    verdict: str  # "high bias", "high variance", "both", "good fit" or "unclear".
    task: str
    rows: int  # Those that were used, in all three sets.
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
    dataset, family = study.dataset, study.family
    best, verdict = outcome.tuning.best, outcome.evidence.verdict
    return Diagnosis(
        verdict=verdict,
        task=dataset.task,
        rows=len(dataset.y),
        model=study.model,
        setting={family.setting.replace("λ", "lambda"): family.settings[best]},
        measure=study.measure.name,
        train_error=float(outcome.tuning.error_train[best]),
        validation_error=float(outcome.tuning.error_val[best]),
        test_error=outcome.test_error,
        constant_test_error=outcome.constant_test_error,
        baseline=outcome.baseline,
        threshold=outcome.tuning.models[best].threshold,
        remedies=remedies(outcome.evidence, family),
        more_data_helps=on_more_data(outcome)[0],
        notes=dataset.notes,
        columns=study.treatments,
        seed=study.seed,
    )
