import os
import pathlib
import shutil
import subprocess
import sys
import tempfile

import numpy as np


def boruta(x, y, trees, rounds):
    """R times itself, so that its start-up does not count."""
    rscript = shutil.which("Rscript", path=os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]]))

    def work():
        with tempfile.NamedTemporaryFile(suffix=".csv") as table:
            np.savetxt(table.name, np.hstack([y, x]), delimiter=",")
            script = pathlib.Path(__file__).with_name("boruta.R")
            seconds, confirmed = subprocess.check_output([rscript, script, table.name, str(trees), str(rounds)]).split()
        return dict(seconds=float(seconds), confirmed=int(confirmed))

    return work, lambda result: result["confirmed"]


def shap_values(model, patients, background, truth, explainer, evaluations):
    """Explains the same ONNX file as Islet does. The score is the root mean squared error, in thousandths."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    import shap

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(bytes.fromhex(model), options)
    names = [given.name for given in session.get_inputs()]
    risk = lambda rows: session.run(None, dict(zip(names, np.ascontiguousarray(rows.T, np.float32)[:, :, None])))[0][:, 0]
    masker = shap.maskers.Independent(background, max_samples=len(background))
    run = {
        "exact": lambda rows: shap.ExactExplainer(risk, masker)(rows, silent=True).values,
        "permutation": lambda rows: shap.PermutationExplainer(risk, masker, seed=0)(rows, max_evals=evaluations, silent=True).values,
        "kernel": lambda rows: shap.KernelExplainer(risk, background).shap_values(rows, nsamples=evaluations, l1_reg=False, silent=True),
    }[explainer]
    run(patients[:1])  # Its first use compiles.
    return lambda: run(patients), lambda values: 1000 * np.sqrt(np.mean((values - truth) ** 2))
