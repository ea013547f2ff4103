"""Runs peers for the benchmark, on one core: a JSON request on each line in, and a JSON answer out."""
import os

for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "TF_NUM_INTRAOP_THREADS", "TF_NUM_INTEROP_THREADS"):
    os.environ[variable] = "1"
# A pinned, older BLAS kernel would slow the peers.
for variable in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):
    os.environ.pop(variable, None)
os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"

import importlib
import json
import sys
import time
import warnings

import numpy as np

warnings.filterwarnings("ignore")
answers, sys.stdout = sys.stdout, sys.stderr


def load(value):
    """A matrix is sent as a file of float32 columns."""
    if isinstance(value, dict) and "matrixFile" in value:
        columns = np.fromfile(value["matrixFile"], np.float32).reshape(-1, value["rows"])
        return np.ascontiguousarray(columns.T)
    return value


for line in sys.stdin:
    request = json.loads(line)
    module, function = request["peer"].split(".")
    # A peer prepares its inputs and imports, and returns the work to time and a way to score its result.
    work, score = getattr(importlib.import_module(module), function)(**{key: load(value) for key, value in request["inputs"].items()})
    started = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - started
    seconds = result["seconds"] if isinstance(result, dict) else seconds
    print(json.dumps(dict(seconds=seconds, quality=float(score(result)))), file=answers, flush=True)
