"""Judge one exercise's functions, in the conventions that the submission turns out to have."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial

import numpy as np

from coursekit.tasks import Convention, Mistake, Part, Task
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import Case, ordinary_cases
from mlclass.grader.judging.further_cases import verdict_on_edges, verdict_on_fresh_inputs
from mlclass.grader.judging.inference import best_attempt, clarity, convention_sets, rightness
from mlclass.grader.judging.verdicts import HANDS_OVER, Failed, Verdict, hands_over, verdict_on
from mlclass.grader.running.reply import Callee

CHANGES_INPUT = Mistake(
    "changes-input",
    "It changes one of its arguments. An assignment, a slice or a reshape makes no copy in NumPy, "
    "so writing into one writes into the original.",
)

AttemptIn = Callable[[tuple[Convention, ...]], Attempt]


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


class Judge:
    """It takes one exercise's functions in order, and remembers what the earlier ones showed."""

    def __init__(self, seed: int = 1) -> None:
        self._seed = seed
        self._failed: list[Failed] = []
        # Whether the submission departs from Octave's order or labels, and a way to find out
        # whether the function that settled it would have done as well otherwise.
        self._settled: dict[str, tuple[bool, Callable[[], bool]]] = {}

    def judge(self, task: Task, callee: Callee, *, strict: bool) -> Judgement:
        attempt_in = cache(partial(Attempt, task, callee, fatal={}))
        # In Octave every vector is a column already, and the order and labels are the course's.
        possible = [
            c for c in task.conventions if c.if_strict or c.in_octave or not callee.is_octave
        ]
        allowed = [
            each
            for each in possible
            if not (each.if_strict and (strict or (callee.is_octave and not each.in_octave)))
        ]
        attempt = self._best_attempt(allowed, attempt_in)
        verdicts = {part: self._verdict(attempt, part) for part in task.parts}

        for part, verdict in verdicts.items():
            if (
                allowed != possible
                and verdict.status in ("wrong", "crashed")
                and not verdict.is_inherited
            ):
                lenient = best_attempt(list(map(attempt_in, convention_sets(possible, {}))))
                verdicts[part] = self._departure(verdict, lenient, part)
        if all(verdict.status == "passed" for verdict in verdicts.values()):
            verdicts[task.parts[-1]] = _at_the_edges(attempt, self._failed, strict=strict)
        _report_changed_inputs(attempt, verdicts)
        _name_new_mistakes_first(verdicts)
        if hands_over(attempt):
            verdicts = dict.fromkeys(task.parts, Verdict("wrong", [HANDS_OVER]))

        judgement = Judgement(task, verdicts, attempt, list(_remarks(attempt)))
        self._remember(judgement, attempt, allowed, attempt_in)
        return judgement

    def _best_attempt(self, allowed: Sequence[Convention], attempt_in: AttemptIn) -> Attempt:
        settled = {name: departs for name, (departs, _) in self._settled.items()}
        attempts = list(map(attempt_in, convention_sets(allowed, settled)))
        if not any(each.is_perfect for each in attempts):
            settled = {
                name: departs for name, (departs, matters) in self._settled.items() if matters()
            }
            attempts = list(map(attempt_in, convention_sets(allowed, settled)))
        return best_attempt(attempts)

    def _verdict(self, attempt: Attempt, part: Part) -> Verdict:
        verdict = verdict_on(attempt, part, self._failed)
        if verdict.status == "passed":
            return verdict_on_fresh_inputs(attempt, part, self._seed)
        return verdict

    def _departure(self, strictly: Verdict, lenient: Attempt, part: Part) -> Verdict:
        """Name the departure from what the starter asks, if that is what explains a failure."""
        departures = [each.if_strict for each in lenient.conventions if each.if_strict]
        if not departures or (strictly.mistakes and not lenient.task.is_optional):
            return strictly
        leniently = verdict_on(lenient, part, self._failed)
        if leniently.status != "passed" and not (
            leniently.status == "wrong" and leniently.mistakes
        ):
            return strictly
        if strictly.status == "crashed":
            strictly = strictly._replace(details=strictly.details[:1])
        elif strictly.place:  # The line, without the numbers.
            strictly = strictly._replace(details=[strictly.place.shown()])
        else:
            strictly = strictly._replace(details=())
        return strictly._replace(mistakes=[*departures, *leniently.mistakes])

    def _remember(
        self,
        judgement: Judgement,
        attempt: Attempt,
        allowed: Sequence[Convention],
        attempt_in: AttemptIn,
    ) -> None:
        def matters(name: str, departs: bool) -> bool:
            others = map(attempt_in, convention_sets(allowed, {name: not departs}))
            return not attempt.is_perfect or not any(each.is_perfect for each in others)

        names = [each.if_strict.name for each in allowed if each.if_strict]
        if names and (rightness(attempt)[1] or clarity(attempt)[0]):
            for name in names:
                departs = any(c.if_strict and c.if_strict.name == name for c in attempt.conventions)
                self._settled[name] = departs, cache(partial(matters, name, departs))
        verdicts = judgement.verdicts.values()
        if any(verdict.status != "passed" or verdict.mistakes for verdict in verdicts):
            crashes = (reply.crash for reply in attempt.replies.values())
            places = {crash.place for crash in crashes if crash and crash.place}
            self._failed.append(
                Failed(
                    attempt.task.name,
                    attempt.callee.name,
                    judgement.is_unwritten,
                    attempt.is_perfect,
                    places,
                )
            )


def _at_the_edges(attempt: Attempt, failed: Sequence[Failed], *, strict: bool) -> Verdict:
    verdict = verdict_on_edges(attempt, failed)
    if strict or verdict.status == "passed":
        return verdict
    remark = f"{verdict.edge} The course's own checks never try that, so it costs no points."
    return verdict._replace(status="passed", edge=remark, details=())


def _report_changed_inputs(attempt: Attempt, verdicts: dict[Part, Verdict]) -> None:
    """That fails the function's last part, and leaves the others their points."""
    changed = {name: case for case, reply in attempt.replies.items() for name in reply.changed}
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
    for name, result in zip(task.results, results, strict=False):
        is_as_returned = not (attempt.callee.is_octave or attempt.conventions)
        if (
            is_as_returned
            and isinstance(result, np.ndarray)
            and result.ndim != np.ndim(first.expected[name])
        ):
            yield f"It returns {name} with the shape {result.shape}."
    if len(results) > len(task.results):
        yield f"It returns {len(results)} values, where the course's returns {len(task.results)}."
    for arguments, remark in task.remarks:
        if not attempt.is_right(task.parts[0], Case(task, arguments)):
            yield remark
