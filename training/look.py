"""Train the look, the network that sees a whole grid at once: its rules, and what each cell holds.

It has 37 outputs for each cell, as in ocr/look.go:
  12  whether its left, right, top and bottom sides are borders of a region, of a cage and of a window
   5  whether it is on a diagonal, has a foreign sign, is in a cage, has a sum, and whether its digit is handwritten
   8  the boxes of the sum and of the large symbol
   4  what it holds: nothing, a digit from 1 to 9, pencil marks, or another large symbol
   8  its pose
"""
import random
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import common

CELL, PLANES = common.LAYOUT["plan_cell"], 3
SIDES, SIGNS, BOXES, CONTENTS, POSES = slice(0, 12), slice(0, 17), slice(17, 25), slice(25, 29), slice(29, 37)
HAS_SUM, CONTENT, LABELS = 15, 25, 26
CONTENT_OF_CLASS = torch.tensor([0] + 9 * [1] + [2, 3])
# Windows, diagonals, foreign signs and letters are rare, so they count for more and their grids are shown more often.
RARE, LETTER = slice(8, 14), 11
SIGN_WEIGHTS = torch.tensor(4 * [1.0] + 4 * [1.6] + 4 * [2.0] + [5.0, 4.0, 1.5, 2.0, 0.5])[:, None, None]
UNKNOWN, POSED_SHARE = 2, 0.25
BOX_UNIT = 0.125  # cells
BLOCKS = (4, 4, 5, 5, 6, 6, 9)  # the sides of the blocks of cells that it learns from
CELLS_A_STEP = 200
HELD_OUT = 150  # grids of 9×9


class Look(nn.Module):
    """A network of 1.5 million multiplications a cell. Its last layers compare a cell with three more each way."""

    def __init__(self) -> None:
        super().__init__()
        self.cells = nn.Sequential(
            common.convolution(PLANES, 32, 6, 4, 1),
            common.convolution(32, 64, 3, 2),
            common.convolution(64, 64, 3, 1),
            common.convolution(64, 128, 4, 4, 0),
        )
        self.around = nn.ModuleList(common.convolution(128, 128, 3, 1) for _ in range(3))
        self.head = nn.Sequential(common.convolution(128, 192, 1, 1), nn.Conv2d(192, POSES.stop, 1))

    def forward(self, plans: Tensor) -> Tensor:
        features = self.cells(plans)
        for layer in self.around:
            features = features + layer(features)
        return self.head(features)


Grid = tuple[np.ndarray, np.ndarray]  # pixels by plane, and labels by kind


def grids_of(size: int) -> Iterator[Grid]:
    side = size * CELL
    for path in (folder / f"plans{size}.bin" for folder in common.FOLDERS):
        if path.exists():
            for record in common.mapped(path, PLANES * side * side + size * size * LABELS):
                pixels, labels = np.split(record, [PLANES * side * side])
                yield pixels.reshape(PLANES, side, side), labels.reshape(size, size, LABELS).transpose(2, 0, 1)


def block_of(grid: Grid, n: int) -> Grid:
    pixels, labels = grid
    top, left = (random.randrange(len(labels[0]) - n + 1) for _ in range(2))
    return (
        pixels[:, top * CELL:(top + n) * CELL, left * CELL:(left + n) * CELL], labels[:, top:top + n, left:left + n]
    )


def mirrored(grid: Grid) -> Grid:
    pixels, labels = grid[0][:, :, ::-1], grid[1][:, :, ::-1].copy()
    labels[SIDES] = labels[[side + offset for side in (0, 4, 8) for offset in (1, 0, 2, 3)]]
    labels[[17, 21]] = -labels[[17, 21]]  # about 128, in bytes
    return pixels, labels


def transposed(grid: Grid) -> Grid:
    pixels, labels = grid[0].transpose(0, 2, 1), grid[1].transpose(0, 2, 1).copy()
    labels[SIDES] = labels[[side + offset for side in (0, 4, 8) for offset in (2, 3, 0, 1)]]
    labels[BOXES] = labels[[18, 17, 20, 19, 22, 21, 24, 23]]
    return pixels, labels


def posed(grid: Grid, pose: int) -> Grid:
    """Mirror a grid if the pose is from 4, and then turn it clockwise."""
    if pose >= 4:
        grid = mirrored(grid)
    for _ in range(pose % 4):
        grid = mirrored(transposed(grid))
    return grid


