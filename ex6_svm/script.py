"""ex6.m and ex6_spam.m, from top to bottom."""

from collections.abc import Sequence

import numpy as np

from coursekit import BadInput
from coursekit.arrays import Array
from coursekit.data.course_files import Data, Origin
from coursekit.reports.report import Report
from coursekit.run import Run
from ex6_svm import (
    dataset3Params,
    emailFeatures,
    gaussianKernel,
    linearKernel,
    processEmail,
    svmPredict,
    svmTrain,
)
from ex6_svm.dataset3_params import with_sigma
from ex6_svm.lesson import figures
from ex6_svm.lesson.data import (
    BANDS,
    OUTLIER,
    OVERLAP,
    SAMPLES,
    SPAM_TEST,
    SPAM_TRAIN,
    VOCABULARY,
)
from ex6_svm.lesson.expected import KERNEL, Expected
from ex6_svm.svm_predict import scores
from ex6_svm.svm_train import Model

TOP_WORDS = 15


def script(report: Report, run: Run) -> None:
    ex6(report, run)
    ex6_spam(report, run)


def ex6(report: Report, run: Run) -> None:
    kernel = run.graded(gaussianKernel)

    report.part("A straight boundary", "A linear SVM at a low and a high C. One row is an outlier.")
    data = OUTLIER.load(run.data_folders)
    report.data(data.provenance)
    models = {C: svmTrain(data.X, data.y, C, linearKernel, 1e-3, 20) for C in (1, 100)}
    C: float
    for C, model in models.items():
        report.check(f"C = {C}: w and b", [*model.w, model.b], Expected(data).line(C))
        missed = errors(model, data.X, data.y)
        report.check(f"C = {C}: rows missed", missed, Expected(data).rows_missed(C))
    caption = "The margin is dotted, and the support vectors are ringed."
    report.figure("margins", figures.margins(data.X, data.y, models), caption)

    report.part("The Gaussian kernel", "The similarity of (1, 2, 1) and (0, 4, −1) at σ = 2.")
    report.check(
        "Gaussian kernel", kernel(np.array([1.0, 2, 1]), np.array([0.0, 4, -1]), 2), KERNEL
    )

    report.part("A winding boundary", "The Gaussian kernel at σ = 0.1, with C = 1.")
    data = BANDS.load(run.data_folders)
    report.data(data.provenance)
    model = svmTrain(data.X, data.y, 1, with_sigma(kernel, 0.1))
    fit = accuracy(model, data.X, data.y)
    report.check("Winding boundary: accuracy, %", fit, Expected(data).bands_accuracy())
    caption = f"{len(model.y)} of the {len(data.y)} examples are support vectors."
    report.figure("bands", figures.data_and_boundary(data.X, data.y, model), caption)

    report.part("Choosing C and σ", "Of 64 pairs, the one with the fewest validation errors wins.")
    data = OVERLAP.load(run.data_folders)
    report.data(data.provenance)
    C, sigma = run.graded(dataset3Params, kernel=kernel)(data.X, data.y, data.Xval, data.yval)
    widths = {"narrower": sigma / 3, "chosen": sigma, "wider": sigma * 10}
    fits = {name: svmTrain(data.X, data.y, C, with_sigma(kernel, s)) for name, s in widths.items()}
    wrong = {name: errors(model, data.Xval, data.yval) for name, model in fits.items()}
    report.table(
        ["", "C", "σ", "Training errors", "Validation errors"],
        [[name, C, widths[name], errors(fits[name], data.X, data.y), wrong[name]] for name in fits],
    )
    # A learner's search may bring a random trainer, which can prefer a close second.
    is_learners = run.is_learners(dataset3Params)
    best_pair = Expected(data).best_pair().unless(is_learners, "it depends on the trainer")
    report.check("Best C and σ", [C, sigma], best_pair)
    fewest = Expected(data).fewest_errors(allowance=2 if is_learners else 0)
    report.check("Validation errors", wrong["chosen"], fewest)
    titled = {f"σ = {widths[name]:.2g} ({name})": model for name, model in fits.items()}
    figure = figures.boundaries(data.X, data.y, titled)
    report.figure("widths", figure, f"The training set, and three boundaries at C = {C:g}.")


