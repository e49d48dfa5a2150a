"""Ask scikit-learn and GNU Octave for the values that ex6's script should find.

Run `python -m data.make_ex6_values`, with Octave installed and the course's files downloaded.
"""

import json
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import sklearn
from nltk.stem.porter import PorterStemmer
from sklearn.svm import SVC

from coursekit.data.course_files import Origin, data_folders
from data.recording import ROOT, octave_version
from ex6_svm.dataset3_params import CHOICES
from ex6_svm.lesson import data
from tests.oracle import octave


def of_points(folders: Sequence[Path]) -> dict[str, Any]:
    outlier, bands, overlap = (file.load(folders) for file in data.FILES[:3])
    lines = {C: SVC(C=C, kernel="linear", tol=1e-6).fit(outlier.X, outlier.y) for C in (1, 100)}
    curve = SVC(C=1, gamma=0.5 / 0.1**2).fit(bands.X, bands.y)
    errors = {}
    for C, sigma in product(CHOICES, CHOICES):
        model = SVC(C=C, gamma=0.5 / sigma**2).fit(overlap.X, overlap.y)
        errors[C, sigma] = int(np.sum(model.predict(overlap.Xval) != overlap.yval))
    return {
        **{f"line_{C}": [*line.coef_[0], *line.intercept_] for C, line in lines.items()},
        "bands_accuracy": 100 * curve.score(bands.X, bands.y),
        "best_pair": list(min(errors, key=errors.__getitem__)),
        "fewest_errors": min(errors.values()),
    }


def of_spam(folders: Sequence[Path]) -> dict[str, Any]:
    train, test = data.SPAM_TRAIN.load(folders), data.SPAM_TEST.load(folders)
    X = train.X.astype(np.float32)  # Exact for zeros and ones, and faster.
    K = X @ X.T
    model = SVC(C=0.1, kernel="precomputed").fit(K, train.y)
    w, b = model.dual_coef_[0] @ train.X[model.support_], model.intercept_[0]
    return {
        "training_accuracy": 100 * np.mean((train.X @ w + b >= 0) == train.y),
        "test_accuracy": 100 * np.mean((test.Xtest @ w + b >= 0) == test.ytest),
        "top_indices": (np.argsort(-w)[:4] + 1).tolist(),
    }


def word_indices(folders: Sequence[Path]) -> list[int]:
    text = data.SAMPLES[0].load(folders).email_contents
    stemmer = PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS)
    words = str(octave("out.words = email_words(text)", text=text)["words"]).split()
    found = octave(
        "[~, found] = ismember(strsplit(stems), strsplit(vocabulary)); out.i = nonzeros(found)",
        stems=" ".join(map(stemmer.stem, words)),
        vocabulary=" ".join(data.VOCABULARY.load(folders).vocabList),
    )
    return [int(index) for index in found["i"]]


if __name__ == "__main__":
    assert all(file.load().provenance.origin is Origin.COURSE for file in data.FILES)
    entries: dict[str, Any] = {
        "about": (
            f"From scikit-learn {sklearn.__version__}'s SVC, but for word_indices: "
            f"{octave_version()} split the first sample and looked up "
            "its stems, which NLTK made. `python -m data.make_ex6_values` makes it."
        )
    }
    for origin, folders in {Origin.COURSE: data_folders(), Origin.STAND_IN: []}.items():
        indices = {"word_indices": word_indices(folders)}
        entries[origin.value] = of_points(folders) | of_spam(folders) | indices
    lines = [f' "{key}": {json.dumps(value)}' for key, value in entries.items()]
    (ROOT / "ex6_svm/lesson/recorded.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
