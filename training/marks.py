"""Train the mark reader, which finds and reads the pencil marks of a cell.

It has 13 outputs for each spot of 4×4 pixels: nothing, the marks 1 to 9, a digit of a cage's sum,
and how far right and down that digit's middle is from the spot's, in spots.
"""
import torch
from torch import Tensor, nn
from torch.nn import functional

import common

SIDE, MOST = common.LAYOUT["notes_side"], common.LAYOUT["most_small_digits"]
SPOTS = SIDE // 4  # along a side, as in ocr/marks.go
CLASSES, OFFSET = slice(0, 11), slice(11, 13)
BATCH = 32
REVERSED = 0.05  # the share shown light on dark, as the marks of a highlighted cell may be
ON_DIGIT = 0.75  # spots this near a digit's middle must see it; there always is one
NEAR_DIGIT = 1.4  # and spots this near may


class MarkReader(nn.Module):
    """A network of 14 million multiplications a cell. Its coarse branch sees a mark's surroundings."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            common.convolution(1, 16, 5, 2), common.convolution(16, 48, 3, 2), common.convolution(48, 48, 3, 1)
        )
        self.coarse = nn.Sequential(
            common.convolution(48, 64, 3, 2), common.convolution(64, 64, 3, 1), nn.ConvTranspose2d(64, 48, 2, 2)
        )
        self.head = nn.Sequential(common.convolution(48, 48, 3, 1), nn.Conv2d(48, 13, 1))

    def forward(self, pictures: Tensor) -> Tensor:
        fine = self.fine(pictures)
        return self.head(fine + self.coarse(fine))


def unpack(records: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Return the pictures, and for each spot the class of the nearest digit and the offset to it."""
    pixels, digits = records.split([SIDE * SIDE, 3 * MOST], 1)
    digits = digits.reshape(-1, MOST, 3)
    classes = digits[:, :, 0].long()
    places = (digits[:, :, 1:].float() - 128) / common.LAYOUT["box_scale"] / common.LAYOUT["span"] * SPOTS
    places[classes == 0] = 10 * SPOTS
    middles = torch.arange(SPOTS) - (SPOTS - 1) / 2
    spots = torch.cartesian_prod(middles, middles).flip(1)
    nearest = torch.cdist(spots[None], places).argmin(2)
    offsets = places.gather(1, nearest[:, :, None].expand(-1, -1, 2)) - spots
    return common.ink(pixels, SIDE), classes.gather(1, nearest), offsets


def by_spot(model: nn.Module, pictures: Tensor) -> Tensor:
    return common.run(model, pictures).flatten(2).transpose(1, 2)


def loss(model: nn.Module, records: Tensor) -> Tensor:
    pictures, classes, offsets = unpack(records)
    out = by_spot(model, common.fade(pictures, REVERSED))
    distance = offsets.norm(dim=2)
    on, near = distance < ON_DIGIT, distance < NEAR_DIGIT
    scores = out[:, :, CLASSES]
    total = scores.logsumexp(2)
    nothing, digit = scores[:, :, 0] - total, scores.gather(2, classes[:, :, None])[:, :, 0] - total
    logs = torch.where(on, digit, torch.where(near, torch.logaddexp(digit, nothing), nothing))
    misplaced = functional.smooth_l1_loss(out[:, :, OFFSET][near], offsets[near], beta=0.3, reduction="sum")
    return (0.3 * misplaced - logs.sum()) / len(records)


def main() -> None:
    cells, held_out = common.load("notes.bin", SIDE * SIDE + 3 * MOST)
    model = MarkReader()
    model.head[1].bias.data[0] = 5  # most spots show nothing

    def check() -> str:
        pictures, classes, offsets = unpack(held_out)
        out = torch.cat([by_spot(model, part) for part in pictures.split(BATCH)])
        on = offsets.norm(dim=2) < ON_DIGIT
        return common.accuracy(out[on][:, CLASSES], classes[on])

    common.fit(model, lambda: loss(model, cells[torch.randint(len(cells), (BATCH,))]), check)
    common.export(model, SIDE)


if __name__ == "__main__":
    main()
