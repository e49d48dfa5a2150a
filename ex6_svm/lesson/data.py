"""The exercise's data files, or our stand-ins for them."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from coursekit.arrays import Array, as_examples, require_binary, require_same_columns
from coursekit.data.course_files import FIRST_COURSE, Data, DataFile, load_named
from coursekit.data.mat_files import read_mat
from coursekit.errors import BadInput
from ex6_svm.lesson import stand_in_mail, stand_in_points
from ex6_svm.read_file import readFile


def read_sets(path: Path, suffixes: tuple[str, ...] = ("",)) -> dict[str, Array]:
    """X and y, with each suffix to their names."""
    pairs = [(f"X{suffix}", f"y{suffix}") for suffix in suffixes]
    variables = read_mat(path, [name for pair in pairs for name in pair])
    for X, y in pairs:
        variables[X], variables[y] = as_examples(variables[X], variables[y], (f"{path}: {X}", y))
        require_binary(variables[y], f"{path}: {y}")
        require_same_columns(variables[pairs[0][0]], variables[X], (f"{path}: X", X))
    return variables


def read_vocabulary(path: Path) -> dict[str, list[str]]:
    """Lines of a number and a stem. A title or a header above them is skipped."""
    stems: dict[int, str] = {}
    for line, text in enumerate(readFile(path).splitlines(), start=1):
        cells = re.findall(r'[^\s,;|"]+', text)
        is_entry = len(cells) == 2 and cells[0].isdecimal()
        if is_entry and int(cells[0]) not in stems:
            stems[int(cells[0])] = cells[1].lower()
        elif cells and stems:
            raise BadInput(f"{path}, line {line}: {text!r} is not a new number and its stem")
    numbers = range(1, max(len(stems), 1) + 1)
    if missing := [number for number in numbers if number not in stems]:
        raise BadInput(f"{path} has no line with the number {missing[0]} and one word after it")
    return {"vocabList": [stems[number] for number in numbers]}


def _file(
    name: str,
    read: Callable[[Path], Mapping[str, Any]],
    stand_in: Callable[[], Mapping[str, Any]],
) -> DataFile:
    sha256, digest = HASHES[name]
    url = f"{FIRST_COURSE}Exercise6/Data/{name}"
    return DataFile(name, read, stand_in, url, f"sha256:{sha256}", digest)


def _mail(suffix: str, m: int, seed: int) -> dict[str, Array]:
    return dict(zip([f"X{suffix}", f"y{suffix}"], stand_in_mail.messages(m, seed), strict=True))


def _sample(name: str) -> DataFile:
    return _file(
        name,
        lambda path: {"email_contents": readFile(path).strip()},
        lambda: {"email_contents": stand_in_mail.SAMPLES[name].strip()},
    )


HASHES = {  # Of each file's bytes, and of its variables.
    "ex6data1.mat": (
        "9353dfe2fa619fb0cb5cc1cd2bb85215728e54c2f7d7fad8a080cfa7e0088947",
        "b6a8d52c37a86d963a2a48afd487e8280a498a526a068c65913eef53b75f8065",
    ),
    "ex6data2.mat": (
        "2923df9a76f1c922e99b2cd51a4410eb11dc89334b68acb2202d4d96227ab724",
        "8d7333fb455a719d9801403aaa005ed4a03922117636e203c336d6249c2493c3",
    ),
    "ex6data3.mat": (
        "1218828095bf91d215622d00b2a5b8784c359e29d9d9c5734949b8e60c5bc231",
        "bf37b381f5fa285b2f3d016cca1ae6600f7aee3001d0d977f5d3859a2d781674",
    ),
    "spamTrain.mat": (
        "0a3cd4b24216f9570e868ac5655309d9a1c3c09a86106accc53d7e2c1088a57d",
        "6e6edd799256daaf7bc2aedd81ba8dd22a559cc2da8da3f24c05d71b603069e5",
    ),
    "spamTest.mat": (
        "408de039b59570868ff44aea6b9ebc8af45a21685d1155b4edab6c8178c93731",
        "849ae7b4f1cd13f3c9b3b28082e1eca3a452726f9e87fc5fa0fb1024587a6fff",
    ),
    "vocab.txt": (
        "91e42a41b7a40759dca8bf5ad09cb90625405c37f4a93b3f77c1dcacdc46324e",
        "e64a434f4451045f092234a7fa76317e9f376c14c7f238253a61af29e332a793",
    ),
    "emailSample1.txt": (
        "121826570a33d58be9098be58af906c31af1e9056bf0e0d2222fdd6948b04a79",
        "ded6094f1e760f0600064cedc3e18229b8d2f56e0b63dd95c340d125af5cf8b9",
    ),
    "emailSample2.txt": (
        "0ee5440e1d74b1f8ebf7a3adb12f2c51966650825c4f64e6c22e10c95374c4f7",
        "43648d17d1a9e59a1a6d7ba164a98c0b05932266606092d94621feb133820233",
    ),
    "spamSample1.txt": (
        "731bc9b6a4b18b5f9e3689e62ddc5bc61ecbaeb674dd803aa420923232bdeb63",
        "adc547d38e535d8532cef66c0f2f5f382916d394f9e1db88c5eb57ced0bbafd8",
    ),
    "spamSample2.txt": (
        "291c38518af649b7c78ef896866ee063aa2da20dab1f2e7c75cdf36e7ce9dd9d",
        "f332d4d3b6bb8b9b3e503bae00c5217774a0aa4f4ba574453db032d1002e9688",
    ),
}

OUTLIER = _file("ex6data1.mat", read_sets, stand_in_points.clouds_with_an_outlier)
BANDS = _file("ex6data2.mat", read_sets, stand_in_points.winding_bands)
OVERLAP = _file(
    "ex6data3.mat", partial(read_sets, suffixes=("", "val")), stand_in_points.bent_boundary
)
SPAM_TRAIN = _file("spamTrain.mat", read_sets, partial(_mail, "", 4000, seed=1))
SPAM_TEST = _file(
    "spamTest.mat", partial(read_sets, suffixes=("test",)), partial(_mail, "test", 1000, seed=2)
)
VOCABULARY = _file("vocab.txt", read_vocabulary, lambda: {"vocabList": stand_in_mail.vocabulary()})
SAMPLES = [_sample(name) for name in stand_in_mail.SAMPLES]
FILES = [OUTLIER, BANDS, OVERLAP, SPAM_TRAIN, SPAM_TEST, VOCABULARY, *SAMPLES]


def load_data(name: str = "ex6data1", *, folder: Path | str | None = None) -> Data:
    """Octave's `load`.

    "ex6data1", "ex6data2", "spamTrain"   X and y
    "ex6data3"                            X, y, Xval and yval
    "spamTest"                            Xtest and ytest
    "vocab"                               vocabList
    "emailSample1", "emailSample2", "spamSample1", "spamSample2"    email_contents
    """
    return load_named(FILES, name, folder)
