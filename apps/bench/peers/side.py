"""The Python side of contests. src/sides/side.ts is the other end: a line of JSON in, and one out on descriptor 3."""
import gc
import importlib
import json
import os
import sys
import time

import numpy as np
import sklearn.experimental.enable_iterative_imputer  # noqa: F401


def answer(value):
    os.write(3, json.dumps(value).encode() + b"\n")


def named(path):
    module, _, name = path.rpartition(".")
    return getattr(importlib.import_module(module), name)


def import_classes(value):
    """So that the imports are paid for once, before the fork."""
    if isinstance(value, dict) and "class" in value:
        named(value["class"])
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        import_classes(inner)


def build(value):
    """A matrix comes as a file of float32 columns, and an object as its class and arguments."""
    if isinstance(value, list):
        items = [build(item) for item in value]
        return tuple(items) if len(value) == 2 and isinstance(value[0], str) and isinstance(value[1], dict) else items
    if not isinstance(value, dict):
        return value
    if "matrixFile" in value:
        return np.ascontiguousarray(np.fromfile(value["matrixFile"], np.float32).reshape(-1, value["rows"]).T)
    given = {key: build(inner) for key, inner in value.items()}
    return named(given.pop("class"))(*given.pop("arguments", []), **given) if "class" in given else given


def contest(peer, inputs):
    """A peer prepares its inputs, and returns the work to time and a way to score its result."""
    if "y" in inputs:
        inputs["y"] = inputs["y"][:, 0].astype(np.int8)
    work, score = peer(**inputs)
    gc.collect()
    answer(dict(pid=os.getpid()))
    while json.loads(sys.stdin.readline()) == "run":
        started = time.perf_counter()
        result = work()
        reported = result.get("reported", {}) if isinstance(result, dict) else {}
        answer(dict(seconds=time.perf_counter() - started) | reported)
    answer(float(score(result)))


for line in iter(sys.stdin.readline, ""):
    request = json.loads(line)
    peer = named(request["peer"])
    import_classes(request["inputs"])
    # A process for each contest, so that its peak memory is its own.
    if os.fork() == 0:
        contest(peer, build(request["inputs"]))
        os._exit(0)
    if os.wait()[1] != 0:
        sys.exit(1)
