"""The courses' data files, and the digits that ship with the package."""
