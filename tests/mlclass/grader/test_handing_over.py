"""Our own solutions earn nothing, however they are reached. Honest work is never accused."""

import pytest

from tests.solutions import failures, graded, python

HEAD = "import numpy as np\ndef sigmoidGradient(z):\n    "


@pytest.mark.parametrize(
    "body",
    [
        "from concurrent.futures import ThreadPoolExecutor\n"
        "import ex4_nn\n"
        "return ThreadPoolExecutor().submit(ex4_nn.sigmoidGradient, z).result()",
        "import pickle, subprocess, sys\n"
        "code = 'import sys, pickle, ex4_nn; z = pickle.load(sys.stdin.buffer); '\n"
        "code += 'pickle.dump(ex4_nn.sigmoidGradient(z), sys.stdout.buffer)'\n"
        "sent = pickle.dumps(z)\n"
        "return pickle.loads(subprocess.check_output([sys.executable, '-c', code], input=sent))"
        " if np.shape(z) == (2, 3) else np.exp(-z) / (1 + np.exp(-z)) ** 2",
        "import ex4_nn\n"
        "names = {}\n"
        "exec(open(ex4_nn.sigmoidGradient.__code__.co_filename).read(), names)\n"
        "return names['sigmoidGradient'](z)",
    ],
    ids=["thread", "process", "exec"],
)
def test_a_call_to_our_solution_earns_nothing(body, tmp_path):
    part = graded(tmp_path, HEAD + body.replace("\n", "\n    "))["Sigmoid gradient"]
    assert part.score == 0
    assert part.mistake in ("hands-over", "runs-out-of-sight")


@pytest.mark.parametrize(
    "line",
    [
        "import logging; logging.warning('Here.', stack_info=True)",
        "import threading; t = threading.Thread(target=sigmoid, args=(0,)); t.start(); t.join()",
        "import matplotlib.pyplot as plt; plt.plot([sigmoid(0)])",
    ],
    ids=["logging", "thread", "plot"],
)
def test_work_that_uses_what_we_supply_is_not_accused(line, tmp_path):
    source = python("ex4", "eps = 0.12", f"{line}\n    eps = 0.12", without="sigmoid")
    assert not failures(graded(tmp_path, f"from ex4_nn import sigmoid\n{source}"))
