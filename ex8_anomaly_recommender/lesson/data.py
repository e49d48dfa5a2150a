"""The exercise's data files, or our stand-ins for them."""

from pathlib import Path
from typing import Any

from coursekit.arrays import Array, as_examples, require_binary, require_same_columns
from coursekit.data.course_files import FIRST_COURSE, Data, DataFile, load_named
from coursekit.data.mat_files import read_mat
from coursekit.errors import BadInput
from ex8_anomaly_recommender.arguments import as_ratings
from ex8_anomaly_recommender.lesson import stand_ins

FOLDER = FIRST_COURSE + "Exercise8/Data/"


def _read_servers(path: Path) -> dict[str, Array]:
    X, Xval, yval = read_mat(path, ["X", "Xval", "yval"]).values()
    Xval, yval = as_examples(Xval, yval, (f"{path}: Xval", "yval"))
    require_same_columns(X, Xval, (f"{path}: X", "Xval"))
    require_binary(yval, f"{path}: yval")
    return {"X": X, "Xval": Xval, "yval": yval.astype(int)}


def _read_ratings(path: Path) -> dict[str, Array]:
    Y, R = read_mat(path, ["Y", "R"]).values()
    Y, R = as_ratings(Y, R, f"{path}: ")
    return {"Y": Y, "R": R.astype(int)}


def _read_parameters(path: Path) -> dict[str, Any]:
    X, Theta = read_mat(path, ["X", "Theta"]).values()
    require_same_columns(X, Theta, (f"{path}: X", "Theta"))
    return _with_sizes(X, Theta)


def _with_sizes(X: Array, Theta: Array) -> dict[str, Any]:
    sizes = {"num_users": len(Theta), "num_movies": len(X), "num_features": X.shape[1]}
    return {"X": X, "Theta": Theta, **sizes}


def _read_titles(path: Path) -> dict[str, list[str]]:
    titles: list[str] = []
    for line_number, line in enumerate(path.read_text(encoding="latin-1").split("\n"), start=1):
        match line.split():
            case []:
                continue
            case [number, *words] if words and number == str(len(titles) + 1):
                titles.append(" ".join(words))
            case _:
                raise BadInput(
                    f"{path}, line {line_number}: expected the number {len(titles) + 1}, a space "
                    f"and a title, in the Latin-1 encoding, but found {line[:40]!r}"
                )
    if not titles:
        raise BadInput(f"{path} is empty. Fetch it again, or run `mlclass download`.")
    return {"titles": titles}


SERVERS = DataFile(
    "ex8data1.mat",
    _read_servers,
    stand_ins.servers,
    url=FOLDER + "ex8data1.mat",
    checksum="sha256:5db9006fd34b6836103c4d97b98c045a2fa74d8c9ceb417605f933d23be8bac0",
    digest="adc334fbd7d86d69c69b28dff8ea0d914df7a4ad1d2575f30aa4ef5432c7053f",
)
SERVERS_IN_DETAIL = DataFile(
    "ex8data2.mat",
    _read_servers,
    stand_ins.servers_in_detail,
    url=FOLDER + "ex8data2.mat",
    checksum="sha256:62caa57b1f2708272032b28663f942a74aa72ab856a932144ba650fb0240702a",
    digest="6d2ad65b674828d7764b4d079f021ba61897bd637f3247a33bc1a15154ffcd3c",
)
RATINGS = DataFile(
    "ex8_movies.mat",
    _read_ratings,
    stand_ins.ratings,
    url=FOLDER + "ex8_movies.mat",
    checksum="sha256:82f917e1b0f352781ca65f5836694c8ef258e313020e46dc0bf06f004cedf13a",
    digest="45cedeafad92a5e26b5d7e190e84bb7c4524fe3c6afd2371ecccb64ab361c2c5",
)
PARAMETERS = DataFile(
    "ex8_movieParams.mat",
    _read_parameters,
    lambda: _with_sizes(*stand_ins.tastes()[1:]),
    url=FOLDER + "ex8_movieParams.mat",
    checksum="sha256:06be9c3a1afc2288d1ff20d5a90cdc2eb2095ec566af3768b4cd51b8faf77968",
    digest="7afa0f584efc199cd09fa4514a88c40169b741d081b034188ac51df9b24f5331",
)
TITLES = DataFile(
    "movie_ids.txt",
    _read_titles,
    lambda: {"titles": stand_ins.titles()},
    url=FOLDER + "movie_ids.txt",
    checksum="sha256:6da716ca54b15f95a3c249fbf46a41588ab09cfad2ec9de6ee103f24d96f411e",
    digest="e0a8271d23b37933f5b995fc99421b962e373fe2a9deab1c4271b24e4721de8f",
)
FILES = [SERVERS, SERVERS_IN_DETAIL, RATINGS, PARAMETERS, TITLES]


def load_data(name: str = "ex8data1", *, folder: Path | str | None = None) -> Data:
    """Octave's `load`.

    ex8data1, ex8data2  X, Xval and yval, with 2 features and with 11
    ex8_movies          Y and R
    ex8_movieParams     X, Theta, num_users, num_movies and num_features
    movie_ids           titles
    """
    return load_named(FILES, name, folder)
