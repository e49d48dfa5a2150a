"""What is graded in ex6, and on which inputs."""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.data.bundle import recorded_values
from coursekit.task_helpers import as_columns, changed, number, small_numbers, vector
from coursekit.tasks import Convention, Edge, Mistake, Part, Solution, Task, Values, Variation
from ex6_svm import (
    dataset3Params,
    emailFeatures,
    gaussianKernel,
    getVocabList,
    load_data,
    processEmail,
)
from ex6_svm.dataset3_params import CHOICES
from ex6_svm.grading import mistakes, plain_words, steps
from ex6_svm.grading.plain_words import STEMS, UNKNOWN, VOCABULARY
from ex6_svm.lesson.stand_in_mail import stems_by_kind

N = len(VOCABULARY)
ONE_TO_TEN = np.arange(1, 11)


def kernel_case(seed: int, n: int, sigma: float) -> Values:
    return Values(x1=small_numbers(seed, n), x2=small_numbers(seed + 1, n), sigma=sigma)


def fresh_examples(rng: np.random.Generator) -> list[Values]:
    x1, x2 = rng.normal(size=(2, rng.integers(4, 9)))
    return [Values(x1=x1, x2=x2, sigma=float(np.linalg.norm(x1 - x2) * rng.uniform(0.5, 0.9)))]


def search_cases(kind: str) -> list[Values]:
    recorded = recorded_values(__package__, "search_cases")[kind]
    names = "X", "y", "Xval", "yval"
    return [Values({name: np.array(case[name]) for name in names}) for case in recorded]


# The course asks only for the pair that suits its third data set, and takes it as two constants. So
# the ordinary cases have the same answer, and a search is put to the test at an edge.
LIKE_THE_COURSES = search_cases("like_the_courses")


def moved_and_shuffled(rng: np.random.Generator) -> list[Values]:
    """The distances stay, and so does the best pair."""
    a, shift = LIKE_THE_COURSES[0], rng.uniform(-0.3, 0, 2)
    rows, val_rows = rng.permutation(len(a.y)), rng.permutation(len(a.yval))
    return [
        Values(
            X=a.X[rows] + shift, y=a.y[rows], Xval=a.Xval[val_rows] + shift, yval=a.yval[val_rows]
        )
    ]


def near_ties_as_one(a: Values, results: Values) -> Values:
    """On its own data the course's random trainer picks C = 0.3, 1 or 3, with σ = 0.1."""
    if np.size(results.C) == 1 and np.isclose(results.C, [0.3, 1, 3]).any():
        return results.but(C=1.0) if np.allclose(results.sigma, 0.1) else results
    return results


def number_or_vector(value: Array) -> Any:
    return number(vector(value))


def octave_trainer() -> dict[str, str]:
    names = "svmTrain.m", "svmPredict.m"
    return {name: files(__package__).joinpath(name).read_text("utf-8") for name in names}


def message(text: str) -> Values:
    return Values(email_contents=text)


def fresh_message(rng: np.random.Generator) -> list[Values]:
    made_up = rng.choice(stems_by_kind()[-1][-1000:], 25)
    words = [*rng.permutation([*made_up[2:], *made_up[2:5], *STEMS, *UNKNOWN])]
    return [message(" ".join([made_up[0], *words, made_up[1]]))]


def indices(*word_indices: int) -> Values:
    return Values(word_indices=np.array(word_indices, dtype=int))


def without_spare_entry(f: Solution, a: Values) -> Values:
    results = f(a)
    return results.but(x=results.x[1:]) if len(results.x) > N and not results.x[0] else results


def with_vocabulary(form: Callable[[list[str]], Any]) -> Variation:
    def variation(f: Solution, a: Values) -> Values:
        # A script's message goes with the script's vocabulary.
        is_graded = plain_words.is_plain(a.email_contents)
        return f(a.but(vocabulary=form(VOCABULARY if is_graded else getVocabList())))

    return variation


def numbered(stems: list[str]) -> dict[str, int]:
    return {stem: index for index, stem in enumerate(stems, start=1)}


def in_installed_vocabulary(f: Solution, a: Values) -> Values:
    """A notebook may have read the course's vocabulary before the grader could offer its own."""
    results = f(a)
    installed, ours = (
        processEmail(a.email_contents, vocabList=stems, stemmer=plain_words.stem)
        for stems in (load_data("vocab").vocabList, VOCABULARY)
    )
    is_right = np.array_equal(results.word_indices, installed)
    if is_right and plain_words.is_plain(a.email_contents):
        return results.but(word_indices=ours)
    return results


def also_taking(what: str, **argument: Any) -> Convention:
    return Convention(f"It takes {what} as a further argument.", lambda f, a: f(a.but(**argument)))


