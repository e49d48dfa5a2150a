"""Arguments and replies as JSON. From a child, nothing is read but numbers and text."""

import json
from dataclasses import fields, is_dataclass
from pkgutil import resolve_name
from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.tasks import Unusable
from mlclass.grader.finding.body import Assignment
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.place import Place
from mlclass.grader.running.reply import Event, Reply

MAX_MESSAGE = 500


def as_line(message: Any) -> str:
    return json.dumps(message, default=_plain) + "\n"


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        kind = {"dtype": value.dtype.str, "is_matrix": isinstance(value, np.matrix)}
        return {"values": np.ravel(value).tolist(), "shape": value.shape, **kind}
    if isinstance(value, np.generic):
        return value.item()
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    if isinstance(value, Unusable):
        return value.reason
    return {"function": f"{value.__module__}:{value.__name__}"}


def argument_from(argument: Any) -> Any:
    match argument:
        case {"values": values, "shape": shape, "dtype": dtype, "is_matrix": is_matrix}:
            array = np.array(values, dtype).reshape(shape)
            return array.view(np.matrix) if is_matrix else array
        case {"function": name}:
            return resolve_name(name)
    return argument


def reply_from(reply: dict[str, Any]) -> Reply:
    lists = "changed", "called", "called_elsewhere", "variables", "outdated"
    texts: dict[str, Any] = {name: list(map(_text, reply.get(name, []))) for name in lists}
    return Reply(
        [result_from(result) for result in reply.get("results", [])],
        _crash(**reply["crash"]) if reply.get("crash") else None,
        went_unseen=bool(reply.get("went_unseen")),
        events=[_event(*event) for event in reply.get("events", [])],
        **texts,
    )


def result_from(result: Any) -> Array | Unusable:
    if isinstance(result, dict):
        is_text = any(isinstance(value, str) for value in result["values"][:1])
        return np.array(result["values"], str if is_text else float).reshape(result["shape"])
    return Unusable(result and _text(result))


def _text(text: object) -> str:
    return str(text)[:MAX_MESSAGE]


def _place(file: str, cell: int | None, line: int, code: str) -> Place:
    return Place(_text(file), cell and int(cell), int(line), _text(code))


def _crash(
    kind: str, message: str, place: Any, shapes: Any, undefined: str, is_fatal: bool
) -> Crash:
    shapes = {_text(name): tuple(map(int, shape)) for name, shape in shapes.items()}
    place = place and _place(*place)
    return Crash(_text(kind), _text(message), place, shapes, _text(undefined), bool(is_fatal))


def _event(assignment: Any, place: Any, name: str, values: Any, calls: Any) -> Event:
    line, targets, expression, indices, guard, is_loop = assignment
    texts = str(expression), str(indices), str(guard)
    return Event(
        Assignment(int(line), tuple(map(_text, targets)), *texts, bool(is_loop)),
        _place(*place),
        _text(name),
        [np.array(each["values"], float).reshape(each["shape"]) for each in values],
        [[_event(*event) for event in call] for call in calls],
    )
