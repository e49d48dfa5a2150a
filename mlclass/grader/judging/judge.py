"""Judge one exercise's functions, in the conventions that the submission turns out to have."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial

import numpy as np

from coursekit.tasks import Convention, Mistake, Part, Task
from mlclass.exercises import exercise_named
from mlclass.grader.finding.submission import Definition, Submission
from mlclass.grader.judging.attempt import Attempt, agrees, expected
from mlclass.grader.judging.inference import best_attempt, candidates, clarity, rightness
from mlclass.grader.judging.verdicts import Verdict, verdict_on
from mlclass.grader.running.runner import Runner


@dataclass
class Judgement:
    """On one function."""

    task: Task
    verdicts: dict[Part, Verdict]
    definition: Definition | None = None
    conventions: Sequence[Convention] = ()
    remarks: list[str] = field(default_factory=list)

    @property
    def is_unwritten(self) -> bool:
        return all(verdict.status == "missing" for verdict in self.verdicts.values())


class Judge:
    """It takes one exercise's functions in order, and remembers what the earlier ones showed."""

    def __init__(
        self, submission: Submission, runner: Runner, exercise: str, *, strict: bool
    ) -> None:
        self._submission, self._runner = submission, runner
        self._exercise, self._strict = exercise, strict
        self._settled: dict[str, bool] = {}  # Whether it departs from Octave's order or labels.
        self._failed: dict[str, set[str]] = {}  # Functions, and the places where they crashed.

    def judge_all(self) -> Iterator[Judgement]:
        tasks = exercise_named(self._exercise).tasks
        definitions = self._submission.definitions(tasks)
        for task in tasks:
            judgement = self._absent(task)
            for definition in definitions[task.name]:
                judgement = self._judge(task, definition)
                if not judgement.is_unwritten:  # A starter may lie beside its solution.
                    if len(definitions[task.name]) > 1:
                        name = self._submission.name_of(definition.path)
                        judgement.remarks.append(f"Several files define it. This is {name}.")
                    break
            yield judgement

    def _absent(self, task: Task) -> Judgement:
        lines = [f"No function {task.name} was found, in camelCase or in snake_case."]
        verdict = Verdict("missing", details="\n".join(lines + self._submission.unreadable))
        return Judgement(task, dict.fromkeys(task.parts, verdict))

    def _judge(self, task: Task, definition: Definition) -> Judgement:
        self._failed.pop(task.name, None)
        call = partial(self._runner.call, definition, results=len(task.results))
        attempt_in = cache(partial(Attempt, task, call, fatal={}))
        variables = self._runner.load(definition).variables
        judge = partial(verdict_on, variables=variables, failed=self._failed)

        # In Octave every vector is a column already.
        possible = [each for each in task.conventions if each.if_strict or not definition.is_octave]
        is_strict = self._is_strict(definition)
        allowed = [each for each in possible if not (is_strict and each.if_strict)]
        attempt = best_attempt(candidates(allowed, self._settled), attempt_in)
        if task.is_optional and _has_another_signature(attempt):
            return self._absent(task)
        verdicts = {part: judge(attempt, part) for part in task.parts}

        for part, verdict in verdicts.items():
            if is_strict and verdict.status in ("wrong", "crashed") and not verdict.is_inherited:
                lenient = best_attempt(candidates(possible, {}), attempt_in)
                verdicts[part] = _departure(verdict, lenient, judge(lenient, part))
        _report_changed_inputs(attempt, verdicts)
        _name_new_mistakes_first(verdicts)

        if not is_strict and (rightness(attempt)[1] or clarity(attempt)[0]):
            for each in possible:
                if each.if_strict:
                    self._settled[each.if_strict.name] = each in attempt.conventions
        if any(verdict.status != "passed" for verdict in verdicts.values()):
            crashes = (crash for part in task.parts for crash in attempt.crashes(part).values())
            self._failed[task.name] = {crash.place for crash in crashes if crash.place}
        remarks = list(_remarks(attempt, in_octave=definition.is_octave))
        return Judgement(task, verdicts, definition, attempt.conventions, remarks)

    def _is_strict(self, definition: Definition) -> bool:
        in_workspace = self._submission.is_workspace(definition.path.parent, self._exercise)
        return self._strict or definition.is_octave or in_workspace


def _has_another_signature(attempt: Attempt) -> bool:
    return any(reply.crash and reply.crash.kind == "signature" for _, reply in attempt.replies)


def _departure(strictly: Verdict, lenient: Attempt, leniently: Verdict) -> Verdict:
    """Name the departure from Octave's order or labels, if that is what explains a failure."""
    departures = [each.if_strict for each in lenient.conventions if each.if_strict]
    explains = leniently.status == "passed" or (leniently.status == "wrong" and leniently.mistakes)
    is_named_already = strictly.mistakes and not lenient.task.is_optional
    if is_named_already or not (departures and explains):
        return strictly
    return Verdict(strictly.status, [*departures, *leniently.mistakes], strictly.crash_report)


def _report_changed_inputs(attempt: Attempt, verdicts: dict[Part, Verdict]) -> None:
    """That fails the function's last part, and leaves the others their points."""
    changed = sorted({name for _, reply in attempt.replies for name in reply.changed})
    if changed:
        hint = (
            f"It changes the caller's {' and '.join(changed)}. An assignment, a slice or a reshape "
            "makes no copy in NumPy, so writing into one writes into the original."
        )
        last = attempt.task.parts[-1]
        status, mistakes, details, *_ = verdicts[last]
        status = "wrong" if status == "passed" else status
        verdicts[last] = Verdict(status, [*mistakes, Mistake("changes-input", hint)], details)


def _name_new_mistakes_first(verdicts: dict[Part, Verdict]) -> None:
    """A part with two mistakes goes by the one that no earlier part has shown."""
    named: list[Mistake] = []
    for part, verdict in verdicts.items():
        verdicts[part] = verdict._replace(mistakes=sorted(verdict.mistakes, key=named.__contains__))
        named += verdict.mistakes


def _remarks(attempt: Attempt, *, in_octave: bool) -> Iterator[str]:
    task = attempt.task
    yield from (convention.remark for convention in attempt.conventions)
    if any(map(attempt.failures, task.parts)):
        return
    for name, result in zip(task.results, attempt.replies[0][1].results, strict=False):
        shape = np.shape(np.asarray(result))
        if not in_octave and len(shape) != np.ndim(expected(task, 0)[name]):
            yield f"It returns {name} with the shape {shape}."
    for arguments, remark in task.remarks:
        if not agrees(task, task.parts[0], attempt.outcome(arguments), task.solve(arguments)):
            yield remark
