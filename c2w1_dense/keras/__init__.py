"""The part of Keras that the course uses. Import it from `mlclass.models`."""
