"""Whether a function fails because of an earlier one that it calls."""

from collections.abc import Sequence
from typing import NamedTuple

from coursekit.tasks import Part
from mlclass.grader.finding.names import plain_name
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import Case, ordinary_cases
from mlclass.grader.running.crash import Crash


class Failed(NamedTuple):
    """An earlier function of the exercise that did not pass, if only at an edge."""

    attempt: Attempt
    is_unwritten: bool

    @property
    def pointer(self) -> str:
        state = "fails on some inputs" if self.attempt.is_perfect else "does not pass yet"
        return f"It relies on {self.attempt.task.name}, which {state}. Put that right first."

    def crashes_as(self, crash: Crash) -> bool:
        crashes = (reply.crash for reply in self.attempt.replies.values())
        return any(each and each.place and each.place == crash.place for each in crashes)


def relied_on(
    attempt: Attempt, part: Part, failures: Sequence[Case], failed: Sequence[Failed]
) -> Failed | None:
    """A failed function that it called, if this part builds on that or the call crashes there."""
    replies = [attempt.replies[case] for case in failures if case in attempt.replies]
    crash = next((reply.crash for reply in replies if reply.crash), None)
    called = {plain_name(name) for reply in replies for name in reply.called}
    if crash:  # One with a syntax error is called, but never starts.
        called.add(plain_name(crash.undefined))
        if crash.place and crash.kind == "SyntaxError":
            called.add(plain_name(crash.place.file.rpartition("/")[2].removesuffix(".m")))

    builds_on = {function.__name__ for function in part.builds_on}
    at_an_edge = failures[0] not in ordinary_cases(attempt.task)
    for each in failed:
        # A fault at an edge is rarely what makes a caller fail on an ordinary input.
        may_spoil_it = each.attempt.task.name in builds_on and (
            at_an_edge or not each.attempt.is_perfect
        )
        if plain_name(each.attempt.callee.name) in called and (
            may_spoil_it or (crash and each.crashes_as(crash))
        ):
            return each
    return None
