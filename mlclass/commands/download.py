"""mlclass download"""

from argparse import Namespace
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import pooch
from requests import exceptions

from coursekit.data.course_files import DataFile, cache_folder
from coursekit.errors import BadInput
from mlclass.exercises import chosen
from mlclass.output import files
from mlclass.output.terminal import Terminal

PATIENCE = 30  # Seconds.
SETTING = "MLCLASS_CACHE"


class NoConnection(BadInput):
    """What stopped this file would stop all the others."""


def main(options: Namespace) -> int:
    terminal, folder, wanted = Terminal(), cache_folder().absolute(), downloads()
    failures: list[str] = []
    for file in wanted:
        try:
            terminal.say(f"{file.name}: {provide(file, folder, wanted)}", wrap=False)
        except NoConnection as error:
            failures += [str(error), "No further file was tried."]
            break
        except BadInput as error:
            failures.append(str(error))
    if failures:
        raise BadInput(
            "\n".join([*failures, "If you have the files, name their folder with --data-dir."])
        )
    return 0


def downloads() -> list[DataFile]:
    return [file for exercise in chosen() for file in exercise.data_files if file.url]


def provide(file: DataFile, folder: Path, wanted: Sequence[DataFile]) -> str:
    """Put the file in the folder, unless it is there. Return where it is, in words."""
    path = folder / file.name
    if _holds(path, file):
        return str(path)
    files.prepare_folder(folder, SETTING)
    twins = (folder / other.name for other in wanted if other.checksum == file.checksum)
    twin = next((twin for twin in twins if _holds(twin, file)), None)
    contents = twin.read_bytes() if twin else fetch(file)

    note = ""
    if path.is_file() or path.is_symlink():  # It may be damaged, or it may be the user's own.
        aside = path.rename(files.free_path(folder / f"{file.name}.old", files.nothing))
        note = f" (a different file of that name is now {aside.name})"
    files.replace(path, contents, files.nothing, SETTING)
    return f"{path}{note}"


def fetch(file: DataFile) -> bytes:
    """All of the file, with the right hash."""
    received = BytesIO()
    try:
        pooch.HTTPDownloader(timeout=PATIENCE)(file.url, received, None)
    except (exceptions.RequestException, ValueError) as error:
        raise _explained(error, file) from None
    if not file.has_its_checksum(received.getvalue()):
        raise BadInput(
            f"{file.name} arrived with the wrong hash, and was not kept. A network that asks you "
            "to sign in may have sent its own page."
        )
    return received.getvalue()


def _holds(path: Path, file: DataFile) -> bool:
    return path.is_file() and file.has_its_checksum(path.read_bytes())


def _explained(error: Exception, file: DataFile) -> BadInput:
    """The library's own words are left out: they may hold a proxy's password."""
    kind, host = BadInput, urlsplit(file.url).hostname
    proxy_settings = "Check HTTPS_PROXY, HTTP_PROXY and ALL_PROXY"
    match error:
        case exceptions.HTTPError(response=response) if response is not None:
            reason = f"the server answered {response.status_code} {response.reason}".strip()
            if response.status_code == 407:
                kind, reason = NoConnection, f"the proxy wants a password. {proxy_settings}"
            elif response.status_code == 429 or response.status_code >= 500:
                reason += ". Try again later"
        case exceptions.ProxyError():
            kind, reason = NoConnection, f"the proxy is unreachable, or refused. {proxy_settings}"
        case exceptions.SSLError():
            reason = f"no secure connection to {host} could be made and verified"
        case exceptions.ConnectTimeout():
            kind, reason = NoConnection, f"{host} could not be reached in {PATIENCE} seconds"
        case exceptions.Timeout():
            reason = f"{host} did not answer in {PATIENCE} seconds"
        case exceptions.ConnectionError():
            reason = f"the connection to {host} failed. Are you online?"
        case ValueError():  # Our own addresses are well formed.
            kind, reason = NoConnection, f"the proxy's address cannot be used. {proxy_settings}"
        case exceptions.TooManyRedirects():
            reason = "the server redirects in a circle"
        case _:
            reason = "the transfer broke off"
    return kind(f"{file.name} could not be fetched whole ({reason}) from {file.url}")
