"""mlclass start"""

from argparse import Namespace

from coursekit.exercise import Exercise
from mlclass.exercises import chosen
from mlclass.output.files import create, prepare_folder
from mlclass.output.terminal import Terminal
from mlclass.workspace.starters import PYTEST_SETTINGS, workspace_files


def main(options: Namespace) -> int:
    exercises, terminal = chosen(options.exercises), Terminal()
    for exercise in exercises:
        folder = options.folder / exercise.name
        prepare_folder(folder, "DIR")
        files = _with_notebook(exercise) if options.notebook else workspace_files(exercise.name)
        kept = [name for name, text in files.items() if not create(folder / name, text)]
        written = [name for name in files if name not in kept]
        terminal.say(f"{folder}: wrote {', '.join(written) or 'nothing'}", wrap=False)
        if kept:
            terminal.say(f"{folder}: kept your {', '.join(kept)}", wrap=False)
    create(options.folder / "pytest.ini", PYTEST_SETTINGS)

    first = exercises[0].name
    if options.notebook:
        notebook = options.folder / first / f"{first}.ipynb"
        terminal.say(f"\nOpen {notebook} in Jupyter, VS Code or Colab.", wrap=False)
        terminal.say(f"In {options.folder}, `mlclass grade` shows your progress.", wrap=False)
    else:
        terminal.say(
            f"\nEach starter states its task, and `mlclass run {first}` writes its lesson. "
            f"In {options.folder}, grade your work with `mlclass grade` or `pytest {first}`, "
            f"and run the exercise on it with `mlclass run {first} --submission {first}`."
        )
    return 0


def _with_notebook(exercise: Exercise) -> dict[str, str]:
    """The workspace's files, with a notebook in the place of the starters."""
    from mlclass.lessons.notebook import notebook_text  # nbformat is slow to import.

    starters = {f"{task.name}.py" for task in exercise.tasks}
    others = {n: text for n, text in workspace_files(exercise.name).items() if n not in starters}
    return {f"{exercise.name}.ipynb": notebook_text(exercise), **others}
