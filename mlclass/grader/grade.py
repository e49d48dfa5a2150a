"""Grade a submission: find each function, try it in a child process, and judge each part."""

from collections.abc import Sequence
from contextlib import closing

from coursekit.errors import BadInput
from coursekit.tasks import Part
from mlclass.exercises import EXERCISES, exercise_named
from mlclass.grader.finding.submission import Submission
from mlclass.grader.judging.judge import Judge, Judgement
from mlclass.grader.reporting.results import Grade, PartResult
from mlclass.grader.running.process import Limits
from mlclass.grader.running.runner import Runner


def attempted(submission: Submission) -> list[str]:
    """The exercises of which it defines a function: one that earns points, if there is any."""
    found = [
        (exercise, task.is_optional)
        for exercise in EXERCISES
        for task in exercise_named(exercise).tasks
        if submission.defines(task)
    ]
    if not found:
        raise BadInput(
            " ".join(submission.unreadable)
            or f"{submission.path} defines none of the graded functions, such as nnCostFunction or "
            "nn_cost_function. `mlclass start DIR` writes a starter for each."
        )
    scored = [exercise for exercise, is_optional in found if not is_optional]
    return list(dict.fromkeys(scored or [exercise for exercise, _ in found]))


def grade(
    submission: Submission, exercises: Sequence[str], limits: Limits, *, strict: bool = False
) -> Grade:
    results = []
    with closing(Runner(submission, limits)) as runner:
        for exercise in exercises:
            numbered = {
                part.number: _result(exercise, judgement, part)
                for judgement in Judge(submission, runner, exercise, strict=strict).judge_all()
                for part in judgement.task.parts
                if not (judgement.task.is_optional and judgement.is_unwritten)
            }
            results += [numbered[number] for number in sorted(numbered)]
    return Grade(results)


def _result(exercise: str, judgement: Judgement, part: Part) -> PartResult:
    status, mistakes, details, *_ = judgement.verdicts[part]
    lines = [*(mistake.hint for mistake in mistakes), details, *judgement.remarks]
    return PartResult(
        exercise,
        part.name,
        judgement.task.name,
        status,
        part.points if status == "passed" else 0,
        part.points,
        mistakes[0].name if mistakes else None,
        "\n".join(filter(None, lines)),
    )
