"""What svmTrain stands on: kernels for many rows at once, and the optimizer."""
