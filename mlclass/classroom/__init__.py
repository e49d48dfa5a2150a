"""Grade a whole class."""

from mlclass.classroom.whole_class import grade_class

__all__ = ["grade_class"]
