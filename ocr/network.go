package ocr

import (
	_ "embed" // for the model
	"errors"
	"fmt"
	"math"
	"slices"

	"gocv.io/x/gocv"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/internal/threads"
)

//go:embed models/cells.onnx
var networkModel []byte

// A network is the convolutional network of training/network.py, run by OpenCV.
type network struct {
	net   gocv.Net
	input gocv.Mat
}

func newNetwork() (*network, error) {
	threads.LimitOpenCV()
	net, err := gocv.ReadNetFromONNXBytes(networkModel)
	if err != nil {
		return nil, fmt.Errorf("loading the network: %w", err)
	}
	return &network{net, gocv.NewMatWithSizes([]int{1, 1, evidence.Side, evidence.Side}, gocv.MatTypeCV32F)}, nil
}

func (n *network) close() error { return errors.Join(n.net.Close(), n.input.Close()) }

// scores are the network's outputs: blank, the digits 1 to 9, pencil marks,
// "is handwritten", and the four quarter turns.
type scores [16]float64

const marksScore, handScore, firstTurnScore = 10, 11, 12

func (n *network) score(cell *evidence.Cutout) (s scores) {
	input, _ := n.input.DataPtrFloat32() // cannot fail on a Mat of this type
	for i, v := range cell {
		input[i] = (evidence.PaperLevel - float32(v)) / evidence.InkStep
	}
	n.net.SetInput(n.input, "")
	out := n.net.Forward("")
	defer out.Close()
	output, _ := out.DataPtrFloat32()
	for i := range s {
		s[i] = float64(output[i])
	}
	return s
}

func (s *scores) fill(e *evidence.Cell) {
	p := softmax(s[:marksScore+1])
	copy(e.Likelihood[:], p[:marksScore])
	e.Likelihood[0] += p[marksScore]
	e.Marks = softmax([]float64{s[0], s[marksScore]})[1]
	e.Handwritten = softmax([]float64{0, s[handScore]})[1]
	e.Network = e.Best()
}

func (s *scores) turns() []float64 { return softmax(s[firstTurnScore:]) }

func softmax(scores []float64) []float64 {
	p, highest, sum := make([]float64, len(scores)), slices.Max(scores), 0.0
	for i, score := range scores {
		p[i] = math.Exp(score - highest)
		sum += p[i]
	}
	for i := range p {
		p[i] /= sum
	}
	return p
}
