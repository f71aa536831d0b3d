package ocr

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gocv.io/x/gocv"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/internal/threads"
)

// A dnn is a convolutional network for small square pictures, run by OpenCV.
type dnn struct {
	net   gocv.Net
	input gocv.Mat
}

func newDNN(onnx []byte, side int) (*dnn, error) {
	threads.LimitOpenCV()
	net, err := gocv.ReadNetFromONNXBytes(onnx)
	if err != nil {
		return nil, fmt.Errorf("loading a network: %w", err)
	}
	return &dnn{net, gocv.NewMatWithSizes([]int{1, 1, side, side}, gocv.MatTypeCV32F)}, nil
}

func (n *dnn) close() error { return errors.Join(n.net.Close(), n.input.Close()) }

// run fills scores with the network's outputs for a picture.
func (n *dnn) run(pixels []uint8, scores []float64) {
	input, _ := n.input.DataPtrFloat32() // cannot fail on a Mat of this type
	for i, v := range pixels {
		input[i] = (evidence.PaperLevel - float32(v)) * (1.0 / evidence.InkStep)
	}
	n.net.SetInput(n.input, "")
	out := n.net.Forward("")
	defer out.Close()
	output, _ := out.DataPtrFloat32()
	for i := range scores {
		scores[i] = float64(output[i])
	}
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
