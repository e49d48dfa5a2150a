"""Everything that is settled before any model is fitted."""

from dataclasses import dataclass

import numpy as np

from c2w3_advice.splits import Sets
from coursekit.arrays import as_count, as_nonnegative
from coursekit.errors import BadInput
from coursekit.examples import Examples
from mlclass.diagnosis.reading.dataset import Dataset
from mlclass.diagnosis.study.encoding import encode
from mlclass.diagnosis.study.measures import Measure, measure_for
from mlclass.diagnosis.study.models import FAMILIES, Family
from mlclass.diagnosis.study.splitting import deal_rows


@dataclass(frozen=True)
class Study:
    dataset: Dataset
    treatments: list[tuple[str, str]]
    sets: Sets
    measure: Measure
    model: str
    baseline: float | None
    seed: int

    @property
    def family(self) -> Family:
        return FAMILIES[self.model]


def plan_study(dataset: Dataset, model: str, baseline: float | None, seed: int) -> Study:
    if model not in FAMILIES:
        raise BadInput(f"model must be one of {', '.join(FAMILIES)}, not {model!r}")
    seed = as_count(seed, "seed", least=0)
    y, classes = dataset.y, len(dataset.classes)
    if baseline is not None:
        baseline = as_nonnegative(baseline, "baseline")
        if classes and baseline > 1:
            raise BadInput(f"for classes the baseline is a fraction, 0 to 1, not {baseline:g}")

    rows = deal_rows(y if classes else np.zeros(len(y), dtype=int), seed)
    X, treatments = encode(dataset.features, train_rows=rows[0])
    sets = Sets(*map(Examples(X, y).take, rows))
    measure = measure_for(sets.train.y, classes)
    return Study(dataset, treatments, sets, measure, model, baseline, seed)
