package ocr

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gocv.io/x/gocv"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/threads"
)

// batch is how many pictures a network takes at once. That halves the larger
// one's time. It is fixed, because OpenCV sets a network up again for each new size.
const batch = 4

// A dnn is a convolutional network for small pictures, run by OpenCV.
type dnn struct {
	net   gocv.Net
	input gocv.Mat
}

func newDNN(onnx []byte, width, height int) (*dnn, error) {
	threads.LimitOpenCV()
	net, err := gocv.ReadNetFromONNXBytes(onnx)
	if err != nil {
		return nil, fmt.Errorf("loading a network: %w", err)
	}
	return &dnn{net, gocv.NewMatWithSizes([]int{batch, 1, height, width}, gocv.MatTypeCV32F)}, nil
}

// load makes a network the first time that it is needed.
func load(n **dnn, onnx []byte, width, height int) (err error) {
	if *n == nil {
		*n, err = newDNN(onnx, width, height)
	}
	return err
}

// close does nothing to a network that was never loaded.
func (n *dnn) close() error {
	if n == nil {
		return nil
	}
	return errors.Join(n.net.Close(), n.input.Close())
}

// inputOf has paper at 0 and the usual ink near 1.
func inputOf(pixel uint8) float32 {
	return (evidence.PaperLevel - float32(pixel)) * (1.0 / evidence.InkStep)
}

// runOnce returns the outputs for one square picture of any size, which has several planes.
func (n *dnn) runOnce(pixels []uint8, planes, side int) []float32 {
	picture := gocv.NewMatWithSizes([]int{1, planes, side, side}, gocv.MatTypeCV32F)
	defer picture.Close()
	input, _ := picture.DataPtrFloat32() // cannot fail on a Mat of this type
	for i, v := range pixels {
		input[i] = inputOf(v)
	}
	n.net.SetInput(picture, "")
	out := n.net.Forward("")
	defer out.Close()
	outputs, _ := out.DataPtrFloat32()
	return slices.Clone(outputs)
}

// run returns the network's outputs for each picture.
func (n *dnn) run(pictures [][]uint8) (scores [][]float64) {
	input, _ := n.input.DataPtrFloat32() // cannot fail on a Mat of this type
	for some := range slices.Chunk(pictures, batch) {
		clear(input)
		for i, pixels := range some {
			for at, v := range pixels {
				input[i*len(pixels)+at] = inputOf(v)
			}
		}
		n.net.SetInput(n.input, "")
		out := n.net.Forward("")
		for i := range some {
			scores = append(scores, rowOf(out, i))
		}
		_ = out.Close() // frees memory, and cannot fail
	}
	return scores
}

func rowOf(outputs gocv.Mat, i int) []float64 {
	all, _ := outputs.DataPtrFloat32()
	row := make([]float64, len(all)/batch)
	for k := range row {
		row[k] = float64(all[i*len(row)+k])
	}
	return row
}

// logSum returns the logarithm of the sum of the numbers whose logarithms are given.
func logSum(logs ...float64) float64 {
	highest, sum := slices.Max(logs), 0.0
	for _, log := range logs {
		sum += math.Exp(log - highest)
	}
	return highest + math.Log(sum)
}

// chance turns log odds into a probability.
func chance(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }
