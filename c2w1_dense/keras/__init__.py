"""The part of Keras that the course uses. Import it from `mlclass.models`.

Read it in this order: activations, layers, backpropagation, losses, objective, optimizers,
training, sequential. The other files give those the names and habits that TensorFlow has.
"""
