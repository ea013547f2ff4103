import pandas as pd


def read(path):
    return lambda: pd.read_csv(path), len
