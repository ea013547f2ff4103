import keras
import numpy as np
from classical import Risks


class Trained(Risks):
    def __init__(self, layer, units, epochs, batchSize, sequence=None):
        self.layer, self.units, self.epochs, self.batchSize, self.sequence = layer, units, epochs, batchSize, sequence

    def shaped(self, x):
        return {None: x, "single": x[:, None], "features": x[:, :, None]}[self.sequence]

    def learn(self, x, y):
        first = keras.layers.Dense(self.units, "relu") if self.layer == "Dense" else keras.layers.LSTM(self.units)
        self.network_ = keras.Sequential([keras.Input(self.shaped(x).shape[1:]), first, keras.layers.Dense(1, "sigmoid")])
        self.network_.compile(keras.optimizers.Adam(1e-3), "binary_crossentropy")
        self.network_.fit(self.shaped(x), y, batch_size=self.batchSize, epochs=self.epochs, verbose=0)

    def risks(self, x):
        return np.asarray(self.network_(self.shaped(x)))[:, 0]
