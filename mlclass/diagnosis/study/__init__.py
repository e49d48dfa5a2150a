"""Split the rows, fit the models and reach a verdict."""
