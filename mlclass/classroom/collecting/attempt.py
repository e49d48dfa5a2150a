"""Which exercises a student has worked on. None of their code is run to find out."""

from collections.abc import Sequence
from typing import NamedTuple

from mlclass.classroom.collecting.private_copy import private_copy, require_room
from mlclass.classroom.collecting.student import Student
from mlclass.exercises import exercise_named
from mlclass.grader.finding.ownership import Ownership
from mlclass.grader.finding.submission import Submission


class Attempt(NamedTuple):
    found: Sequence[str] = ()
    written: Sequence[str] = ()  # Those with more than starters.


def attempt_of(student: Student) -> Attempt:
    try:
        with private_copy(student) as copy:
            return attempt_in(Submission(copy.folder, alone=True))
    except Exception as error:  # That student's row will say why.
        require_room(error)
        return Attempt()


def attempt_in(submission: Submission) -> Attempt:
    ownership = Ownership(submission)
    found = ownership.attempted()
    claims = (claim for name in found for claim in ownership.claims_for(exercise_named(name)))
    written = {claim.exercise for claim in claims if claim.definition.is_written(claim.task)}
    return Attempt(found, sorted(written))
