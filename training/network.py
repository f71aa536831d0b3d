"""Train the network that reads a close-up: handwriting, and whatever else is in doubt.

Its 12 outputs are: blank, the digits 1 to 9, pencil marks, and "is handwritten".
"""
import torch
from torch import Tensor, nn
from torch.nn import functional

import common

SIDE = common.LAYOUT["close_up_side"]
CLASSES, HAND = slice(0, 11), 11
SMUDGED = 0.04


def network() -> nn.Module:
    """Return a network of 4 million multiplications a close-up."""
    return nn.Sequential(
        common.convolution(1, 32, 5, 2),
        common.convolution(32, 64, 3, 2),
        common.convolution(64, 64, 3, 1),
        common.convolution(64, 128, 3, 2),
        common.convolution(128, 128, 3, 1),
        nn.Flatten(),
        nn.Linear(128 * 3 * 3, 128),
        nn.ReLU(inplace=True),
        nn.Linear(128, 12),
    )


def loss(model: nn.Module, records: Tensor) -> Tensor:
    pixels, classes, hands = common.smudged_batch(records, SMUDGED)
    pictures = common.fade(common.ink(pixels, SIDE))
    half = len(pictures) // 2  # the rest stay as sharp as the product's
    out = common.run(model, torch.cat([common.distort(pictures[:half]), pictures[half:]]))
    known = common.is_digit(classes.argmax(1)) & (hands != common.UNKNOWN_HAND)
    return (
        functional.cross_entropy(out[:, CLASSES], classes, label_smoothing=0.0001)
        + 0.3 * functional.binary_cross_entropy_with_logits(out[known, HAND], hands[known].float())
    )


def main() -> None:
    close_ups, held_out = common.load("closeups.bin", SIDE * SIDE + 2)
    model = network()

    def check() -> str:
        out = torch.cat([common.run(model, part) for part in common.ink(held_out[:, :-2], SIDE).split(500)])
        return common.accuracy(out[:, CLASSES], held_out[:, -2].long())

    common.fit(model, lambda: loss(model, close_ups), check)
    common.export(model, SIDE)


if __name__ == "__main__":
    main()
