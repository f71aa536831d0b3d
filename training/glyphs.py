"""Train the glyph reader, which finds each thing that is printed or written in a cell, and reads it.

It has 21 outputs for each spot of 4×4 pixels, as in ocr/glyphs.go:
  7  what glyph has its middle there: none, a large digit, a note, a dot, a letter, one struck out, a sum's figure
  9  which digit it is
  1  whether it is handwritten
  4  how far right and down its middle is from the spot's, in spots, and the logarithms of its width and height
"""
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import common

SIDE, MOST = common.LAYOUT["fine_side"], common.LAYOUT["most_glyphs"]
RECORD = SIDE * SIDE + 7 * MOST
SPOTS = SIDE // 4  # along a side
KINDS, SHAPES, HAND, OFFSET, SIZE = slice(0, 7), slice(7, 16), 16, slice(17, 19), slice(19, 21)
LARGE, NOTE = 1, 2
USUAL_SIZE = 0.3  # cells
BATCH, HELD_OUT = 64, 12_000
REVERSED = 0.02  # the share shown light on dark, as a highlighted cell may be
SMUDGED = 0.25  # the share of the printed digits that are blended with a neighbour, if that is printed too
ON_GLYPH = 0.75  # spots this near a glyph's middle must see it; there always is one


class GlyphReader(nn.Module):
    """Its finest branch parts small notes, and its coarsest sees all of a cell. It takes 20 million multiplications."""

    def __init__(self) -> None:
        super().__init__()
        layer = common.convolution
        self.fine = nn.Sequential(layer(1, 16, 5, 2), layer(16, 48, 3, 2), layer(48, 48, 3, 1))
        self.middle = nn.Sequential(layer(48, 96, 3, 2), layer(96, 96, 3, 1))
        self.coarse = nn.Sequential(layer(96, 128, 3, 2, 0), layer(128, 128, 3, 1), nn.ConvTranspose2d(128, 96, 3, 2))
        self.back = nn.Sequential(layer(96, 96, 1, 1), nn.ConvTranspose2d(96, 48, 2, 2))
        self.head = nn.Sequential(layer(48, 48, 3, 1), nn.Conv2d(48, SIZE.stop, 1))

    def forward(self, pictures: Tensor) -> Tensor:
        fine = self.fine(pictures)
        middle = self.middle(fine)
        return self.head(fine + self.back(middle + self.coarse(middle)))


class Labels(NamedTuple):
    """What is true of some cells' glyphs, by cell and glyph. Lengths are in cells."""

    kinds: Tensor
    shapes: Tensor  # the probability of each digit; all 0 where there is none
    hands: Tensor
    boxes: Tensor


def unpack(records: np.ndarray) -> tuple[Tensor, Labels]:
    pixels, glyphs = torch.from_numpy(records).split([SIDE * SIDE, 7 * MOST], 1)
    glyphs = glyphs.reshape(-1, MOST, 7).long()
    kinds, boxes = glyphs[..., 0], (glyphs[..., 3:] - 128) / common.LAYOUT["box_scale"]
    shapes = functional.one_hot(glyphs[..., 1], 10)[..., 1:] * (kinds <= NOTE)[..., None]
    return common.ink(pixels, SIDE), Labels(kinds, shapes.float(), glyphs[..., 2], boxes)


def smudged(records: np.ndarray, neighbours: np.ndarray) -> tuple[Tensor, Labels]:
    """Blend some printed digits with another of their grid, and their labels too. That teaches doubt."""
    (pictures, labels), (others, other) = unpack(records), unpack(neighbours)
    printed = [(some.kinds[:, 0] == LARGE) & (some.hands[:, 0] == 0) for some in (labels, other)]
    alike = printed[0] & printed[1] & ((labels.boxes - other.boxes)[:, 0, [0, 1, 3]].abs().amax(1) < 0.05)
    weight = (0.33 + 0.34 * torch.rand(len(alike))) * alike * (torch.rand(len(alike)) < SMUDGED)
    labels.shapes[:, 0].lerp_(other.shapes[:, 0], weight[:, None])
    return pictures.lerp(others, weight[:, None, None, None]), labels


