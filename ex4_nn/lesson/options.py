"""What a user may change about the network that ex4 trains."""

from coursekit.options import Option

LAMBDA = Option("lambda_", 1.0, "the penalty on the network's weights", between=(0, 1e12))
ITERATIONS = Option("iterations", 50, "how long the network trains", between=(1, 100_000))
HIDDEN = Option("hidden", (25,), "the size of each hidden layer", between=(1, 2000), most_values=10)
