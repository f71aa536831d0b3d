"""Write a network of 8-bit weights as a Tesseract model.

The layout is that of Network::Serialize and its overrides in Tesseract 4 and 5.
Tesseract's own tools make the character set and pack the file.
"""
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

NULL_CODE = 2  # the codes are space, a reserved one, null, then the characters
INT_MODE, RECODED = 1, 64  # flags of a model
INT8_WEIGHTS, DOUBLE_SCALES = 1, 128  # flags of a matrix


class Layer(NamedTuple):
    kind: str
    inputs: int
    outputs: int
    body: bytes

    def serialised(self) -> bytes:
        not_training = bytes(2)
        sizes = numbers(0, self.inputs, self.outputs, 0)
        return bytes(1) + text(self.kind) + not_training + sizes + text(self.kind) + self.body


def numbers(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}i", *values)


def text(value: str) -> bytes:
    return numbers(len(value)) + value.encode()


def line_input(height: int) -> Layer:
    return Layer("Input", height, 1, numbers(1, height, 0, 1, 0))


def fold(depth: int, width: int, height: int) -> Layer:
    """Stack each block of places into one."""
    return Layer("Reconfig", depth, depth * width * height, numbers(width, height))


def neighbours(depth: int, rows: int = 3) -> Layer:
    """Stack the three columns around each place. With a dense layer, that is a convolution."""
    return Layer("Convolve", depth, 3 * rows * depth, numbers(1, rows // 2))


def max_pool(depth: int) -> Layer:
    return Layer("Maxpool", depth, depth, numbers(2, 2))


def dense(activation: str, matrix: Tensor) -> Layer:
    """The matrix has a row per output, which ends with its bias."""
    rows, columns = matrix.shape
    scales = matrix.abs().amax(1).clamp(min=1e-9) / 127
    weights = (matrix / scales[:, None]).round().to(torch.int8).contiguous()
    body = bytes([INT8_WEIGHTS | DOUBLE_SCALES]) + numbers(rows, columns) + bytes(1) + weights.numpy().tobytes()
    return Layer(activation, columns - 1, rows, body + numbers(rows) + scales.double().numpy().tobytes())


def code_output(matrix: Tensor) -> Layer:
    """The matrix has rows for the null code and the characters. The codes before those are ruled out by their bias."""
    never = torch.zeros(NULL_CODE, matrix.shape[1])
    never[:, -1] = -30
    return dense("Softmax", torch.cat([never, matrix]))


def write(path: str, layers: list[Layer], characters: str) -> None:
    body = numbers(len(layers)) + b"".join(layer.serialised() for layer in layers)
    network = Layer("Series", layers[0].inputs, layers[-1].outputs, body)
    unused_rates = struct.pack("<3f", 0, 0, 0)
    model = network.serialised() + text("") + numbers(INT_MODE | RECODED, 0, 0, NULL_CODE) + unused_rates
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        (work / "digits.txt").write_text(characters + "\n")
        (work / "radical-stroke.txt").write_text("1\t1\n")  # required, though only Han script uses it
        (work / "digits.lstm").write_bytes(model)
        for command in (
            "unicharset_extractor --output_unicharset unicharset digits.txt",
            "combine_lang_model --input_unicharset unicharset --script_dir . --output_dir . --lang digits"
            " --pass_through_recoder",
            "combine_tessdata -o digits/digits.traineddata digits.lstm",
        ):
            subprocess.run(command.split(), cwd=work, check=True, capture_output=True)
        shutil.copyfile(work / "digits/digits.traineddata", path)