def ex6_spam(report: Report, run: Run) -> None:
    report.part("From a message to numbers", "The first sample, as stems and as features.")
    vocabulary, train, test = spam_files(report, run)
    samples = [file.load(run.data_folders) for file in SAMPLES]
    for sample in samples:
        report.data(sample.provenance)
    vocabList, expected = vocabulary.vocabList, Expected(vocabulary, samples[0])
    process = run.graded(processEmail, vocabList=vocabList)
    features = run.graded(emailFeatures, n=len(vocabList))

    indices = [np.array(process(sample.email_contents), dtype=int) for sample in samples]
    X = np.array([features(word_indices) for word_indices in indices])
    report.say(" ".join(stems(indices[0], vocabList)))
    report.check("First word indices", indices[0][:4], expected.first_indices(4))
    own_split = run.is_learners(processEmail), "it depends on how the text is split"
    report.check("Known words", len(indices[0]), expected.words_found().unless(*own_split))
    report.check("Features that are 1", np.sum(X[0] == 1), expected.ones().unless(*own_split))

    report.part(
        "A spam classifier",
        f"A linear SVM at C = 0.1, trained on {len(train.y)} messages and tested on "
        f"{len(test.ytest)} others.",
    )
    model, expected = svmTrain(train.X, train.y, 0.1, linearKernel), Expected(train, test)
    fit = accuracy(model, train.X, train.y)
    report.check("Spam: training accuracy, %", fit, expected.training_accuracy())
    fit = accuracy(model, test.Xtest, test.ytest)
    report.check("Spam: test accuracy, %", fit, expected.test_accuracy())

    report.part("The words that give spam away", f"The {TOP_WORDS} largest weights.")
    top = np.argsort(-model.w)[:TOP_WORDS] + 1
    report.table(["Stem", "Weight"], zip(stems(top, vocabList), model.w[top - 1], strict=True))
    report.check("Indices of the first four", top[:4], expected.top_indices())

    report.part("Trying it on mail", "Each sample goes through all of the steps.")
    names = [file.name for file in SAMPLES]
    labels = dict(zip(names, svmPredict(model, X), strict=True))
    verdicts = ["spam" if label else "not spam" for label in labels.values()]
    report.table(
        ["Message", "Score", "Verdict"], zip(names, scores(model, X), verdicts, strict=True)
    )
    expectation = Expected(vocabulary, train, *samples).spam_sample()
    report.check("Label of spamSample1.txt", labels["spamSample1.txt"], expectation)


def spam_files(report: Report, run: Run) -> list[Data]:
    """The vocabulary and the two sets of features, which make sense only together."""
    files = [VOCABULARY, SPAM_TRAIN, SPAM_TEST]
    missing = [file.name for file in files if not file.locate(run.data_folders)]
    vocabulary, train, test = loaded = [
        file.load([] if missing else run.data_folders) for file in files
    ]
    for data in loaded:
        if data.provenance.origin is not Origin.STAND_IN or data.provenance.file_name in missing:
            report.data(data.provenance)
        else:
            name = data.provenance.file_name
            report.say(f"{name} is of no use without {missing[0]}, so it has a stand-in too.")
    if not len(vocabulary.vocabList) == train.X.shape[1] == test.Xtest.shape[1]:
        raise BadInput(
            f"vocab.txt has {len(vocabulary.vocabList)} stems, but spamTrain.mat has "
            f"{train.X.shape[1]} features and spamTest.mat has {test.Xtest.shape[1]}"
        )
    return loaded


def stems(word_indices: Array, vocabList: Sequence[str]) -> list[str]:
    return [vocabList[index - 1] for index in word_indices]


def errors(model: Model, X: Array, y: Array) -> int:
    return int(np.sum(svmPredict(model, X) != y))


def accuracy(model: Model, X: Array, y: Array) -> float:
    return 100 * (1 - errors(model, X, y) / len(y))
