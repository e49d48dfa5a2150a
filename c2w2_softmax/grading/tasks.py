"""What is graded in week 2, and on which inputs."""

import numpy as np

from c2w1_dense.grading.mistakes import WHOLE_NUMBERS
from c2w2_softmax import my_softmax
from c2w2_softmax.grading import mistakes
from coursekit.task_helpers import small_numbers, vector
from coursekit.tasks import Edge, Part, Task, Values

OVERFLOWS = (
    "It overflows on z = (1000, 1001), as the course's own does. That costs no points, but see "
    "what subtracting the same number from every z does to the result."
)

TASKS = [
    Task(
        my_softmax,
        {"a": vector},
        [Part(1, "Softmax", 100)],
        [
            # The largest is 0, so the steps are the same whether or not a solution subtracts it.
            Values(z=np.array([-1.5, 0, -0.4])),
            Values(z=np.array([1.0, 2, 3, 4])),
            Values(z=3 * small_numbers(1, 7)),
            Values(z=np.array([31.5, 30.2, -4, 32.1, 30.2])),
        ],
        mistakes.MY_SOFTMAX,
        edges=[Edge("z holds whole numbers", [Values(z=np.array([1, 2, 3, 4]))], WHOLE_NUMBERS)],
        draw=lambda rng: [Values(z=rng.normal(0, 2, rng.integers(8, 14)))],
        remarks=[(Values(z=np.array([1000.0, 1001])), OVERFLOWS)],
    )
]
