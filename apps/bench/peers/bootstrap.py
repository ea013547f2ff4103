from r import run_r


def rms(path, refits):
    return lambda: run_r("bootstrap.R", path, refits), lambda result: result["numbers"][0]
