"""Each explains the same ONNX file as Islet does."""
import numpy as np
import onnxruntime
from scipy.stats import sobol_indices
from sklearn.inspection import permutation_importance
from sklearn.metrics import log_loss


def risk_of(model):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options)
    names = [given.name for given in session.get_inputs()]
    return lambda rows: session.run(None, dict(zip(names, np.ascontiguousarray(rows.T, np.float32)[:, :, None])))[0][:, 0]


def shap_values(model, patients, background, truth, explainer, rounds):
    """The score is the root mean squared error, in thousandths."""
    import shap

    risk, evaluations = risk_of(model), rounds * (2 * patients.shape[1] + 1)
    masker = shap.maskers.Independent(background, max_samples=len(background))
    run = {
        "exact": lambda rows: shap.ExactExplainer(risk, masker)(rows, silent=True).values,
        "permutation": lambda rows: shap.PermutationExplainer(risk, masker, seed=0)(rows, max_evals=evaluations, silent=True).values,
        "kernel": lambda rows: shap.KernelExplainer(risk, background).shap_values(rows, nsamples=evaluations, l1_reg=False, silent=True),
    }[explainer]
    run(patients[:1])  # Its first use compiles.
    return lambda: run(patients), lambda values: 1000 * np.sqrt(np.mean((values - truth) ** 2))


def sobol(model, x, y, samples=4096):
    risk = risk_of(model)

    def work():
        a, b = (np.take_along_axis(x, np.random.default_rng(seed).integers(len(x), size=(samples, x.shape[1])), 0) for seed in (0, 1))
        a, b, mixed = np.asfortranarray(a), np.asfortranarray(b), []
        for column in range(x.shape[1]):
            own, a[:, column] = a[:, column].copy(), b[:, column]
            mixed.append(risk(a))
            a[:, column] = own
        return sobol_indices(func=dict(f_A=risk(a)[None], f_B=risk(b)[None], f_AB=np.array(mixed)[:, None]), n=samples)

    return work, lambda indices: indices.total_order.max()


def permutation(model, x, y):
    class Fitted:
        def fit(self): ...

    risk = risk_of(model)
    scoring = lambda _, rows, labels: -log_loss(labels, risk(rows))
    return lambda: permutation_importance(Fitted(), x, y, scoring=scoring, n_repeats=1), lambda result: result.importances_mean.max()
