"""Runs the Python that a trace shows, and fails unless it does what the trace says.

Reads one whole JSON trace a line, and prints how many events it has checked in each.
"""

import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import FrameType
from typing import Any

from game_rules_for_tests import rules_for

Json = dict[str, Any]

# A step may show these beside real locals, and an event's data beside real globals.
DERIVED: dict[str, Callable[[Json], object]] = {
    "best_move": lambda scope: scope.get("reply", scope.get("index")),
    "disk": lambda scope: scope["n"],
    "height": lambda scope: len(scope["stack"]),
    "part": lambda scope: scope["values"][scope["low"] : scope["high"] + 1],
    "pruned": lambda scope: untried(scope),
    "pruned_nodes": lambda scope: scope["node"][scope["index"] + 1 :],
    "score": lambda scope: scope["node"],
    "skipped": lambda scope: len(untried(scope)),
    "value": lambda scope: scope["node"],
}
# No variable holds these, so they are checked in other ways.
UNSEEN = {"position", "queens", "reason", "row", "scanned", "top"}


@dataclass
class Seen:
    """A call, a return, or a line that has run."""

    event: str
    line: int
    details: Json


def untried(scope: Json) -> list[int]:
    if "node" in scope:
        return list(range(scope["index"] + 1, len(scope["node"])))
    return [move for move in scope["game"].moves() if move > scope["reply"]]


def as_json(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [as_json(item) for item in value]
    if isinstance(value, float) and abs(value) == float("inf"):
        return str(value)
    if isinstance(value, int) and value >= 2**53:
        return str(value)
    return getattr(value, "value", value)


def from_json(value: Any) -> Any:
    if isinstance(value, list):
        return [from_json(item) for item in value]
    return float(value) if value in ("inf", "-inf") else value


def look_up(name: str, frame: FrameType) -> Any:
    """Python spells `from` with an underscore, as it is a keyword."""
    scope = frame.f_globals | {
        key.rstrip("_"): it for key, it in frame.f_locals.items()
    }
    return as_json(scope[name] if name in scope else DERIVED[name](scope))


def observe(trace: Json) -> tuple[list[Seen], Any]:
    """Runs the source from the root's call on. Returns what it saw, and the game."""
    events, root = trace["events"], trace["events"][0]
    functions = {event["function"] for event in events if event["event"] == "call"}
    shown: dict[int, set[str]] = {}
    for event in events:
        names = {*event.get("locals", {}), *event.get("data", {})}
        shown.setdefault(event["line"], set()).update(names - UNSEEN)
    seen: list[Seen] = []
    running: dict[FrameType, int] = {}

    def values(frame: FrameType, line: int) -> Json:
        return {name: look_up(name, frame) for name in shown.get(line, ())}

    def watch(frame: FrameType, event: str, result: object) -> Any:
        code, line = frame.f_code, frame.f_lineno - 1
        if code.co_name not in functions:
            return None
        if (finished := running.pop(frame, None)) is not None:
            seen.append(Seen("line", finished, values(frame, finished)))
        if event == "line":
            running[frame] = line
        elif event == "return":
            seen.append(Seen("return", line, {"value": as_json(result)}))
        elif event == "call":
            names = [name.rstrip("_") for name in code.co_varnames[: code.co_argcount]]
            call = {
                "function": code.co_name,
                "args": [(name, look_up(name, frame)) for name in names],
                "returns_to_line": running.get(frame.f_back or frame),
            }
            seen.append(Seen("call", line, call | values(frame, line)))
        return watch

    module: Json = {"game": rules_for(events)}
    exec("\n".join(trace["source"]), module)  # noqa: S102
    args = [module["root"]] if "root" in module else from_json([*root["args"].values()])
    sys.settrace(watch)
    try:
        module[root["function"]](*args)
    finally:
        sys.settrace(None)
    return seen, module["game"]


def claims(event: Json, seen: Seen) -> Iterator[tuple[str, object, object]]:
    """For each thing that the event says: its name, its value, and what Python saw."""
    yield "event", event["event"].replace("step", "line"), seen.event
    yield "line", event["line"], seen.line
    if event["event"] == "call":
        yield "args", list(event["args"].items()), seen.details["args"]
        for name in ("function", "returns_to_line"):
            yield name, event.get(name), seen.details[name]
    if event["event"] == "return":
        yield "value", event["value"], seen.details["value"]
    data = event.get("data", {})
    for name, value in (event.get("locals", {}) | data).items():
        if name not in UNSEEN:
            actual = seen.details[name]
            if name in data and "row" in data:
                actual = actual[data["row"]]
            yield name, value, actual


def check(trace: Json) -> None:
    events, source = trace["events"], trace["source"]
    seen, game = observe(trace)
    steps = {event["line"] for event in events if event["event"] == "step"}
    # A loop's last test, and a cut-off with no move left to skip, are not steps.
    optional = {line for line in steps if source[line].split()[0] in ("for", "break")}
    rest = (it for it in seen if it.event != "line" or it.line in steps)
    for event in events:
        is_step = event["event"] == "step"
        match = next(
            it
            for it in rest
            if it.event != "line"
            or it.line not in optional
            or (is_step and it.line == event["line"])
        )
        for name, claimed, actual in claims(event, match):
            assert claimed == actual, (
                f"{name} is {actual} in Python, but not in {event}"
            )
    assert next(rest, None) is None, "Python went on after the last event"
    if game:
        positions = [event["data"]["position"] for event in events if "data" in event]
        assert positions == game.positions, f"the positions are {game.positions}"


if __name__ == "__main__":
    for text in sys.stdin:
        whole = json.loads(text)
        check(whole)
        print(len(whole["events"]), flush=True)
