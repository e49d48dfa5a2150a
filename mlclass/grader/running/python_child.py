"""The process in which a learner's Python runs. It answers one line of JSON with another."""

import json
import os
import sys
import traceback
import warnings
from collections.abc import Callable, Sequence
from inspect import signature
from pathlib import Path
from pkgutil import resolve_name
from types import FrameType
from typing import Any

import numpy as np

from mlclass.grader.running.loader import Loader
from mlclass.grader.running.returned import as_array, as_results, with_gradient

MAX_VALUES = 100_000  # In one result.


def serve(marker: str) -> None:
    """The marker sets a reply apart from whatever the learner's code prints."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    warnings.simplefilter("ignore")
    root = Path.cwd()
    loader = Loader(root, [*root.rglob("*.py"), *root.rglob("*.ipynb")])
    for line in requests:
        request = json.loads(line)
        reply: dict[str, Any] = {}
        try:
            answer(loader, request, reply)
        except BaseException as error:  # Even exit() ends no more than the call.
            reply["crash"] = describe(error, loader)
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
        print(marker + json.dumps(reply), file=replies, flush=True)


def answer(loader: Loader, request: dict[str, Any], reply: dict[str, Any]) -> None:
    module, name = loader.module_at(loader.root / request["file"]), request["name"]
    function = module.get(name)
    if "arguments" not in request:
        reply["variables"] = sorted(module.variables_used_by(name))
        return

    arguments = [decode(argument) for argument in request["arguments"]]
    try:
        parameters = signature(function).bind(*arguments).arguments
    except TypeError:
        takes = signature(function) if callable(function) else "no arguments"
        reply["crash"] = {"kind": "signature", "message": f"{name} takes {takes}"}
        return
    reply["called"] = []
    returned = traced(with_gradient(function), arguments, reply["called"])
    reply["results"] = [encode(result) for result in as_results(returned, request["results"])]
    reply["changed"] = [
        parameter
        for parameter, now, sent in zip(parameters, arguments, request["arguments"], strict=False)
        if not np.array_equal(np.ravel(now), np.ravel(decode(sent)))
    ]


def traced(function: Callable[..., Any], arguments: Sequence[Any], called: list[str]) -> Any:
    """Call the function, and list what runs meanwhile as "module:function"."""
    seen = {}

    def note(frame: FrameType, event: str, argument: Any) -> None:
        seen[id(frame.f_code)] = frame.f_globals, frame.f_code

    sys.settrace(note)
    try:
        return function(*arguments)
    finally:
        sys.settrace(None)
        called += [f"{names.get('__name__')}:{code.co_name}" for names, code in seen.values()]


def decode(argument: Any) -> Any:
    match argument:
        case {"values": values, "shape": shape, "dtype": dtype}:
            return np.array(values, dtype).reshape(shape)
        case {"function": name}:
            return resolve_name(name)
    return argument.copy() if isinstance(argument, list) else argument


def encode(result: Any) -> Any:
    array = as_array(result)
    if not isinstance(array, np.ndarray):
        return array
    if array.size > MAX_VALUES:
        return f"an array of shape {array.shape}"
    return {"shape": array.shape, "values": array.ravel().tolist()}


def describe(error: BaseException, loader: Loader) -> dict[str, Any]:
    """The error, at the last line of the learner's own that it passed."""
    undefined = (error.name or "") if isinstance(error, NameError) else ""
    cause = loader.errors.get(undefined)
    if isinstance(cause, SyntaxError | ImportError):
        return {**describe_at_frame(error, loader), **describe_at_frame(cause, loader)}
    return {**describe_at_frame(error, loader), "undefined": undefined}


def describe_at_frame(error: BaseException, loader: Loader) -> dict[str, Any]:
    crash: dict[str, Any] = {"kind": type(error).__name__, "message": str(error)}
    if isinstance(error, SyntaxError):
        return {**crash, "message": error.msg, "file": error.filename, "line": error.lineno}
    if isinstance(error, ValueError) and isinstance(error.__cause__, TypeError):
        crash["message"] += f" ({error.__cause__})"  # NumPy keeps the telling part there.
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename in loader.cell_names:
            arrays = {k: v.shape for k, v in frame.f_locals.items() if isinstance(v, np.ndarray)}
            crash.update(file=frame.f_code.co_filename, line=line, shapes=arrays)
    return crash


if __name__ == "__main__":
    serve(sys.argv[1])
