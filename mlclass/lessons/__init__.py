"""An exercise's `lesson/lesson.md`, and the notebook that is made of it."""
