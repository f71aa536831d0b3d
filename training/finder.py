"""Train the finder, which sees the cells of any lattice in the relief of a picture.

It has 10 outputs for each spot of 4×4 pixels, as in vision/spots.go:
  3  whether it is in the middle of a cell, well inside a grid, and on cells that are too small to be found
  7  of that cell: the way to its centre, its size, its turn and its shear
"""
import random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import common

SIDE = common.LAYOUT["view_side"]
SPOTS = SIDE // common.LAYOUT["spot_side"]
SIGNS, MEASURES = slice(0, 3), slice(3, 10)
SIGN_WEIGHTS = torch.tensor([2.0, 1.5, 0.5])[:, None, None]
MEASURE_WEIGHTS = torch.tensor([2.0, 2.0, 1.5, 0.4, 0.4, 1.0, 1.0])[:, None, None]
UNKNOWN = 2
BATCH, HELD_OUT = 6, 300


class Finder(nn.Module):
    """A network of 3,100 multiplications a pixel. It goes down to a sixteenth of the size, and up to a quarter."""

    def __init__(self) -> None:
        super().__init__()
        layer = common.convolution
        self.quarter = nn.Sequential(layer(1, 16, 4, 2, 1), layer(16, 32, 3, 2), layer(32, 32, 3, 1))
        self.eighth = nn.Sequential(layer(32, 64, 3, 2), layer(64, 64, 3, 1))
        self.sixteenth = nn.Sequential(layer(64, 64, 3, 2), layer(64, 64, 3, 1), layer(64, 64, 3, 1))
        self.back = layer(64, 32, 3, 1)
        self.head = nn.Sequential(layer(32, 32, 3, 1), nn.Conv2d(32, MEASURES.stop, 1))

    def forward(self, reliefs: Tensor) -> Tensor:
        quarter = self.quarter(reliefs)
        eighth = self.eighth(quarter)
        eighth = eighth + functional.interpolate(self.sixteenth(eighth), scale_factor=2)
        return self.head(quarter + functional.interpolate(self.back(eighth), scale_factor=2))


def losses(model: nn.Module, records: list[np.ndarray]) -> tuple[Tensor, Tensor]:
    """Return the loss in each sign and the error in each measure."""
    pixels, labels = torch.from_numpy(np.stack(records)).split([SIDE * SIDE, SPOTS * SPOTS * MEASURES.stop], 1)
    labels = labels.reshape(-1, SPOTS, SPOTS, MEASURES.stop).permute(0, 3, 1, 2)
    out = common.run(model, common.fade(common.ink(pixels, SIDE), 0.15))
    signs, measured = labels[:, SIGNS], labels[:, MEASURES.start + 2:MEASURES.start + 3] != 0
    wrong = functional.binary_cross_entropy_with_logits(out[:, SIGNS], (signs == 1).float(), reduction="none")
    measures = (labels[:, MEASURES].float() - 128) / common.LAYOUT["box_scale"]
    off = functional.smooth_l1_loss(out[:, MEASURES], measures, beta=0.04, reduction="none")
    return wrong * (signs != UNKNOWN), off * measured


def main() -> None:
    common.start()
    size = SIDE * SIDE + SPOTS * SPOTS * MEASURES.stop
    views = [view for folder in common.FOLDERS for view in common.mapped(folder / "views.bin", size)]
    held_out, views = views[:HELD_OUT], views[HELD_OUT:]
    model = Finder()

    def loss() -> Tensor:
        wrong, off = losses(model, random.choices(views, k=BATCH))
        return 3 * (wrong * SIGN_WEIGHTS).mean() + 14 * (off * MEASURE_WEIGHTS).mean()

    def check() -> str:
        wrong, off = losses(model, held_out)
        errors = off.sum((0, 2, 3)) / (off[:, 0] > 0).sum()
        return f"signs {wrong.mean((0, 2, 3)).numpy().round(4)}, measures {errors.numpy().round(3)}"

    common.fit(model, loss, check, lambda: common.export(model, SIDE, SIDE))


if __name__ == "__main__":
    main()
