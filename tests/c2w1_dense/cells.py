"""Cells that use Keras as the second course's notebooks do. They run on either library.

`results` gives a cell's values. To record TensorFlow's again, run this file where it is
installed. Every model is given its weights and is not shuffled, so that no random number counts.
"""

import json
from pathlib import Path

import numpy as np

RECORDED = Path(__file__).with_name("keras_cells.json")

TENSORFLOW = """
import tensorflow as tf
from tensorflow.keras.activations import linear, relu, sigmoid
from tensorflow.keras.layers import Dense, InputLayer
from tensorflow.keras.models import Sequential
"""
OURS = "from mlclass.models import Dense, InputLayer, Sequential, linear, relu, sigmoid, tf"

DATA = """
tf.autograph.set_verbosity(0)
tf.random.set_seed(1234)
X = np.sin(np.arange(1.0, 43) ** 2).reshape(21, 2)
raw = X * [50, 2] + [200, 13]
yes = (X[:, :1] + X[:, 1:] > 0).astype(int)
classes = (X[:, 0] > 0) * 1 + (X[:, 1] > 0.3)

def start(model):
    shapes = [w.shape for w in model.get_weights()]
    model.set_weights([np.cos(np.arange(np.prod(s)) * 2 + len(s)).reshape(s) for s in shapes])
    return model

def fit(model, X, y, **options):
    history = model.fit(X, y, epochs=4, batch_size=8, shuffle=False, verbose=0, **options).history
    weights = [w.numpy().ravel() for layer in model.layers for w in layer.weights]
    return {**history, "evaluate": model.evaluate(X, y, verbose=0), "weights": np.hstack(weights)}
"""

CELLS = {
    "a layer by itself": """
layer = tf.keras.layers.Dense(units=1, activation="linear")
before = len(layer.get_weights())
layer(X[0].reshape(1, 2))
layer.set_weights([np.array([[3], [-2]]), np.array([1])])
result = {"before": before, "a": layer(X).numpy(), "W": layer.weights[0].numpy()}
""",
    "input_dim and get_layer": """
model = Sequential([tf.keras.layers.Dense(1, input_dim=1, activation="sigmoid", name="L1")])
model.summary()
model.get_layer("L1").set_weights([np.array([[2]]), np.array([-0.5])])
result = {"p": model.predict(X[:, :1], verbose=0), "called": model(X[:, :1]).numpy()}
""",
    "Normalization before a model": """
norm = tf.keras.layers.Normalization(axis=-1)
norm.adapt(raw)
Xn = norm(raw)
model = start(Sequential([tf.keras.Input(shape=(2,)), Dense(3, sigmoid), Dense(1, sigmoid)]))
model.compile(
    loss=tf.keras.losses.BinaryCrossentropy(),
    optimizer=tf.keras.optimizers.Adam(learning_rate=0.01),
)
result = fit(model, np.tile(Xn, (2, 1)), np.tile(yes, (2, 1)))
result |= {"max": float(f"{np.max(Xn[:, 0]):0.2f}"), "p": model.predict(norm(raw[:2]), verbose=0)}
""",
    "Normalization in a model": """
norm = tf.keras.layers.Normalization()
norm.adapt(raw)
model = Sequential([InputLayer((2,)), norm, Dense(1, name="out")])
start(model.get_layer("out"))
model.compile(optimizer="sgd", loss="mse")
history = model.fit(raw, X[:, 0], epochs=3, shuffle=False, verbose=0).history
result = history | {"yhat": model.predict(raw, verbose=0)}
""",
    "compile with no optimizer": """
model = start(Sequential([InputLayer((2,)), Dense(4, activation=relu), Dense(1, sigmoid)]))
model.compile(loss="binary_crossentropy", metrics=["accuracy"])
result = fit(model, X, yes, validation_data=(X[:5], yes[:5]))
""",
    "l2, logits and a softmax for batches": """
hidden = Dense(5, activation=relu, kernel_regularizer=tf.keras.regularizers.l2(0.1))
model = Sequential([hidden, Dense(3, activation=linear)], name="penalized")
model.predict(X, verbose=0)
start(model).compile(
    loss=tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True),
    optimizer=tf.keras.optimizers.Adam(0.1),
    metrics=["accuracy"],
)
result = fit(model, X, classes)
logits = model.predict(X, verbose=0)
result |= {"p": tf.nn.softmax(logits).numpy(), "sum": np.sum(tf.nn.softmax(logits[0]))}
result |= {"yhat": np.argmax(tf.nn.softmax(logits), axis=1), "g": tf.math.sigmoid(logits)}
""",
    "add, and names for everything": """
model = tf.keras.Sequential()
model.add(Dense(4, activation="relu", input_shape=(2,)))
model.add(Dense(3, activation="softmax"))
start(model).compile("adam", "sparse_categorical_crossentropy", metrics=["accuracy"])
result = fit(model, X, classes) | {"parameters": model.count_params()}
""",
    "a frozen model under a new layer": """
base = Sequential([InputLayer((2,)), Dense(4, relu, kernel_regularizer=tf.keras.regularizers.L2())])
base.trainable = False
model = start(Sequential([InputLayer((2,)), base, Dense(1)]))
model.compile(optimizer=tf.keras.optimizers.RMSprop(0.05), loss="mean_squared_error")
result = fit(model, X, X[:, 0] * X[:, 1])
""",
}


def results(imports, cell):
    names = {"np": np}
    exec("\n".join([imports, DATA, CELLS[cell]]), names)
    return {name: np.asarray(value, float).round(7) for name, value in names["result"].items()}


if __name__ == "__main__":
    from importlib.metadata import version

    import tensorflow as tf

    about = (
        f"Keras {version('keras')} on TensorFlow {tf.__version__}, in float32. Made by cells.py."
    )
    recorded = {"about": about} | {cell: results(TENSORFLOW, cell) for cell in CELLS}
    lines = (
        f" {json.dumps(k)}: {json.dumps(v, default=np.ndarray.tolist)}" for k, v in recorded.items()
    )
    RECORDED.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
