"""Train the cell classifier, the small network that takes the first look at every cell.

Its 24 outputs are: blank, the digits 1 to 9, anything else, "is handwritten", the four
quarter turns and then the same of a mirrored digit, and the digit's box.
"""
import torch
from torch import Tensor, nn
from torch.nn import functional

import common

SIDE = common.LAYOUT["side"]
CLASSES, HAND, POSES, BOX = slice(0, 11), 11, slice(12, 20), slice(20, 24)
BOX_UNIT = 0.125  # cells per unit of the box's outputs, as in ocr/classifier.go
BATCH, POSED = 256, 56  # cells, and those of them that are turned or mirrored, eight in each way


def classifier() -> nn.Module:
    """Return a network of 0.9 million multiplications a cell."""
    return nn.Sequential(
        common.convolution(1, 16, 5, 2),
        common.convolution(16, 32, 3, 2),
        common.convolution(32, 64, 3, 2),
        nn.Flatten(),
        nn.Linear(64 * 4 * 4, 128),
        nn.ReLU(inplace=True),
        nn.Linear(128, 24),
    )


def unpack(records: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor]:
    """Return the pictures, their classes, their hands, whether their boxes are known, and those boxes."""
    pixels, labels, boxes = records.split([SIDE * SIDE, 3, 4], 1)
    boxes = (boxes.float() - 128) / common.LAYOUT["box_scale"] / BOX_UNIT
    return common.ink(pixels, SIDE), labels[:, 0].long(), labels[:, 1], labels[:, 2] == 1, boxes


def pose(pictures: Tensor) -> Tensor:
    """Mirror and then turn the first pictures, and return the pose of each."""
    poses = torch.zeros(len(pictures), dtype=torch.long)
    for way in range(1, 8):
        some = slice(way - 1, POSED, 7)
        facing = pictures[some].flip(3) if way >= 4 else pictures[some]
        pictures[some], poses[some] = facing.rot90(-way, (2, 3)), way
    return poses


def loss(model: nn.Module, records: Tensor) -> Tensor:
    pictures, classes, hands, boxed, boxes = unpack(records)
    pictures = common.fade(pictures)
    poses = pose(pictures)
    out = common.run(model, pictures)
    upright, digit = poses == 0, common.is_digit(classes)
    boxed, known = boxed & upright, digit & (hands != common.UNKNOWN_HAND)
    presence = out[:, 1:common.MARKS].logsumexp(1) - out[:, [0, common.MARKS]].logsumexp(1)
    pose_weights = torch.tensor([POSED / 7 / (len(records) - POSED)] + 7 * [1.0])  # all are equally likely beforehand
    return (
        0.6 * functional.cross_entropy(out[upright, CLASSES], classes[upright], label_smoothing=0.0002)
        + functional.binary_cross_entropy_with_logits(presence, digit.float())
        + 0.5 * functional.binary_cross_entropy_with_logits(out[known, HAND], hands[known].float())
        + 0.25 * functional.cross_entropy(out[digit, POSES], poses[digit], weight=pose_weights)
        + 2 * functional.smooth_l1_loss(out[boxed, BOX], boxes[boxed], beta=0.2)
    )


def main() -> None:
    cells = common.Records("cells.bin", SIDE * SIDE + 7)
    model = classifier()

    def check() -> str:
        pictures, classes, _, boxed, boxes = unpack(torch.from_numpy(cells.held_out))
        out = torch.cat([common.run(model, part) for part in pictures.split(500)])
        miss = BOX_UNIT * (out[boxed, BOX] - boxes[boxed]).abs().mean(0)
        return f"{common.accuracy(out[:, CLASSES], classes)}, boxes off by {miss.numpy().round(3)} cells"

    common.fit(model, lambda: loss(model, cells.some(BATCH)), check, lambda: common.export(model, SIDE, SIDE))


if __name__ == "__main__":
    main()
