"""A learner's function under one set of conventions. A case is tried when it is first asked for."""

from collections.abc import Iterator, Sequence

from coursekit.tasks import Convention, Part, Task, Values
from mlclass.grader.judging.cases import Case, ordinary_cases, varied
from mlclass.grader.judging.comparing import UNFIT, agrees, in_form, without_octaves_dimensions
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.reply import Callee, Reply


class Attempt:
    def __init__(
        self,
        task: Task,
        callee: Callee,
        conventions: Sequence[Convention],
        fatal: dict[Case, Crash],
    ) -> None:
        """`fatal` holds the cases that hung or killed it. Under no convention are they retried."""
        self.task, self.callee, self.conventions, self._fatal = task, callee, conventions, fatal
        self.replies: dict[Case, Reply] = {}
        self.sent: dict[Case, Values] = {}  # The arguments as the function got them.
        self._outcomes: dict[Case, Values | Crash] = {}

    def outcome(self, case: Case) -> Values | Crash:
        if case not in self._outcomes:
            self._outcomes[case] = outcome = self._fatal.get(case) or self._try(case)
            if isinstance(outcome, Crash) and outcome.is_fatal:
                self._fatal[case] = outcome
        return self._outcomes[case]

    def tried(self, part: Part, cases: Sequence[Case] | None = None) -> Iterator[Case]:
        """The part's share of these cases, or of the ordinary ones, as far as it survives them."""
        for case in ordinary_cases(self.task) if cases is None else cases:
            if part.when(case.arguments):
                yield case
                if isinstance(outcome := self.outcome(case), Crash) and outcome.is_fatal:
                    return

    def is_right(self, part: Part, case: Case) -> bool:
        return agrees(part, case, self.outcome(case), case.expected)

    def passes(self, part: Part) -> bool:
        return all(self.is_right(part, case) for case in self.tried(part))

    @property
    def is_perfect(self) -> bool:
        return all(map(self.passes, self.task.parts))

    def failures(self, part: Part, cases: Sequence[Case] | None = None) -> list[Case]:
        return [case for case in self.tried(part, cases) if not self.is_right(part, case)]

    def crashes(self, part: Part, cases: Sequence[Case] | None = None) -> dict[Case, Crash]:
        outcomes = {case: self.outcome(case) for case in self.tried(part, cases)}
        return {case: crash for case, crash in outcomes.items() if isinstance(crash, Crash)}

    def ever_answers(self, part: Part) -> bool:
        return any(not isinstance(self.outcome(case), Crash) for case in self.tried(part))

    def arguments(self, case: Case) -> Values:
        return self.sent.get(case, case.arguments)

    def _try(self, case: Case) -> Values | Crash:
        is_calling = False

        def solve(arguments: Values) -> Values:
            nonlocal is_calling
            is_calling = True
            reply = self.replies[case] = self.callee.call(list(arguments.values()))
            self.sent[case], is_calling = arguments, False
            if reply.crash:
                raise reply.crash
            results = in_form(self.task, reply.results)
            if self.callee.is_octave:  # There, even a number has rows and columns.
                results.update(without_octaves_dimensions(results, case.expected))
            return results

        try:
            return varied(solve, [each.adapt for each in self.conventions])(case.arguments)
        except Crash as crash:
            return crash.with_traceback(None)
        except UNFIT:
            if is_calling:
                raise
            # The convention has no meaning for this input, or for these results.
            return in_form(self.task, self.replies[case].results if case in self.replies else [])
