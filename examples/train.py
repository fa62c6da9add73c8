#!/usr/bin/env python3
"""Teaches a small network Yahtzee from labelled positions, and scores it. Usage: train.py [STEPS]"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

import rollwise

Array = NDArray[Any]
STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 6000
game = rollwise.Game("yahtzee")


def features(positions: Array) -> Array:
    dice = positions[:, game.columns.dice]
    parts = [
        (dice[:, :, None] == np.arange(1, 7)).reshape(len(dice), -1),
        (dice[:, :, None] == dice[:, None, :]).sum(axis=2) / 3,
        positions / np.maximum(game.highest, 1),
        game.gains(positions)[:, game.masks :] / 25,
    ]
    return np.hstack(parts, dtype=np.float32)


def softmax(scores: Array) -> Array:
    weights: Array = np.exp(scores - scores.max(axis=1, keepdims=True))
    return (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)


def policy(positions: Array, legal: Array) -> Array:
    scores = np.maximum(features(positions) @ first, 0) @ second
    return np.asarray(np.where(legal, scores, -np.inf).argmax(axis=1))


data = game.label(200_000, noise=0.1, seed=1)
inputs, targets, allowed = features(data.positions), softmax(2 * data.values), np.isfinite(data.values)
random = np.random.default_rng(1)
first = random.normal(0, 0.2, (inputs.shape[1], 128)).astype(np.float32)
second = np.zeros((128, game.actions), np.float32)

for step in range(STEPS):
    batch = random.integers(len(inputs), size=256)
    hidden = np.maximum(inputs[batch] @ first, 0)
    slope = softmax(np.where(allowed[batch], hidden @ second, -np.inf)) - targets[batch]
    slope *= (1 - step / STEPS) / len(batch)
    first -= inputs[batch].T @ (slope @ second.T * (hidden > 0))
    second -= hidden.T @ slope

print(rollwise.evaluate(policy, game, games=2000))
