"""mlclass grade --class"""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from mlclass.classroom.assignment import Assignment, decide
from mlclass.classroom.collecting.blackboard import take_known_user
from mlclass.classroom.collecting.roster import Roster, open_roster
from mlclass.classroom.marking import Result, mark_all
from mlclass.classroom.reporting.gradebook import Gradebook
from mlclass.classroom.reporting.sheet import Sheet
from mlclass.classroom.reporting.summary import show_summary
from mlclass.classroom.reporting.texts import EARLIER, FEEDBACK, SUMMARY, Texts
from mlclass.grader.grade import grade
from mlclass.grader.running.confinement.probe import require_confinement
from mlclass.grader.running.process import Limits
from mlclass.output.terminal import Terminal

SPREADSHEET = "grades.csv"


def grade_class(options: Namespace) -> int:
    out = options.out or Path("grades")
    terminal = Terminal(file=sys.stderr) if options.json else Terminal()
    ours = [out, *(out / name for name in (SPREADSHEET, SUMMARY, FEEDBACK, EARLIER))]
    with open_roster(options.path, ours) as roster:
        if not options.unconfined:
            require_confinement([options.path, out])
        sheet = Sheet(out / SPREADSHEET)
        known_ids = sheet.column("lms_id")
        for student in roster.students:
            take_known_user(student, known_ids)
        assignment = decide(roster.students, options.exercises, sheet.exercises)
        Gradebook(sheet, roster.students, assignment.exercises)  # It refuses now, if it must.
        texts, facts = Texts(out), _facts(options, roster, assignment)
        for fact in facts:
            terminal.say(fact)
        results = _grade_all(options, roster, assignment.exercises, texts)

    # Read again, since the teacher may have saved it in the meantime.
    gradebook = Gradebook(Sheet(sheet.path), roster.students, assignment.exercises)
    by_row = {id(gradebook.enter(result)): result for result in results}
    gradebook.sheet.save()

    def show_all(page: Terminal) -> None:
        show_summary(page, gradebook, by_row)
        for fact in facts:
            page.say(fact)

    texts.write(Path(SUMMARY), show_all)
    for remark in dict.fromkeys(texts.remarks):
        terminal.say(remark, wrap=False)
    if options.json:
        print(json.dumps([result.as_json() for result in results], indent=1))
    else:
        show_summary(terminal, gradebook, by_row)
        terminal.say(f"Points: {sheet.path}", wrap=False)
        terminal.say(f"Feedback for each student: {out / FEEDBACK}", wrap=False)
    return 0 if all(each.grade.all_passed and not each.problem for each in results) else 1


def _grade_all(
    options: Namespace, roster: Roster, exercises: Sequence[str], texts: Texts
) -> list[Result]:
    limits = Limits(options.timeout, confinement="off" if options.unconfined else "required")
    grader = partial(
        grade,
        exercises=exercises,
        limits=limits,
        strict=options.strict,
        seed=options.seed,
        workspaces=False,
    )
    results = []
    with (
        Terminal().progress("Grading", len(roster.students)) as advance,
        closing(mark_all(roster.students, grader, limits.cancelled)) as marked,
    ):
        for result in marked:
            texts.write_feedback(result)
            results.append(result)
            advance()
    return results


def _facts(options: Namespace, roster: Roster, assignment: Assignment) -> list[str]:
    """What was decided on the teacher's behalf."""
    facts = [
        f"Took {options.path} for {roster.layout}. Students: {len(roster.students)}. "
        f"Exercises: {', '.join(assignment.exercises)}. Seed: {options.seed}."
    ]
    if assignment.passed_over:
        facts.append(
            f"Also attempted, by so many students, and not graded: {assignment.passed_over}. "
            "--exercise says what is graded."
        )
    if roster.left_out:
        facts.append(f"Left out, as no student's: {', '.join(roster.left_out)}.")
    return facts
