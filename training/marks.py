"""Train the mark reader, the network that sees thermos, arrows, dots and the like in a grid and around it.

It has 47 outputs for each cell, as in ocr/marks.go:

   5  the badge in its middle
  16  the marks on its left side and on its top
  12  the four links across those sides and its top left corner
  12  what it holds: nothing, each digit from 1 to 9, pencil marks, or another large symbol
   2  whether it is a clue outside the grid, and whether its digit is handwritten
"""

import random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import common

CELL, PLANES = common.LAYOUT["fine_plan_cell"], 3
CLASSES = (5, 8, 8, 3, 3, 3, 3, 12)
FLAGS, UNKNOWN, SYMBOL, OUTSIDE = 2, 2, 7, 12
LABELS = len(CLASSES) + FLAGS
BLOCK, BLOCKS_A_STEP = 5, 10
HELD_OUT = 200  # grids of 9×9

Grid = tuple[np.ndarray, np.ndarray]  # pixels by plane, and labels by kind


class MarkReader(nn.Module):
    """A network of 4 million multiplications a cell. Its middle layers stand on each corner, side and centre."""

    def __init__(self) -> None:
        super().__init__()
        self.places = nn.Sequential(
            common.convolution(PLANES, 24, 5, 3, 1),
            common.convolution(24, 48, 3, 2),
            common.convolution(48, 80, 3, 2),
            common.convolution(80, 80, 3, 1),
            common.convolution(80, 112, 3, 2),
        )
        self.around = nn.ModuleList(common.convolution(112, 112, 3, 1) for _ in range(3))
        self.head = nn.Sequential(common.convolution(112, 192, 2, 2, 0), nn.Conv2d(192, sum(CLASSES) + FLAGS, 1))

    def forward(self, plans: Tensor) -> Tensor:
        features = self.places(plans)
        for layer in self.around:
            features = features + layer(features)
        return self.head(features)


def grids_of(size: int) -> list[Grid]:
    side, grids = size * CELL, []
    for path in (folder / f"marks{size}.bin" for folder in common.FOLDERS):
        if path.exists():
            for record in common.mapped(path, PLANES * side * side + size * size * LABELS):
                pixels, labels = np.split(record, [PLANES * side * side])
                by_kind = labels.reshape(size, size, LABELS).transpose(2, 0, 1)
                grids.append((pixels.reshape(PLANES, side, side), by_kind))
    return grids


def block_of(grid: Grid) -> Grid:
    pixels, labels = grid
    top, left = (random.randrange(len(labels[0]) - BLOCK + 1) for _ in range(2))
    rows, columns = slice(top * CELL, (top + BLOCK) * CELL), slice(left * CELL, (left + BLOCK) * CELL)
    return pixels[:, rows, columns], labels[:, top:top + BLOCK, left:left + BLOCK]


def batch_of(grids: list[Grid]) -> tuple[Tensor, Tensor]:
    pixels, labels = (torch.from_numpy(np.stack(part)) for part in zip(*grids, strict=True))
    return (common.LAYOUT["paper"] - pixels.float()) / common.LAYOUT["ink_step"], labels.long()


def loss(model: nn.Module, grids: list[Grid]) -> Tensor:
    plans, labels = batch_of([block_of(grid) for grid in random.choices(grids, k=BLOCKS_A_STEP)])
    *scores, flags = common.run(model, common.recoloured(plans)).split([*CLASSES, FLAGS], 1)
    truth = labels[:, -FLAGS:]
    wrong = functional.binary_cross_entropy_with_logits(flags, truth.clamp(max=1).float(), reduction="none")
    total = 0.4 * (wrong * (truth != UNKNOWN)).mean() + functional.cross_entropy(scores[0], labels[:, 0])
    total = total + 0.4 * functional.cross_entropy(scores[SYMBOL], labels[:, SYMBOL], ignore_index=OUTSIDE)
    for kind in range(1, SYMBOL):  # the block's first row and column show only half of what lies on their sides
        total = total + functional.cross_entropy(scores[kind][:, :, 1:, 1:], labels[:, kind, 1:, 1:])
    return total


def main() -> None:
    common.start()
    grids = [grid for size in (11, *range(6, 11)) for grid in grids_of(size)]
    held_out, grids = grids[:HELD_OUT], grids[HELD_OUT:]
    model = MarkReader()

    def check() -> str:
        plans, labels = batch_of(held_out)
        scores = torch.cat([common.run(model, part) for part in plans.split(4)]).split([*CLASSES, FLAGS], 1)
        wrong = torch.stack([scores[kind].argmax(1) != labels[:, kind] for kind in range(len(CLASSES))], 1)
        wrong = wrong[:, :, 1:-1, 1:-1]
        by_kind = " ".join(f"{rate:.2f}" for rate in wrong.sum((2, 3)).float().mean(0))
        flawed = wrong[:, :SYMBOL].flatten(1).any(1).float().mean()
        return f"errors a grid {by_kind}, grids with all marks right {1 - flawed:.1%}"

    common.fit(model, lambda: loss(model, grids), check, lambda: common.export(model, 11 * CELL, 11 * CELL, PLANES))


if __name__ == "__main__":
    main()
