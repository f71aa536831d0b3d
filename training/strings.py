"""Train the Tesseract model for strings of one or two characters: cage sums, and symbols other than 1 to 9.

It answers twice for each place of a line: with a letter for the tens, and then with the last
character. The two have different alphabets, so that equal neighbours never run together.
"""
import torch
from torch import Tensor
from torch.nn import functional

import common
import tesseract
import traineddata

WIDTH, HEIGHT = common.LAYOUT["text_width"], common.LAYOUT["text_height"]
TENS, LAST = "jklmnpqrst", "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghiuvwx"  # as in ocr/texts.go


def answers(records: Tensor) -> Tensor:
    """Return the two answers for each place. For what is no text, all are equally good."""
    tens = functional.one_hot(records[:, -3].long(), len(TENS)).float()
    last = functional.one_hot(records[:, -2].long(), len(LAST) + 1).float()
    no_text = last[:, -1:]
    tens, last = tens * (1 - no_text) + no_text / len(TENS), last[:, :-1] + no_text / len(LAST)
    steps = [functional.pad(tens, [1, len(LAST)]), functional.pad(last, [1 + len(TENS), 0])]
    return torch.stack(steps, 1).flatten(0, 1)


def glyphs_of(records: Tensor) -> Tensor:
    return records[:, :-3].float() / 127.5 - 1


def main() -> None:
    places = common.Records("lines.bin", WIDTH * HEIGHT + 3)
    held_out = torch.from_numpy(places.held_out)
    model = tesseract.LineReader(WIDTH, 1 + len(TENS) + len(LAST), looks_back=True, wholes=160)

    def loss() -> Tensor:
        records = places.some()
        with torch.autocast("cpu", torch.bfloat16, common.HAS_BFLOAT16):
            scores = model(glyphs_of(records))
        return functional.cross_entropy(scores.float(), answers(records), label_smoothing=0.0002)

    def check() -> str:
        scores = torch.cat([model(part) for part in glyphs_of(held_out).split(50 * tesseract.PER_LINE)])[1::2]
        is_text = held_out[:, -2] < len(LAST)
        return common.accuracy(scores[is_text, -len(LAST):], held_out[is_text, -2].long())

    common.fit(model, loss, check, lambda: traineddata.write(common.OUT, model.layers(), TENS + LAST))


if __name__ == "__main__":
    main()
