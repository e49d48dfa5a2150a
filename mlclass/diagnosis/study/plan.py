"""Everything that is settled before any model is fitted."""

from dataclasses import dataclass

from coursekit.arrays import Array, as_count, as_nonnegative
from coursekit.errors import BadInput
from coursekit.examples import Examples
from mlclass.diagnosis.reading.dataset import Dataset
from mlclass.diagnosis.study.encoding import encode
from mlclass.diagnosis.study.leaks import Leak, find_leaks
from mlclass.diagnosis.study.measures import Measure, measure_for
from mlclass.diagnosis.study.models import FAMILIES, Family
from mlclass.diagnosis.study.splitting import Split, split_dataset


@dataclass(frozen=True)
class Study:
    dataset: Dataset
    X: Array
    treatments: list[tuple[str, str]]
    split: Split
    leaks: list[Leak]
    measure: Measure
    model: str
    baseline: float | None
    seed: int

    @property
    def family(self) -> Family:
        return FAMILIES[self.model]

    def examples(self, rows: Array) -> Examples:
        return Examples(self.X.take(rows, axis=0), self.dataset.y[rows])


def plan_study(
    dataset: Dataset, model: str, baseline: float | None, seed: int, *, shuffle: bool = False
) -> Study:
    if model not in FAMILIES:
        raise BadInput(f"model must be one of {', '.join(FAMILIES)}, not {model!r}")
    seed = as_count(seed, "seed", least=0)
    classes = len(dataset.classes)
    if baseline is not None:
        baseline = as_nonnegative(baseline, "baseline")
        if classes and baseline > 1:
            raise BadInput(f"for classes the baseline is a fraction, 0 to 1, not {baseline:g}")

    split = split_dataset(dataset, seed, shuffle=shuffle, repeat=FAMILIES[model].is_quick)
    X, treatments = encode(dataset.features, split.training_rows)
    leaks = find_leaks(dataset, split.training_rows)
    measure = measure_for(dataset.y, classes)
    return Study(dataset, X, treatments, split, leaks, measure, model, baseline, seed)
