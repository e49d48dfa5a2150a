"""A learner's functions for a script to call, in this process so that a debugger works."""

import sys
import traceback
from collections.abc import Callable
from contextlib import closing
from typing import Any, NoReturn

from coursekit.errors import BadInput
from coursekit.run import ScriptStopped
from coursekit.tasks import Values
from mlclass.exercises import exercise_named
from mlclass.grader.finding.submission import Submission
from mlclass.grader.judging.attempt import Unusable, in_form, varied
from mlclass.grader.judging.judge import Judge, Judgement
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


def learners_functions(submission: Submission, exercise: str) -> dict[str, Callable[..., Any]]:
    """Each takes and returns what ours does. Optional ones that are not written are left out."""
    found = submission.definitions(exercise_named(exercise).tasks).values()
    if any(each.is_octave for definitions in found for each in definitions):
        raise BadInput("--submission runs Python. For Octave files, use `mlclass grade`")
    with closing(Runner(submission, Limits())) as runner:  # To learn its conventions.
        judgements = list(Judge(submission, runner, exercise, strict=False).judge_all())
    loader = Loader(submission.root, submission.cells)
    return {
        judgement.task.name: _adapted(judgement, loader)
        for judgement in judgements
        if not (judgement.task.is_optional and judgement.is_unwritten)
    }


def _adapted(judgement: Judgement, loader: Loader) -> Callable[..., Any]:
    task, definition = judgement.task, judgement.definition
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
        if definition is None or judgement.is_unwritten:
            raise ScriptStopped(f"The next step needs {task.name}, which is not written yet.")
        try:
            learners = loader.module_at(definition.path).get(definition.name)
            returned = with_gradient(learners)(*arguments.values())
        except (Exception, SystemExit) as error:
            if sys.gettrace():  # A debugger wants the error itself.
                raise
            raise ScriptStopped(_traceback(error, loader)) from None
        return in_form(task, [as_array(each) for each in as_results(returned, len(task.results))])

    solution = varied(solve, [convention.adapt for convention in judgement.conventions])

    def function(*arguments: Any) -> Any:
        results = [
            NotReturned(f"The next step needs {name} from {task.name}, which is not written yet.")
            if name in unwritten or isinstance(value, Unusable)
            else value
            for name, value in solution(Values(zip(task.cases[0], arguments, strict=True))).items()
        ]
        return tuple(results) if len(results) > 1 else results[0]

    return function


def _traceback(error: BaseException, loader: Loader) -> str:
    """Without the frames that are not the learner's."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = traceback.format_list([each for each in frames if each.filename in loader.cell_names])
    cause = loader.errors.get(error.name or "") if isinstance(error, NameError) else None
    return "".join(
        ["Your code failed:\n", *lines, *traceback.format_exception_only(cause or error)]
    )
