// Package dnn runs the embedded convolutional networks with OpenCV. Their pictures have the tones of an [evidence.Cutout].
package dnn

import (
	"fmt"
	"image"
	"slices"

	"gocv.io/x/gocv"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/threads"
)

// batch is how many small pictures a network takes at once. That halves the larger
// one's time. It is fixed, because OpenCV sets a network up again for each new size.
const batch = 4

// A Net is a network, which is loaded when it is first run. It serves one goroutine at a time.
type Net struct {
	ONNX []byte

	loaded *gocv.Net
}

// Load is needed only to learn of a fault early.
func (n *Net) Load() error {
	if n.loaded != nil {
		return nil
	}
	threads.LimitOpenCV()
	net, err := gocv.ReadNetFromONNXBytes(n.ONNX)
	if err != nil {
		return fmt.Errorf("loading a network: %w", err)
	}
	n.loaded = &net
	return nil
}

// Close frees the network, if it has been loaded.
func (n *Net) Close() error {
	if n.loaded == nil {
		return nil
	}
	return n.loaded.Close()
}

// Run returns the outputs for one picture, which may have several planes.
func (n *Net) Run(pixels []uint8, size image.Point) ([]float32, error) {
	return n.forward(pixels, 1, len(pixels)/(size.X*size.Y), size.Y, size.X)
}

// RunEach returns the outputs for each of some small pictures.
func (n *Net) RunEach(pictures [][]uint8, size image.Point) (scores [][]float64, err error) {
	for some := range slices.Chunk(pictures, batch) {
		outputs, err := n.forward(slices.Concat(some...), batch, len(some[0])/(size.X*size.Y), size.Y, size.X)
		if err != nil {
			return nil, err
		}
		for i := range some {
			row := make([]float64, len(outputs)/batch)
			for k := range row {
				row[k] = float64(outputs[i*len(row)+k])
			}
			scores = append(scores, row)
		}
	}
	return scores, nil
}

// forward gives the network paper as 0, and the usual ink as about 1.
func (n *Net) forward(pixels []uint8, shape ...int) ([]float32, error) {
	if err := n.Load(); err != nil {
		return nil, err
	}
	blob := gocv.NewMatWithSizes(shape, gocv.MatTypeCV32F)
	defer blob.Close()
	input, _ := blob.DataPtrFloat32() // cannot fail on a Mat of this type
	for i, v := range pixels {
		input[i] = (evidence.PaperLevel - float32(v)) * (1.0 / evidence.InkStep)
	}
	clear(input[len(pixels):])
	n.loaded.SetInput(blob, "")
	out := n.loaded.Forward("")
	defer out.Close()
	outputs, _ := out.DataPtrFloat32()
	return slices.Clone(outputs), nil
}
