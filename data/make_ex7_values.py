"""Ask Octave for the values of ex7 on our stand-ins.

Run `python -m data.make_ex7_values`, with GNU Octave installed. Given the path of scikit-image's
`coffee.png` (CC0, by Rachel Michetti), it first cuts the stand-in photograph from that.
"""

import sys
from typing import Any

import numpy as np
from PIL import Image

from data.recording import SEEDS, record
from ex7_kmeans_pca.lesson.data import CLOUDS, FACES, PHOTO, STAND_IN_PHOTO, TILTED_CLOUD
from tests.oracle import octave


def cut_photo(source: str) -> None:
    square = Image.open(source).convert("RGB").crop((90, 0, 490, 400))
    small = square.resize((128, 128), Image.Resampling.LANCZOS)
    Image.fromarray(np.asarray(small)).save(STAND_IN_PHOTO, optimize=True)  # Without its metadata.


def values() -> dict[str, Any]:
    clouds = """start = [3 3; 6 2; 8 5];
        [moved, idx] = kmeans_by_loops(X, start, 1); out.idx_first_3 = idx(1:3);
        [out.moved_1, out.moved_2, out.moved_3] = num2cell(moved, 2){:};
        [out.centroids_after_10, idx] = kmeans_by_loops(X, start, 10);
        out.sizes_after_10 = accumarray(idx, 1)"""
    tilted_cloud = """[U, out.S_diagonal, Z, X_rec] = pca_by_loops(zscore(X), 1);
        out.U_first = U(:, 1); out.Z_first = Z(1); out.X_rec_first = X_rec(1, :)"""
    pixels = "X = reshape(A / 255, [], 3);"
    photo = f"""{pixels} rand('state', seed); order = randperm(rows(X));
        out.centroids = kmeans_by_loops(X, X(order(1:16), :), 10)"""
    photo_pca = f"{pixels} [~, out.S_diagonal] = pca_by_loops(zscore(X), 2)"
    images = """[~, variances] = pca_by_loops(X - mean(X), 1);
        out.variance_kept = 100 * sum(variances(1:100)) / sum(variances)"""
    by_seed = {
        seed: octave(photo, **PHOTO.stand_in(), seed=float(seed))["centroids"] for seed in SEEDS
    }
    return {
        CLOUDS.name: octave(clouds, **CLOUDS.stand_in()),
        TILTED_CLOUD.name: octave(tilted_cloud, **TILTED_CLOUD.stand_in()),
        PHOTO.name: {**octave(photo_pca, **PHOTO.stand_in()), "centroids_by_seed": by_seed},
        FACES.name: octave(images, **FACES.stand_in()),
    }


if __name__ == "__main__":
    if sys.argv[1:]:
        cut_photo(sys.argv[1])
    record("ex7_kmeans_pca", values(), __file__)
