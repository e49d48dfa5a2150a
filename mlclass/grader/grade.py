"""Grade a submission: find each function, try it in a child process, and judge each part."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from typing import NamedTuple

from coursekit import BadInput
from coursekit.exercise import Exercise
from coursekit.tasks import Mistake, Task
from mlclass.exercises import EXERCISES, chosen
from mlclass.grader.finding.choosing import Choice, choose, gradient_beside
from mlclass.grader.finding.definitions import Definition
from mlclass.grader.finding.ownership import Ownership
from mlclass.grader.finding.submission import Submission, is_workspace
from mlclass.grader.judging.judge import Judge, Judgement
from mlclass.grader.judging.verdicts import Verdict
from mlclass.grader.reporting.results import Grade, part_results
from mlclass.grader.running.child_function import ChildFunction
from mlclass.grader.running.process import Limits
from mlclass.grader.running.runner import Runner

OUT_OF_SIGHT = Mistake(
    "runs-out-of-sight",
    "It reads mlclass's own source, or it uses mlclass's packages and runs code where the grader "
    "cannot see what is called, such as in another process. That earns nothing.",
)


class Found(NamedTuple):
    judgement: Judgement
    choice: Choice | None
    in_workspace: bool


def attempted(submission: Submission) -> list[str]:
    """The exercises of which it defines a function: one that earns points, if there is any."""
    if exercises := _ownership(submission).attempted():
        return exercises
    names = dict.fromkeys(task.name for exercise in chosen() for task in exercise.tasks)
    in_text = [sentence for name in names for sentence in submission.in_text_cells(name)]
    raise BadInput(
        " ".join([*submission.unreadable, *in_text])
        or f"{submission.path} defines none of the graded functions, such as nnCostFunction or "
        "nn_cost_function. `mlclass start DIR` writes a starter for each."
    )


def grade(
    submission: Submission,
    exercises: Sequence[str],
    limits: Limits,
    *,
    strict: bool = False,
    seed: int = 1,
    workspaces: bool = True,
) -> Grade:
    """Without `workspaces`, no file that was handed in decides the rules: only `strict` does."""
    result = Grade([], needs_a_look=list(submission.unreadable))
    with closing(Runner(submission, chosen(exercises), limits)) as runner:
        for exercise in chosen(exercises):
            found = list(
                judge_exercise(
                    submission, exercise, runner, strict=strict, seed=seed, workspaces=workspaces
                )
            )
            has_starters = any(each.in_workspace for each in found) if workspaces else strict
            judgements = [each.judgement for each in found]
            parts, optional = part_results(exercise.name, judgements, added_count=has_starters)
            result.parts += parts
            result.optional += optional
            result.needs_a_look += [line for each in found for line in _doubts(submission, each)]
            result.files |= {
                (exercise.name, each.judgement.task.name): each.choice.definition.path
                for each in found
                if each.choice
            }
            result.in_workspace |= workspaces and has_starters
    result.needs_a_look = list(dict.fromkeys(result.needs_a_look))
    return result


def judge_exercise(
    submission: Submission,
    exercise: Exercise,
    runner: Runner,
    *,
    strict: bool = False,
    seed: int = 1,
    workspaces: bool = True,
) -> Iterator[Found]:
    choices, judge = choose(submission, _ownership(submission), exercise), Judge(seed)
    runner.prefer([choice.definition for choice in choices.values()])
    for task in exercise.tasks:
        choice = choices.get(task)
        if choice is None or (task.is_optional and not choice.definition.fits(task)):
            yield Found(_absent(submission, task), None, False)
            continue
        definition = choice.definition
        in_workspace = workspaces and is_workspace(definition.path.parent, exercise.name)
        is_strict = strict or in_workspace
        gradient = gradient_beside(submission, definition, task) if not is_strict else None
        callee = ChildFunction(runner, definition, task, gradient)
        judgement = judge.judge(task, callee, strict=is_strict)
        if _hides_a_call_to_us(submission, judgement):
            judgement.verdicts = dict.fromkeys(task.parts, Verdict("wrong", [OUT_OF_SIGHT]))
        if gradient and callee.needed_gradient:
            judgement.remarks.append(f"It returns J only, so grad is taken from {gradient.name}.")
        if not choice.has_its_name:
            judgement.remarks.append(f"{definition.name} was taken for {task.name}.")
        if choice.passed_over:
            judgement.remarks.append(_copies(submission, task, choice))
        yield Found(judgement, choice, in_workspace)


@lru_cache(maxsize=4)
def _ownership(submission: Submission) -> Ownership:
    return Ownership(submission)


def _absent(submission: Submission, task: Task) -> Judgement:
    details = [f"No function {task.name} was found, by that name or one like it."]
    details += [*submission.in_text_cells(task.name), *submission.unreadable]
    return Judgement(task, dict.fromkeys(task.parts, Verdict("missing", (), details)))


def _hides_a_call_to_us(submission: Submission, judgement: Judgement) -> bool:
    replies = judgement.attempt.replies.values() if judgement.attempt else []
    texts = (cell.text for cells in submission.cells.values() for cell in cells)
    return any(reply.went_unseen for reply in replies) and any(
        package in text for text in texts for package in EXERCISES.values()
    )


def _copies(submission: Submission, task: Task, choice: Choice) -> str:
    def name_of(definition: Definition) -> str:
        return submission.name_of(definition.path)

    others = sorted(map(name_of, choice.passed_over))
    listed = ", ".join(others[:3]) + (f" and {len(others) - 3} more" if others[3:] else "")
    return (
        f"{task.name} was taken from {name_of(choice.definition)}. It is written differently in "
        f"{listed}, which was passed over."
    )


def _doubts(submission: Submission, found: Found) -> Iterator[str]:
    """Why a teacher may want to look at this function by hand."""
    task, attempt = found.judgement.task, found.judgement.attempt
    if found.choice and found.choice.passed_over:
        yield _copies(submission, task, found.choice)
    if found.choice is None and any(submission.in_text_cells(task.name)):
        yield "A graded function stands in a cell that is not run."
    if any(verdict.status == "timeout" for verdict in found.judgement.verdicts.values()):
        yield f"{task.name} ran out of time."
    for reply in attempt.replies.values() if attempt else ():
        if reply.crash and reply.crash.kind in ("ModuleNotFoundError", "ImportError"):
            yield f"A library or file is missing here: {reply.crash.message}."
