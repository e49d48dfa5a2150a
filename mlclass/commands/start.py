"""mlclass start"""

from argparse import Namespace

from mlclass.exercises import chosen
from mlclass.output.files import create
from mlclass.output.terminal import Terminal
from mlclass.workspace.starters import PYTEST_SETTINGS, workspace_files


def main(options: Namespace) -> int:
    exercises, terminal = [each.name for each in chosen(options.exercises)], Terminal()
    for exercise in exercises:
        folder, files = options.folder / exercise, workspace_files(exercise)
        kept = [name for name, text in files.items() if not create(folder / name, text)]
        written = [name for name in files if name not in kept]
        terminal.say(f"{folder}: wrote {', '.join(written) or 'nothing'}", wrap=False)
        if kept:
            terminal.say(f"{folder}: kept your {', '.join(kept)}", wrap=False)
    create(options.folder / "pytest.ini", PYTEST_SETTINGS)
    first = exercises[0]
    terminal.say(
        f"\nEach starter states its task. In {options.folder}, grade your work with "
        f"`pytest {first}` or `mlclass grade {first} --watch`, and run the exercise on it with "
        f"`mlclass run {first} --submission {first}`."
    )
    return 0
