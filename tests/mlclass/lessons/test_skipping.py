"""Which cells wait for the learner."""

from mlclass.lessons.skipping import Dependencies, left_to_fill_in


def test_a_cell_waits_for_what_it_needs_and_for_nothing_else():
    cells = Dependencies()
    cells.add_learners("f")
    cells.add_learners("g", calls=["f"])
    for cell, needs in [
        ("x = 1", ""),
        ("y = f(x)", "f"),
        ("def helper():\n    return [g(i) for i in y]", ""),
        ("print(helper())", "f, g"),
        ("print([y for y in range(3)], lambda y: y)", ""),
        ("y = y + 1", "f"),
        ("y = 2\nprint(y)", ""),
        ("print(y)", ""),
    ]:
        first_line = cells.guarded(cell, "ready({})").split("\n")[0]
        assert first_line == (f"if ready({needs}):" if needs else cell.split("\n")[0])


def test_imports_are_never_skipped():
    cells = Dependencies()
    cells.add_learners("f")
    assert (
        cells.guarded("import os\n\nf(os)", "ready({})") == "import os\n\nif ready(f):\n    f(os)"
    )
    assert cells.guarded("print(os)", "ready({})") == "print(os)"


def test_what_is_left_to_fill_in():
    assert left_to_fill_in("rate = 0.1\nmodel = None\na, b = None, None") == ["model", "a", "b"]
