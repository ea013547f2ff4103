from r import run_r


def mice(path, imputations):
    return lambda: run_r("imputation.R", path, imputations), lambda result: result["numbers"][0]