FROM_ZERO = Mistake(
    "words-from-zero", "It counts the vocabulary's stems from 0. Here they count from 1."
)
NO_KNOWN_WORD = "no word of the message is in the vocabulary"
EMPTY = Mistake(
    "fails-without-words", "With no known word, there are no indices, and x is all zeros."
)

TASKS = [
    Task(
        gaussianKernel,
        {"sim": number_or_vector},
        [Part(1, "Gaussian kernel", 25)],
        [
            # At σ = 1 or 2, as in the course, some wrong denominators equal the right one.
            Values(x1=np.array([1.0, 2.5]), x2=np.array([3.0, 1.0]), sigma=1.5),
            kernel_case(1, 3, 3.0),
            Values(x1=np.array([0.3, 0.55]), x2=np.array([0.36, 0.42]), sigma=0.1),
            kernel_case(3, 5, 2.5).but(x2=small_numbers(3, 5)),
            Values(x1=np.sin(ONE_TO_TEN), x2=np.cos(ONE_TO_TEN), sigma=2.0),
        ],
        mistakes.GAUSSIAN_KERNEL,
        conventions=[
            as_columns("x1", "x2"),
            Convention(
                "It takes x1 and x2 as matrices of one row.",
                lambda f, a: f(a.but(x1=a.x1.reshape(1, -1), x2=a.x2.reshape(1, -1))),
            ),
        ],
        draw=fresh_examples,
        other_names=["gaussKernel", "rbfKernel"],
    ),
    Task(
        dataset3Params,
        {"C": number_or_vector, "sigma": number_or_vector},
        [
            Part(
                2,
                "Choosing C and sigma",
                25,
                builds_on=[gaussianKernel],
                summary=near_ties_as_one,
                blank=lambda a: Values(C=1.0, sigma=0.3),
            )
        ],
        LIKE_THE_COURSES,
        mistakes.DATASET3_PARAMS,
        conventions=[as_columns("y", "yval"), also_taking("the values to try", values=[*CHOICES])],
        edges=[
            Edge("another pair is the best", search_cases("last_pair"), mistakes.INCOMPLETE_SEARCH)
        ],
        draw=moved_and_shuffled,
        steps=steps.search,
        supplied=(
            "from ex6_svm import svmPredict, svmTrain\n"
            "from gaussianKernel import gaussianKernel  # Your own."
        ),
        files=octave_trainer,
        time_factor=6,
    ),
    Task(
        processEmail,
        {"word_indices": vector},
        [Part(3, "Words to indices", 25)],
        [
            message("the dogs tick the fox"),
            # With the first and the last stem of our vocabulary, and of the course's.
            message("About zoo offers aa zip clicking offers prize"),
            message("the quick brown fox jumped over the lazy dog"),
        ],
        mistakes.PROCESS_EMAIL,
        conventions=[
            Convention(
                "Its word indices count from 0.",
                changed("word_indices", lambda word_indices, a: word_indices + 1),
                FROM_ZERO,
            ),
            Convention("It takes the list of stems too.", with_vocabulary(list)),
            Convention("It takes a dictionary of stems too.", with_vocabulary(numbered)),
            Convention("It keeps to a vocabulary that it read earlier.", in_installed_vocabulary),
        ],
        edges=[Edge(NO_KNOWN_WORD, [message(" ".join(UNKNOWN))], EMPTY)],
        draw=fresh_message,
        options={"vocabList": VOCABULARY, "stemmer": plain_words.stem},
        supplied="from ex6_svm import getVocabList, porterStemmer, splitEmail",
        files=plain_words.files,
    ),
    Task(
        emailFeatures,
        {"x": vector},
        [Part(4, "Indices to features", 25)],
        [
            indices(5, 2, 5, 8),
            indices(1, 700, N, 700, 700, 41),
            indices(*np.tile(1 + np.abs(np.round(1863 * np.sin(ONE_TO_TEN))), 2)),
        ],
        mistakes.EMAIL_FEATURES,
        conventions=[
            Convention(
                "It takes word indices that count from 0.",
                lambda f, a: f(a.but(word_indices=np.subtract(a.word_indices, 1))),
                FROM_ZERO,
            ),
            Convention("Its x has a spare entry in front.", without_spare_entry),
            also_taking("the vocabulary", vocabulary=VOCABULARY),
            also_taking("the size of the vocabulary", n=N),
        ],
        edges=[Edge(NO_KNOWN_WORD, [indices()], EMPTY)],
        draw=lambda rng: [indices(*rng.integers(1, N + 1, 150))],
        files=plain_words.files,
    ),
]