def losses(model: nn.Module, pictures: Tensor, labels: Labels) -> tuple[Tensor, Tensor, Labels]:
    """Return the loss, and for each glyph the outputs of its nearest spot and its labels."""
    out = common.run(model, pictures).flatten(2).transpose(1, 2)
    kinds = out[..., KINDS].log_softmax(2)
    middles = torch.arange(SPOTS) - (SPOTS - 1) / 2
    spots = torch.cartesian_prod(middles, middles).flip(1)
    places = labels.boxes[..., :2] / common.LAYOUT["span"] * SPOTS
    # In a real photo only a cell's class is known. Its glyph is taken to be where the model sees it best.
    placed = (labels.boxes[:, 0, 3] > 0) | (labels.kinds[:, 0] == 0)
    seen_best = kinds.gather(2, labels.kinds[:, None, :1].expand(-1, len(spots), 1)).argmax(1)
    places[~placed, 0] = spots[seen_best[~placed, 0]]
    places[labels.kinds == 0] = 10 * SPOTS

    distances = torch.cdist(spots[None], places)
    distance, nearest = distances.min(2)
    cells = torch.arange(len(out))[:, None]
    kind, shape, hand, box = (some[cells, nearest] for some in labels)
    # Around the spots that must see a glyph lies a ring that may.
    large = (kind == LARGE) | (box[..., 3] > 0.45)
    on, near = distance < ON_GLYPH + 0.25 * large, distance < 1.4 + 0.9 * large
    nothing, right = kinds[..., 0], kinds.gather(2, kind[..., None])[..., 0]
    elsewhere = torch.where(placed[:, None], nothing, torch.log1p(-kinds[..., LARGE].exp().clamp(max=0.9999)))
    found = torch.where(on, right, torch.where(near, torch.logaddexp(right, nothing), elsewhere))

    weight = (on + 0.3 * near) * torch.where(large, 1.0, 0.8)
    misread = -((shape + 0.00005 * shape.amax(2, True)) * out[..., SHAPES].log_softmax(2)).sum(2)
    mistaken = functional.binary_cross_entropy_with_logits(out[..., HAND], (hand == 1).float(), reduction="none")
    measures = torch.cat([places[cells, nearest] - spots, (box[..., 2:].clamp(min=0.03) / USUAL_SIZE).log()], 2)
    off = functional.smooth_l1_loss(out[..., OFFSET.start:], measures, beta=0.15, reduction="none")
    off = (off * torch.tensor([0.4, 0.4, 0.2, 0.8])).sum(2) * placed[:, None]
    loss = (weight * (misread + 0.5 * mistaken * (hand != common.UNKNOWN_HAND) * large + off) - found).sum()
    there = labels.kinds > 0
    return loss / len(out), out[cells, distances.argmin(1)][there], Labels(*(some[there] for some in labels))


def main() -> None:
    records = common.Records("glyphs.bin", RECORD, HELD_OUT)
    model = GlyphReader()
    model.head[1].bias.data[0] = 6  # most spots show nothing

    def loss() -> Tensor:
        pictures, labels = smudged(*records.with_neighbours(BATCH))
        return losses(model, common.fade(pictures, REVERSED), labels)[0]

    def check() -> str:
        totals, outs, labels = zip(*(losses(model, *unpack(part)) for part in np.split(records.held_out, 100)))
        out, truth = torch.cat(outs), Labels(*(torch.cat(some) for some in zip(*labels)))
        report = f"loss {sum(totals) / len(totals):.3f}, kinds {common.accuracy(out[:, KINDS], truth.kinds)}"
        for name, kind, hand in ("print", LARGE, 0), ("entries", LARGE, 1), ("written notes", NOTE, 1):
            some = (truth.kinds == kind) & (truth.hands == hand)
            report += f"; {name} {common.accuracy(out[some, SHAPES], truth.shapes[some].argmax(1))}"
        return report

    common.fit(model, loss, check, lambda: common.export(model, SIDE, SIDE))


if __name__ == "__main__":
    main()
