"""A small feed-forward network with a softmax loss, for choosing among classes or among candidates."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Network:
    """One hidden layer beside a linear path. Inputs are standardised by `mean` and `scale`."""

    mean: np.ndarray
    scale: np.ndarray
    hidden: np.ndarray  # (features, units)
    bias: np.ndarray  # (units,)
    output: np.ndarray  # (units, outputs)
    linear: np.ndarray  # (features, outputs)

    def scores(self, features: np.ndarray) -> np.ndarray:
        """(examples, features) gives (examples, classes); (examples, candidates, features), a score each."""
        inputs = ((features - self.mean) / self.scale).reshape(-1, features.shape[-1])
        return self._forward(inputs)[1].reshape(len(features), -1 if len(features) else 0)

    def _forward(self, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        units = np.maximum(inputs @ self.hidden + self.bias, 0)
        return units, units @ self.output + inputs @ self.linear


def softmax(scores: np.ndarray) -> np.ndarray:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def fit(
    features: np.ndarray,
    is_right: np.ndarray,
    weights: np.ndarray,
    *,
    units: int,
    steps: int,
    batch: int,
    decay: float = 0.05,
    seed: int = 0,
) -> Network:
    """Maximise the weighted log probability that the choice is any of the right ones, by AdamW.

    `is_right` is (examples, choices), with at least one right choice in each row.
    """
    random = np.random.default_rng(seed)
    width = features.shape[-1]
    outputs = is_right.shape[1] if features.ndim == 2 else 1
    sample = features[:: 1 + len(features) // 2000].reshape(-1, width)
    network = Network(
        sample.mean(axis=0),
        np.maximum(sample.std(axis=0), 0.05),
        random.standard_normal((width, units), np.float32) / np.float32(np.sqrt(width)),
        np.zeros(units, np.float32),
        random.standard_normal((units, outputs), np.float32) / np.float32(units),
        np.zeros((width, outputs), np.float32),
    )
    parameters = [network.hidden, network.bias, network.output, network.linear]
    moments = [(np.zeros_like(parameter), np.zeros_like(parameter)) for parameter in parameters]
    for step, chosen in enumerate(random.choice(len(features), (steps, batch), p=weights / weights.sum()), 1):
        inputs = ((features[chosen] - network.mean) / network.scale).reshape(-1, width)
        gradients = _gradients(network, inputs, is_right[chosen])
        rate = 0.01 * min(step / 20, 1.02 - step / steps)
        for parameter, gradient, (mean, square) in zip(parameters, gradients, moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            parameter -= rate * (mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8) + decay * parameter)
    return network


def _gradients(network: Network, inputs: np.ndarray, is_right: np.ndarray) -> list[np.ndarray]:
    units, scores = network._forward(inputs)
    choices = scores.reshape(is_right.shape)
    error = softmax(choices) - softmax(np.where(is_right, choices, np.float32(-1e30)))
    error = error.reshape(scores.shape) / len(is_right)
    back = (error * network.output.T if error.shape[1] == 1 else error @ network.output.T) * (units > 0)
    return [inputs.T @ back, back.sum(axis=0), units.T @ error, inputs.T @ error]
