"""Train the rule detector, which sees the rules in the plan of a grid.

It has 35 outputs for each cell, as in ocr/detector.go:
  12  whether its left, right, top and bottom sides are borders of a region, of a cage and of a window
   7  whether it is on a diagonal, has a foreign sign, is in a cage, has a sum, has a large symbol,
      whether that is handwritten, and whether it has pencil marks
   8  the boxes of the sum and of the large symbol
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
SIDES, SIGNS, BOXES, POSES = slice(0, 12), slice(0, 19), slice(19, 27), slice(27, 35)
HAS_SUM, HAS_LARGE, LABELS = 15, 16, 27
UNKNOWN = 2
BOX_UNIT = 0.125  # cells
BLOCKS = (3, 4, 4, 5, 6, 6, 9)  # the sides of the blocks of cells that it learns from
CELLS_A_STEP = 200
HELD_OUT = 150  # grids of 9×9


class RuleDetector(nn.Module):
    """A network of 2.7 million multiplications a cell. Its last layers compare a cell with three more each way."""

    def __init__(self) -> None:
        super().__init__()
        self.cells = nn.Sequential(
            common.convolution(PLANES, 16, 5, 2),
            common.convolution(16, 32, 3, 2),
            common.convolution(32, 64, 3, 2),
            common.convolution(64, 64, 3, 1),
            nn.Conv2d(64, 96, 5, 5, bias=False), nn.BatchNorm2d(96), nn.ReLU(inplace=True),
        )
        self.around = nn.ModuleList(common.convolution(96, 96, 3, 1) for _ in range(3))
        self.head = nn.Conv2d(96, 35, 1)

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
            for record in np.fromfile(path, np.uint8).reshape(-1, PLANES * side * side + size * size * LABELS):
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
    labels[[19, 23]] = -labels[[19, 23]]  # about 128, in bytes
    return pixels, labels


def transposed(grid: Grid) -> Grid:
    pixels, labels = grid[0].transpose(0, 2, 1), grid[1].transpose(0, 2, 1).copy()
    labels[SIDES] = labels[[side + offset for side in (0, 4, 8) for offset in (2, 3, 0, 1)]]
    labels[BOXES] = labels[[20, 19, 22, 21, 24, 23, 26, 25]]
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


def recoloured(plans: Tensor) -> Tensor:
    """Change each plan's contrast and hues a little, and now and then reverse it."""
    count = len(plans)
    gains = torch.cat([common.fade(torch.ones(count, 1, 1, 1), 0.03), 0.3 + 1.2 * torch.rand(count, 2, 1, 1)], 1)
    gains[:, 1:] *= 1 - 2 * torch.randint(2, (count, 1, 1, 1))
    return plans * gains


def loss(model: nn.Module, by_block: dict[int, list[Grid]]) -> Tensor:
    n = random.choice(BLOCKS)
    chosen = random.choices(by_block[n], k=max(CELLS_A_STEP // (n * n), 3))
    poses = [random.randrange(1, 8) if random.random() < 0.35 else 0 for _ in chosen]
    plans, labels = batch_of([posed(block_of(grid, n), pose) for grid, pose in zip(chosen, poses, strict=True)])
    out = common.run(model, recoloured(plans))

    signs = labels[:, SIGNS]
    wrong = functional.binary_cross_entropy_with_logits(out[:, SIGNS], signs.clamp(max=1).float(), reduction="none")
    boxes = (labels[:, BOXES].float() - 128) / common.LAYOUT["box_scale"] / BOX_UNIT
    boxed = (labels[:, [HAS_SUM, HAS_LARGE]] == 1) & (boxes[:, [3, 7]] > 0)
    misplaced = functional.smooth_l1_loss(out[:, BOXES], boxes, beta=0.1, reduction="none")
    truth = torch.tensor(poses)[:, None, None].expand(-1, n, n)
    even = torch.tensor([0.05 / 0.65] + 7 * [1.0])  # all are equally likely beforehand
    unposed = functional.cross_entropy(out[:, POSES], truth, even, reduction="none")
    total = (
        (wrong * (signs != UNKNOWN)).sum()
        + (misplaced * (boxed * torch.tensor([2.0, 0.6])[:, None, None]).repeat_interleave(4, 1)).sum()
        + 0.7 * (unposed * boxed.any(1)).sum()
    )
    return total / truth.numel()


def main() -> None:
    common.start()
    grids = [grid for size in (9, *range(4, 9), *range(10, 17)) for grid in grids_of(size)]
    held_out, grids = grids[:HELD_OUT], grids[HELD_OUT:]
    by_block = {n: [grid for grid in grids if len(grid[1][0]) >= n] for n in BLOCKS}
    model = RuleDetector()

    def check() -> str:
        plans, labels = batch_of(held_out)
        out = torch.cat([common.run(model, part) for part in plans.split(4)])
        signs = labels[:, SIGNS]
        errors = ((out[:, SIGNS] > 0) == (signs == 0)) * (signs != UNKNOWN)
        rates = errors.sum((0, 2, 3)) / (signs != UNKNOWN).sum((0, 2, 3))
        offsets = out[:, BOXES] * BOX_UNIT - (labels[:, BOXES].float() - 128) / common.LAYOUT["box_scale"]
        off = offsets.permute(0, 2, 3, 1)[labels[:, HAS_SUM] == 1][:, :4].abs().mean()
        return "wrong signs " + " ".join(f"{rate:.2%}" for rate in rates[::4].tolist()[:3] + rates[12:].tolist()) \
            + f", sums off by {off:.3f}"

    common.fit(model, lambda: loss(model, by_block), check)
    torch.onnx.export(model, (torch.zeros(1, PLANES, 9 * CELL, 9 * CELL),), common.OUT, opset_version=11, dynamo=False)


if __name__ == "__main__":
    main()
