"""Judge one exercise's functions, in the conventions that the submission turns out to have."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from coursekit.tasks import Mistake, Part, Task
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import Case, ordinary_cases
from mlclass.grader.judging.dependence import Failed
from mlclass.grader.judging.further_cases import verdict_on_edges, verdict_on_fresh_inputs
from mlclass.grader.judging.inference import Inference, Settled
from mlclass.grader.judging.verdicts import HANDS_OVER, Verdict, hands_over, verdict_on
from mlclass.grader.running.reply import Callee

CHANGES_INPUT = Mistake(
    "changes-input",
    "It changes one of its arguments. An assignment, a slice or a reshape makes no copy in NumPy, "
    "so writing into one writes into the original.",
)


@dataclass
class Judgement:
    """On one function."""

    task: Task
    verdicts: dict[Part, Verdict]
    attempt: Attempt | None = None
    remarks: list[str] = field(default_factory=list)

    @property
    def is_unwritten(self) -> bool:
        return all(verdict.status == "missing" for verdict in self.verdicts.values())

    @property
    def is_faultless(self) -> bool:
        return all(each.status == "passed" and not each.mistakes for each in self.verdicts.values())


class Judge:
    """It takes one exercise's functions in order, and remembers what the earlier ones showed."""

    def __init__(self, seed: int = 1) -> None:
        self._seed = seed
        self._failed: list[Failed] = []
        self._settled: Settled = {}

    def judge(self, task: Task, callee: Callee, *, strict: bool) -> Judgement:
        inference = Inference(task, callee, strict=strict)
        attempt = inference.best(self._settled)
        verdicts = {part: self._verdict(attempt, part, inference) for part in task.parts}
        if all(verdict.status == "passed" for verdict in verdicts.values()):
            verdicts[task.parts[-1]] = _at_the_edges(attempt, self._failed, strict=strict)
        _report_changed_inputs(attempt, verdicts)
        _name_new_mistakes_first(verdicts)
        if hands_over(attempt):
            verdicts = dict.fromkeys(task.parts, Verdict("wrong", [HANDS_OVER]))

        judgement = Judgement(task, verdicts, attempt, list(_remarks(attempt)))
        self._settled |= inference.settled_by(attempt)
        if not judgement.is_faultless:
            self._failed.append(Failed(attempt, judgement.is_unwritten))
        return judgement

    def _verdict(self, attempt: Attempt, part: Part, inference: Inference) -> Verdict:
        verdict = verdict_on(attempt, part, self._failed)
        if verdict.status == "passed":
            return verdict_on_fresh_inputs(attempt, part, self._seed)
        is_explained = verdict.is_inherited or (verdict.mistakes and not attempt.task.is_optional)
        if verdict.status in ("wrong", "crashed") and not is_explained and inference.lenient:
            return self._departure(verdict, inference.lenient, part)
        return verdict

    def _departure(self, strictly: Verdict, lenient: Attempt, part: Part) -> Verdict:
        """Name the departure from what the starter asks, if that is what explains a failure."""
        departures = [each.if_strict for each in lenient.conventions if each.if_strict]
        if not departures:
            return strictly
        status, mistakes, *_ = verdict_on(lenient, part, self._failed)
        if status not in ("passed", "missing") and not (status == "wrong" and mistakes):
            return strictly
        if strictly.status == "crashed":  # That comes first.
            return strictly._replace(mistakes=departures, details=strictly.details[:1])
        details = [strictly.place.shown()] if strictly.place else []
        return strictly._replace(mistakes=[*departures, *mistakes], details=details)


def _at_the_edges(attempt: Attempt, failed: Sequence[Failed], *, strict: bool) -> Verdict:
    verdict = verdict_on_edges(attempt, failed)
    if strict or verdict.status == "passed":
        return verdict
    remark = f"{verdict.edge} The course's own checks never try that, so it costs no points."
    return verdict._replace(status="passed", edge=remark, details=())


def _report_changed_inputs(attempt: Attempt, verdicts: dict[Part, Verdict]) -> None:
    """That fails the function's last part, and leaves the others their points."""
    changed = {name for reply in attempt.replies.values() for name in reply.changed}
    last = attempt.task.parts[-1]
    if changed and (verdict := verdicts[last]).status != "missing":
        if verdict.status == "passed":
            verdict = Verdict("wrong", case=ordinary_cases(attempt.task)[0])
        details = [*verdict.details, f"It changes the caller's {' and '.join(sorted(changed))}."]
        verdicts[last] = verdict._replace(
            mistakes=[*verdict.mistakes, CHANGES_INPUT], details=details
        )


def _name_new_mistakes_first(verdicts: dict[Part, Verdict]) -> None:
    """A part with two mistakes goes by the one that no earlier part has shown."""
    named: list[Mistake] = []
    for part, verdict in verdicts.items():
        verdicts[part] = verdict._replace(mistakes=sorted(verdict.mistakes, key=named.__contains__))
        named += verdict.mistakes


def _remarks(attempt: Attempt) -> Iterator[str]:
    task, first = attempt.task, ordinary_cases(attempt.task)[0]
    yield from (convention.remark for convention in attempt.conventions)
    yield from dict.fromkeys(each for reply in attempt.replies.values() for each in reply.outdated)
    if not attempt.is_perfect:
        return
    results = attempt.replies[first].results
    is_as_returned = not (attempt.callee.is_octave or attempt.conventions)
    for name, result in zip(task.results, results if is_as_returned else (), strict=False):
        if isinstance(result, np.ndarray) and result.ndim != np.ndim(first.expected[name]):
            yield f"It returns {name} with the shape {result.shape}."
    if len(results) > len(task.results):
        yield f"It returns {len(results)} values, where the course's returns {len(task.results)}."
    for arguments, remark in task.remarks:
        if not attempt.is_right(task.parts[0], Case(task, arguments)):
            yield remark
