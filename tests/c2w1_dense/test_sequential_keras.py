"""The same numbers as Keras, from the same weights."""

import json
from pathlib import Path

import numpy as np
import pytest

from mlclass import models
from mlclass.models import L2, Adam, Dense, Input, Sequential

CASES = json.loads(Path(__file__).with_name("keras.json").read_text(encoding="utf-8"))["cases"]


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_losses_weights_and_predictions_are_those_of_keras(case, dtype):
    layers = [
        Dense(layer["units"], layer["activation"], kernel_regularizer=L2(layer["l2"]))
        for layer in case["layers"]
    ]
    model = Sequential([Input(shape=(len(case["X"][0]),)), *layers], dtype=dtype)
    model.set_weights(case["initial_weights"])
    loss = getattr(models, case["loss"])(**case["loss_options"])
    model.compile(loss=loss, optimizer=Adam(case["learning_rate"]))
    history = model.fit(
        case["X"], case["y"], epochs=case["epochs"], batch_size=case["batch_size"], shuffle=False
    )

    ours = [history.history["loss"], model.predict(case["X"]), *model.get_weights()]
    keras = [case["epoch_losses"], case["predictions"], *case["final_weights"]]
    for actual, expected in zip(ours, keras, strict=True):
        np.testing.assert_allclose(actual, expected, rtol=0, atol=1e-5)
