"""Train the mark reader, the network that sees thermos, arrows, dots and the like in a grid and around it.

It has 63 outputs for each cell, as in ocr/marks.go:

   5  the badge in its middle
  16  the marks on its left side and on its top
  12  the four links across those sides and its top left corner
  12  what it holds: nothing, each digit from 1 to 9, pencil marks, or another large symbol
  17  the signs of regions, cages and the like, and whether its digit is handwritten, as the look has them
   1  whether it is a clue outside the grid
"""

import random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import common

CELL, PLANES = common.LAYOUT["fine_plan_cell"], 3
CLASSES = (5, 8, 8, 3, 3, 3, 3, 12)
FLAGS, UNKNOWN, SYMBOL, OUTSIDE = 18, 2, 7, 12
LABELS = len(CLASSES) + FLAGS
BLOCKS = (5, 6, 6, 7, 7, 8, 9)  # the sides of the blocks of cells that it learns from
CELLS_A_STEP = 260
HELD_OUT = 200  # grids of 9×9

Grid = tuple[np.ndarray, np.ndarray]  # pixels by plane, and labels by kind


class Overview(nn.Module):
    """Tells each place what the whole grid is like. A puzzle has few sorts of mark, and draws each in one style."""

    def __init__(self, planes: int) -> None:
        super().__init__()
        self.notice = common.convolution(planes, 64, 1, 1)
        self.sum_up = nn.Sequential(nn.Conv2d(128, 64, 1), nn.ReLU())
        self.gain, self.shift = nn.Conv2d(64, planes, 1), nn.Conv2d(64, planes, 1)

    def forward(self, features: Tensor) -> Tensor:
        noticed = self.notice(features)
        usual = functional.adaptive_avg_pool2d(noticed, 1)
        # A soft maximum. OpenCV would take a true one over the size at which the model was exported.
        plainest = functional.adaptive_avg_pool2d((noticed + 0.1)**6, 1)**(1 / 6)
        summary = self.sum_up(torch.cat([usual, plainest], 1))
        gated: Tensor = features * self.gain(summary).sigmoid() + self.shift(summary)
        return gated


class Residual(nn.Sequential):
    """Adds what its layers make of some features to those."""

    def forward(self, features: Tensor) -> Tensor:
        change: Tensor = super().forward(features)
        return features + change


class MarkReader(nn.Sequential):
    """A network of 4 million multiplications a cell. Its middle layers stand on each corner, side and centre."""

    def __init__(self) -> None:
        super().__init__(
            common.convolution(PLANES, 24, 5, 3, 1),
            common.convolution(24, 48, 3, 2),
            common.convolution(48, 80, 3, 2),
            common.convolution(80, 80, 3, 1),
            common.convolution(80, 112, 3, 2),
            Residual(common.convolution(112, 112, 3, 1)),
            Overview(112),
            Residual(common.convolution(112, 112, 3, 1)),
            Residual(common.convolution(112, 112, 3, 1)),
            common.convolution(112, 192, 2, 2, 0),
            Residual(Overview(192), common.convolution(192, 96, 3, 1), common.convolution(96, 192, 1, 1)),
            nn.Conv2d(192, sum(CLASSES) + FLAGS, 1),
        )


def grids_of(size: int) -> list[Grid]:
    side, grids = size * CELL, []
    for path in (folder / f"marks{size}.bin" for folder in common.FOLDERS):
        if path.exists():
            for record in common.mapped(path, PLANES * side * side + size * size * LABELS):
                pixels, labels = np.split(record, [PLANES * side * side])
                by_kind = labels.reshape(size, size, LABELS).transpose(2, 0, 1)
                grids.append((pixels.reshape(PLANES, side, side), by_kind))
    return grids


def block_of(grid: Grid, n: int) -> Grid:
    pixels, labels = grid
    top, left = (random.randrange(len(labels[0]) - n + 1) for _ in range(2))
    rows, columns = slice(top * CELL, (top + n) * CELL), slice(left * CELL, (left + n) * CELL)
    return pixels[:, rows, columns], labels[:, top:top + n, left:left + n]


def batch_of(grids: list[Grid]) -> tuple[Tensor, Tensor]:
    pixels, labels = (torch.from_numpy(np.stack(part)) for part in zip(*grids, strict=True))
    return (common.LAYOUT["paper"] - pixels.float()) / common.LAYOUT["ink_step"], labels.long()


def loss(model: nn.Module, by_block: dict[int, list[Grid]]) -> Tensor:
    n = random.choice(BLOCKS)
    plans, labels = batch_of([block_of(grid, n) for grid in random.choices(by_block[n], k=CELLS_A_STEP // (n * n))])
    *scores, flags = common.run(model, common.recoloured(plans)).split([*CLASSES, FLAGS], 1)
    truth = labels[:, -FLAGS:]
    wrong = functional.binary_cross_entropy_with_logits(flags, truth.clamp(max=1).float(), reduction="none")
    total = 0.4 * (wrong * (truth != UNKNOWN)).sum(1).mean() + functional.cross_entropy(scores[0], labels[:, 0])
    total = total + 0.4 * functional.cross_entropy(scores[SYMBOL], labels[:, SYMBOL], ignore_index=OUTSIDE)
    for kind in range(1, SYMBOL):  # the block's first row and column show only half of what lies on their sides
        total = total + functional.cross_entropy(scores[kind][:, :, 1:, 1:], labels[:, kind, 1:, 1:])
    return total


def main() -> None:
    common.start()
    grids = [grid for size in (11, *range(6, 11)) for grid in grids_of(size)]
    held_out, grids = grids[:HELD_OUT], grids[HELD_OUT:]
    by_block = {n: [grid for grid in grids if len(grid[1][0]) >= n] for n in BLOCKS}
    model = MarkReader()

    def check() -> str:
        plans, labels = batch_of(held_out)
        scores = torch.cat([common.run(model, part) for part in plans.split(4)]).split([*CLASSES, FLAGS], 1)
        wrong = torch.stack([scores[kind].argmax(1) != labels[:, kind] for kind in range(len(CLASSES))], 1)
        wrong = wrong[:, :, 1:-1, 1:-1]
        by_kind = " ".join(f"{rate:.2f}" for rate in wrong.sum((2, 3)).float().mean(0))
        flawed = wrong[:, :SYMBOL].flatten(1).any(1).float().mean()
        return f"errors a grid {by_kind}, grids with all marks right {1 - flawed:.1%}"

    def save() -> None:
        common.export(model, 11 * CELL, 11 * CELL, PLANES)

    # A batch has few pictures, so its norms blur how faint each is.
    common.fit(model, lambda: loss(model, by_block), check, save, norming=0.6)


if __name__ == "__main__":
    main()
