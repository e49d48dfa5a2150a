"""How the rows were split, and why."""

from mlclass.diagnosis.reading.dates import as_date
from mlclass.diagnosis.study.plan import Study
from mlclass.diagnosis.study.splitting import FOLDS
from mlclass.diagnosis.wording import counted, quoted


def notes_on_split(study: Study) -> list[str]:
    """Whatever sets it apart from a plain shuffle."""
    dataset, split, notes = study.dataset, study.split, []
    if split.copies:
        notes.append(
            f"The table has {counted(split.copies, 'duplicate row')}, and "
            f"{len(dataset.y) - split.copies:,} others. All copies of a row stay in one set, so "
            "that no model is judged on a row that it has seen."
        )
    if dataset.group:
        notes.append(
            f"Rows with the same {quoted(dataset.group.name)} stay in one set, and that column is "
            f"no feature. There are {split.groups.max() + 1:,} such groups."
        )
    if split.dates:
        days = split.dates.values[split.test][~split.dates.is_empty[split.test]]
        since = f", from {as_date(days.min())} on," if days.size and split.dates.is_date else ""
        notes.append(
            f"The table is in the order of the dates in {quoted(split.dates.name)}, so it is split "
            f"by time: the earliest rows train, and the latest{since} are the test. "
            "--shuffle overrides."
        )
    elif dataset.ordered_by:
        notes.append(
            f"The table is in the order of the dates in {quoted(dataset.ordered_by.name)}, but as "
            "you asked it is not split by time. Errors on later dates may well be higher."
        )
    return notes


def sizes_of_sets(study: Study) -> str:
    split = study.split
    train, val = map(len, split.folds[0])
    how = "split" if split.dates else "shuffled and split"
    text = (
        f"The {len(study.dataset.y):,} rows are {how}: "
        f"{train:,} for training, {val:,} for validation and {len(split.test):,} for the test."
    )
    if split.is_cross_validated:
        repeats = len(split.folds) // FOLDS
        again = f", repeated {repeats} times" if repeats > 1 else ""
        text += (
            " One validation set of this size would leave much to luck, so training and validation "
            f"errors come from {FOLDS}-fold cross-validation on the rows outside the test{again}."
        )
    return f"{text} The test rows have no part in filling, scaling or encoding."
