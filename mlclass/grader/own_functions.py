"""A learner's functions for a script to call, in this process so that a debugger works."""

import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any, NoReturn

from coursekit import BadInput
from coursekit.run import ScriptStopped
from coursekit.tasks import Unusable, Values
from mlclass.exercises import exercise_named
from mlclass.grader.finding.submission import Submission
from mlclass.grader.grade import judge_exercise
from mlclass.grader.judging.cases import varied
from mlclass.grader.judging.comparing import in_form
from mlclass.grader.judging.judge import Judgement
from mlclass.grader.running.child_function import ChildFunction
from mlclass.grader.running.loader import Loader
from mlclass.grader.running.process import Limits
from mlclass.grader.running.returned import as_array, as_results, with_gradient
from mlclass.grader.running.runner import Runner


class NotReturned:
    """Stands for a result that is not there, so that the script goes on until it needs that."""

    def __init__(self, message: str) -> None:
        self._message = message

    def stop(self, *arguments: Any, **options: Any) -> NoReturn:
        raise ScriptStopped(self._message)

    __array__ = __float__ = __iter__ = __len__ = __getitem__ = stop


def learners_functions(submission: Submission, name: str) -> dict[str, Callable[..., Any]]:
    """Each takes and returns what ours does. Optional ones that are not written are left out."""
    exercise = exercise_named(name)
    with closing(Runner(submission, [exercise], Limits())) as runner:  # To learn its conventions.
        found = list(judge_exercise(submission, exercise, runner))
    if any(each.choice and each.choice.definition.is_octave for each in found):
        raise BadInput("--submission runs Python. For Octave files, use `mlclass grade`")
    loader = Loader(submission.root, submission.cells, folders_above=submission.root.parts)
    return {
        judgement.task.name: _adapted(judgement, loader)
        for judgement, _, in_workspace in found
        if not judgement.is_unwritten
        or not (judgement.task.is_optional or not (judgement.task.in_course or in_workspace))
    }


def call_here(callee: ChildFunction, loader: Loader, arguments: Sequence[Any]) -> list[Any]:
    """The function's results, with nothing between it and a debugger."""
    results = []
    for definition in [callee.definition, *([callee.gradient] if callee.needed_gradient else [])]:
        assert definition
        function = with_gradient(loader.module_at(definition.path).get(definition.name))
        count = 1 if callee.needed_gradient else len(callee.task.results)
        results += as_results(function(*arguments), count)
    return [as_array(each) for each in results]


def _adapted(judgement: Judgement, loader: Loader) -> Callable[..., Any]:
    task, attempt = judgement.task, judgement.attempt
    unwritten = {
        name
        for name in task.results
        if all(
            verdict.status == "missing"
            for part, verdict in judgement.verdicts.items()
            if name in (part.results or task.results)
        )
    }

    def solve(arguments: Values) -> Values:
        assert attempt and isinstance(attempt.callee, ChildFunction)
        try:
            return in_form(task, call_here(attempt.callee, loader, list(arguments.values())))
        except (Exception, SystemExit) as error:
            if sys.gettrace():  # A debugger wants the error itself.
                raise
            raise ScriptStopped(learners_traceback(error, loader)) from None

    def function(*arguments: Any) -> Any:
        if attempt is None or judgement.is_unwritten:
            raise ScriptStopped(f"The next step needs {task.name}, which is not written yet.")
        solution = varied(solve, [convention.adapt for convention in attempt.conventions])
        returned = solution(Values(zip(task.arguments, arguments, strict=True)))
        results = [
            NotReturned(f"The next step needs {name} from {task.name}, which is not written yet.")
            if name in unwritten or isinstance(returned[name], Unusable)
            else returned[name]
            for name in task.results
        ]
        return tuple(results) if len(results) > 1 else results[0]

    return function


def learners_traceback(error: BaseException, loader: Loader) -> str:
    """Without the frames that are not the learner's."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = traceback.format_list([each for each in frames if each.filename in loader.cells])
    cause = loader.errors.get(error.name or "") if isinstance(error, NameError) else None
    return "".join(
        ["Your code failed:\n", *lines, *traceback.format_exception_only(cause or error)]
    )
