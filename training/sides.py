"""Train the side reader, which gives a second opinion on the dot, bar, letter or chevron between two cells.

It sees one side from close by, where the mark reader sees a whole grid. Its 16 outputs are the marks
of package evidence, for a cell's left side and then for its top. Only those for the side that it was shown count.
"""
import random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import common
import marks

SIDE, CLASSES = 40, 8
BARE_SHARE = 0.4  # of the sides without a mark, which are kept
HELD_OUT = 8_000


def network() -> nn.Module:
    """Return a network of 5 million multiplications a side."""
    return nn.Sequential(
        common.convolution(marks.PLANES, 24, 5, 2),
        common.convolution(24, 48, 3, 2),
        common.convolution(48, 48, 3, 1),
        common.convolution(48, 64, 3, 2),
        common.convolution(64, 64, 3, 2),
        nn.Flatten(),
        nn.Linear(64 * 3 * 3, 96),
        nn.ReLU(inplace=True),
        nn.Linear(96, 2 * CLASSES),
    )


def sides_of(grid: marks.Grid) -> list[tuple[np.ndarray, int, int]]:
    """Return the pixels, the way and the mark of a grid's inner sides, if any has a mark."""
    pixels, labels = grid
    sides = []
    for way, row, column in np.ndindex(labels[1:3].shape if labels[1:3].any() else (0, 0, 0)):
        mark, cells = labels[1 + way, row, column], range(1, len(labels[0]) - 1)
        is_inner = all(at in cells for at in (row, column, row - way, column - 1 + way))
        if is_inner and (mark or random.random() < BARE_SHARE):
            top, left = (int(at * marks.CELL) - SIDE // 2 for at in (row + (1 - way) / 2, column + way / 2))
            sides.append((pixels[:, top:top + SIDE, left:left + SIDE], way, mark))
    return sides


def main() -> None:
    common.start()
    sides = [side for size in (11, *range(6, 11)) for grid in marks.grids_of(size) for side in sides_of(grid)]
    pixels, ways, truth = (torch.from_numpy(np.stack(part)) for part in zip(*sides, strict=True))
    model = network()

    def scores(some: Tensor, pictures: Tensor) -> Tensor:
        return common.run(model, pictures).view(-1, 2, CLASSES)[torch.arange(len(some)), ways[some]]

    def pictures_of(some: Tensor) -> Tensor:
        return (common.LAYOUT["paper"] - pixels[some].float()) / common.LAYOUT["ink_step"]

    def loss() -> Tensor:
        some = torch.randint(HELD_OUT, len(sides), (common.BATCH,))
        return functional.cross_entropy(scores(some, common.recoloured(pictures_of(some))), truth[some].long())

    def check() -> str:
        parts = torch.arange(HELD_OUT).split(500)
        return common.accuracy(torch.cat([scores(part, pictures_of(part)) for part in parts]), truth[:HELD_OUT].long())

    common.fit(model, loss, check, lambda: common.export(model, SIDE, SIDE, marks.PLANES))


if __name__ == "__main__":
    main()