def batch_of(grids: list[Grid]) -> tuple[Tensor, Tensor]:
    pixels, labels = (torch.from_numpy(np.stack(part)) for part in zip(*grids, strict=True))
    return (common.LAYOUT["paper"] - pixels.float()) / common.LAYOUT["ink_step"], labels


def loss(model: nn.Module, by_block: dict[int, list[Grid]]) -> Tensor:
    n = random.choice(BLOCKS)
    chosen = random.choices(by_block[n], k=max(CELLS_A_STEP // (n * n), 3))
    poses = [random.randrange(1, 8) if random.random() < POSED_SHARE else 0 for _ in chosen]
    plans, labels = batch_of([posed(block_of(grid, n), pose) for grid, pose in zip(chosen, poses, strict=True)])
    out = common.run(model, common.recoloured(plans))

    signs = labels[:, SIGNS]
    wrong = functional.binary_cross_entropy_with_logits(out[:, SIGNS], signs.clamp(max=1).float(), reduction="none")
    boxes = (labels[:, BOXES].float() - 128) / common.LAYOUT["box_scale"] / BOX_UNIT
    boxed = boxes[:, [3, 7]] > 0
    misplaced = functional.smooth_l1_loss(out[:, BOXES], boxes, beta=0.1, reduction="none")
    truth = torch.tensor(poses)[:, None, None].expand(-1, n, n)
    even = torch.tensor([POSED_SHARE / 7 / (1 - POSED_SHARE)] + 7 * [1.0])  # all are equally likely beforehand
    unposed = functional.cross_entropy(out[:, POSES], truth, even, reduction="none")
    content = CONTENT_OF_CLASS[labels[:, CONTENT].long()]
    total = (
        (wrong * SIGN_WEIGHTS * (signs != UNKNOWN)).sum()
        + (misplaced * (boxed * torch.tensor([2.0, 0.4])[:, None, None]).repeat_interleave(4, 1)).sum()
        + 0.3 * (unposed * boxed.any(1)).sum()
        + functional.cross_entropy(out[:, CONTENTS], content, torch.tensor([1.0, 1.0, 0.7, 3.0]), reduction="sum")
    )
    return total / truth.numel()


def is_rare(labels: np.ndarray) -> bool:
    return bool((labels[RARE] == 1).any() or len(labels[0]) == 9 and (labels[CONTENT] == LETTER).any())


def main() -> None:
    common.start()
    grids = [grid for size in (9, *range(4, 9), *range(10, 17)) for grid in grids_of(size)]
    held_out, grids = grids[:HELD_OUT], grids[HELD_OUT:]
    grids += 2 * [grid for grid in grids if is_rare(grid[1])]
    grids += [grid for grid in grids if (grid[1][HAS_SUM] == 1).any()]  # cages are the hardest to see
    by_block = {n: [grid for grid in grids if len(grid[1][0]) >= n] for n in BLOCKS}
    model = Look()

    def check() -> str:
        plans, labels = batch_of(held_out)
        out = torch.cat([common.run(model, part) for part in plans.split(4)])
        signs = labels[:, SIGNS]
        errors = ((out[:, SIGNS] > 0) == (signs == 0)) * (signs != UNKNOWN)
        rates = errors.sum((0, 2, 3)) / (signs != UNKNOWN).sum((0, 2, 3))
        offsets = out[:, BOXES] * BOX_UNIT - (labels[:, BOXES].float() - 128) / common.LAYOUT["box_scale"]
        off = offsets.permute(0, 2, 3, 1)[labels[:, HAS_SUM] == 1][:, :4].abs().mean()
        misread = (out[:, CONTENTS].argmax(1) != CONTENT_OF_CLASS[labels[:, CONTENT].long()]).float().mean()
        return "wrong signs " + " ".join(f"{rate:.2%}" for rate in rates[::4].tolist()[:3] + rates[12:].tolist()) \
            + f", sums off by {off:.3f}, wrong contents {misread:.2%}"

    common.fit(model, lambda: loss(model, by_block), check, lambda: common.export(model, 9 * CELL, 9 * CELL, PLANES))


if __name__ == "__main__":
    main()
