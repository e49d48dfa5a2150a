"""Tell what a study found."""
