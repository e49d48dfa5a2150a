"""mlclass debug"""

import sys
from argparse import Namespace
from bdb import BdbQuit
from contextlib import closing
from copy import deepcopy

import numpy as np

from coursekit import BadInput
from coursekit.tasks import Unusable
from mlclass.exercises import chosen
from mlclass.grader.finding.names import plain_name
from mlclass.grader.finding.submission import Submission
from mlclass.grader.grade import Found, attempted, judge_exercise
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import Case, ordinary_cases
from mlclass.grader.judging.showing import as_input, side_by_side
from mlclass.grader.judging.steps.lecture import lecture_for
from mlclass.grader.own_functions import call_here, learners_traceback
from mlclass.grader.reporting.feedback import show_explanations
from mlclass.grader.reporting.results import part_results
from mlclass.grader.running.child_function import ChildFunction
from mlclass.grader.running.live_function import supplied
from mlclass.grader.running.loader import Loader
from mlclass.grader.running.process import Limits
from mlclass.grader.running.runner import Runner
from mlclass.output.terminal import Terminal

TURNS_SHOWN = 2  # Of a step in a loop.


def main(options: Namespace) -> int:
    submission, terminal = Submission(options.path), Terminal()
    exercise, (judgement, *_) = _judged(submission, options.function, options.exercise)
    task, attempt = judgement.task, judgement.attempt
    assert attempt
    failing = [verdict.case for verdict in judgement.verdicts.values() if verdict.case]
    case = next(iter(failing), ordinary_cases(task)[0])

    terminal.rule("The smallest input that fails" if failing else "The smallest input")
    terminal.say(as_input(attempt.arguments(case)) or "None.", wrap=False)
    terminal.rule("The lecture's steps for it")
    _show_steps(terminal, case)
    terminal.rule(f"Your {attempt.callee.name}")
    if attempt.callee.is_octave:
        terminal.say("To step through an Octave function, call it on that input in Octave.")
    else:
        _call(terminal, submission, attempt, case)

    terminal.rule("The grader's verdict")
    parts, optional = part_results(exercise, [judgement], added_count=True)
    show_explanations(terminal, parts + optional)
    has_passed = all(part.status == "passed" for part in parts + optional)
    if has_passed:
        terminal.say(f"{task.name} passes.")
    return 0 if has_passed else 1


def _judged(submission: Submission, function: str, exercise: str | None) -> tuple[str, Found]:
    """Where several exercises have the function, the first in which it fails."""
    name = plain_name(function.removesuffix(".py").removesuffix(".m"))
    owners = [
        each
        for each in chosen([exercise] if exercise else [])
        if name in (plain_name(task.name) for task in each.tasks)
    ]
    if not owners:
        raise BadInput(
            f"{function} is not a graded function{f' of {exercise}' if exercise else ''}"
        )
    owners = [each for each in owners if exercise or each.name in attempted(submission)]
    judged = []
    with closing(Runner(submission, owners, Limits())) as runner:
        for owner in owners:
            found = judge_exercise(submission, owner, runner)
            wanted = next(each for each in found if plain_name(each.judgement.task.name) == name)
            judged += [(owner.name, wanted)] if wanted.choice else []
    if not judged:
        raise BadInput(f"{submission.path} does not define {function}")

    def urgency(pair: tuple[str, Found]) -> tuple[bool, bool]:
        judgement = pair[1].judgement
        return not judgement.is_unwritten, not judgement.is_faultless

    return max(judged, key=urgency)


def _show_steps(terminal: Terminal, case: Case) -> None:
    lecture = lecture_for(case)
    if lecture.is_random:
        terminal.say("They are random, so yours will differ.")
    steps = [(step.name, step.value) for step in lecture.steps if step.node.turn < TURNS_SHOWN]
    shown = (_labelled(name, np.asarray(value)) for name, value in [*steps, *case.expected.items()])
    terminal.say("\n".join(dict.fromkeys(shown)), wrap=False)


def _call(terminal: Terminal, submission: Submission, attempt: Attempt, case: Case) -> None:
    assert isinstance(attempt.callee, ChildFunction)
    with supplied(case.task) as paths:
        loader = Loader(
            submission.root, submission.cells, folders_above=submission.root.parts, supplied=paths
        )
        try:
            results = call_here(
                attempt.callee, loader, deepcopy(list(attempt.arguments(case).values()))
            )
        except BdbQuit:
            return
        except (Exception, SystemExit) as error:
            terminal.say(learners_traceback(error, loader), wrap=False)
            return
        finally:
            sys.settrace(None)  # A debugger that was stepping stops here.
    for name, result in zip(case.task.results, results, strict=False):
        value = result.reason or "nothing" if isinstance(result, Unusable) else result
        terminal.say(_labelled(f"{name}, as returned", value), wrap=False)


def _labelled(name: str, value: object) -> str:
    shape = getattr(value, "shape", ())
    lines = side_by_side({f"{name} {shape}:" if shape else f"{name}:": value}).split("\n")
    if len(lines) == 2:
        return f"{lines[0].strip()} {lines[1].strip()}"
    return "\n".join([lines[0].strip(), *lines[1:]])
