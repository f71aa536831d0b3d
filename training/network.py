"""Train the network that reads a cell, and export it for OpenCV's dnn.

usage: network.py OUT.onnx STEPS FOLDER...

Each folder holds a cells.bin from internal/lab/dataset. The network has 16 outputs:
blank, the digits 1 to 9, pencil marks, "is handwritten", and four quarter turns.
"""
import sys

import torch
from torch import Tensor, nn
from torch.nn import functional

import common

SIDE, PAPER, INK_STEP = map(common.layout, ("side", "paper", "ink_step"))
CLASSES, HAND, TURNS = slice(0, 11), 11, slice(12, 16)
UNKNOWN_HAND = 2
TURNED = 12  # cells of a batch that are shown on their side or upside down


def convolution(inputs: int, outputs: int, size: int, stride: int) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)
    )


def network() -> nn.Module:
    """Return a network of 350,000 weights and 4 million multiplications a cell."""
    return nn.Sequential(
        convolution(1, 24, 5, 2),
        convolution(24, 48, 3, 2),
        convolution(48, 48, 3, 1),
        convolution(48, 96, 3, 2),
        convolution(96, 96, 3, 1),
        nn.Flatten(),
        nn.Linear(96 * 4 * 4, 128),
        nn.ReLU(inplace=True),
        nn.Linear(128, 16),
    )


def unpack(records: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Return the pictures, with paper at 0 and ink near 1, their classes and their hands."""
    pictures = (PAPER - records[:, :-2].float().view(-1, 1, SIDE, SIDE)) / INK_STEP
    return pictures, records[:, -2].long(), records[:, -1]


def distort(pictures: Tensor) -> Tensor:
    """Shift, stretch and fade each picture a little, so that none is seen twice."""
    count = len(pictures)
    spread = torch.tensor([[0.04, 0.04, 0.03], [0.03, 0.03, 0.03]])
    grid = functional.affine_grid(torch.eye(2, 3) + spread * torch.randn(count, 2, 3), list(pictures.shape), False)
    moved = functional.grid_sample(pictures, grid, padding_mode="border", align_corners=False)
    reversed_colours = torch.rand(count, 1, 1, 1) < 0.01
    return moved * torch.exp(0.14 * torch.randn(count, 1, 1, 1)) * (1 - 2 * reversed_colours)


def loss(model: nn.Module, records: Tensor) -> Tensor:
    pictures, classes, hands = unpack(records)
    pictures = distort(pictures)
    turns = torch.zeros_like(classes)
    for quarters in (1, 2, 3):
        some = slice(quarters - 1, TURNED, 3)
        pictures[some], turns[some] = pictures[some].rot90(-quarters, (2, 3)), quarters
    out = model(pictures.contiguous(memory_format=torch.channels_last))
    upright, digit = turns == 0, (classes >= 1) & (classes <= 9)
    known = upright & digit & (hands != UNKNOWN_HAND)
    # The weights make the four turns equally likely beforehand.
    turn_weights = torch.tensor([TURNED / 3 / (len(records) - TURNED), 1, 1, 1])
    return (
        functional.cross_entropy(out[upright, CLASSES], classes[upright], label_smoothing=0.0005)
        + 0.4 * functional.binary_cross_entropy_with_logits(out[known, HAND], hands[known].float())
        + 0.1 * functional.cross_entropy(out[digit, TURNS], turns[digit], weight=turn_weights)
    )


def main(out: str, steps: int, folders: list[str]) -> None:
    common.start()
    cells, held_out = common.load(folders, "cells.bin", SIDE * SIDE + 2)
    model = network()

    def check() -> str:
        pictures, classes, _ = unpack(held_out)
        return common.accuracy(torch.cat([model(part)[:, CLASSES] for part in pictures.split(500)]), classes)

    common.fit(model, cells, steps, lambda batch: loss(model, batch), check)
    torch.onnx.export(model, torch.zeros(1, 1, SIDE, SIDE), out, opset_version=11)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), sys.argv[3:])
