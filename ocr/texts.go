package ocr

import (
	_ "embed" // for the models
	"image"
	"math"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/internal/textline"
	"github.com/sudokuscan/sudokuscan/internal/threads"
)

var (
	//go:embed models/strings.traineddata
	stringsModel []byte
	//go:embed models/texts.onnx
	textsModel []byte
)

// tensLetters are how Tesseract spells the figure before the last, from none to 9. See training/strings.py.
const tensLetters = "jklmnpqrst"

// lastLetters are how it spells the last character.
const lastLetters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghiuvwx"

// onText is how much each reader counts for a printed text. Handwriting is the network's alone.
var onText = readerWeights{tesseract: 0.45, network: 0.7}

const onWrittenText = 0.9

// ReadTexts reads cuts of one or two characters: sums, or any symbols but the digits of a small grid.
func (r *Reader) ReadTexts(cuts []*evidence.TextCut, handwritten []bool) ([]evidence.Text, error) {
	if len(cuts) == 0 {
		return nil, nil
	}
	symbols, err := r.readStrings(cuts)
	if err != nil {
		return nil, err
	}
	pictures, texts := make([][]uint8, len(cuts)), make([]evidence.Text, len(cuts))
	for i, cut := range cuts {
		pictures[i] = cut[:]
	}
	all, err := r.texts.RunEach(pictures, image.Pt(evidence.TextWidth, evidence.TextHeight))
	for i, scores := range all {
		t := &texts[i]
		tens, last, none := scores[:len(t.Tens)], scores[len(t.Tens):len(scores)-1], scores[len(scores)-1]
		t.Present = stats.LogSum(last...) - none
		var first, second symbol
		if !handwritten[i] {
			first, second = symbols[2*i], symbols[2*i+1]
		}
		weigh(t.Tens[:], tens, tensLetters, first)
		weigh(t.Last[:], last, lastLetters, second)
	}
	return texts, err
}

// weigh combines the network's scores for one character with Tesseract's choice, if that is in the alphabet.
func weigh(chances, scores []float64, alphabet string, choice symbol) {
	chosen, weights := strings.IndexByte(alphabet, choice.character), onText
	if chosen < 0 {
		weights = readerWeights{network: onWrittenText}
	}
	for i, score := range scores {
		p := max(1-choice.probability, 1e-9) / float64(len(alphabet)-1)
		if i == chosen {
			p = choice.probability
		}
		chances[i] = weights.network*score + weights.tesseract*math.Log(p)
	}
	stats.Softmax(chances, chances, 1)
}

// readStrings has Tesseract read cuts as one line, and returns two symbols for each.
func (r *Reader) readStrings(cuts []*evidence.TextCut) (symbols []symbol, err error) {
	threads.WithoutOpenMP(func() {
		if r.strings == nil {
			r.strings, err = newEngine(stringsModel)
		}
		if err == nil {
			symbols, err = r.strings.read(textline.OfTexts(cuts))
		}
	})
	if err != nil || len(symbols) == 2*len(cuts) {
		return symbols, err
	}
	if len(cuts) == 1 {
		return make([]symbol, 2), nil
	}
	// The line lost or gained a symbol. Narrow it down, so that no answer goes to the wrong cut.
	first, err := r.readStrings(cuts[:len(cuts)/2])
	if err != nil {
		return nil, err
	}
	second, err := r.readStrings(cuts[len(cuts)/2:])
	return append(first, second...), err
}

// Legibility returns the usual probability of the likeliest sum in some cuts, by the text network alone. There must be a cut.
func (r *Reader) Legibility(cuts []*evidence.TextCut) (mean float64, err error) {
	const highestTens = 4
	sample, err := r.sampleOf(cuts)
	for _, t := range sample {
		mean += slices.Max(t.Tens[:highestTens+1]) * slices.Max(t.Last[:figures]) / float64(len(sample))
	}
	return mean, err
}

// Lettering is the same for the likeliest letter, or for the likeliest digit of another script if that is more.
func (r *Reader) Lettering(cuts []*evidence.TextCut) (float64, error) {
	sample, err := r.sampleOf(cuts)
	firstForeign, letters, foreign := evidence.CharacterOf('Z')+1, 0.0, 0.0
	for _, t := range sample {
		letters, foreign = letters+slices.Max(t.Last[figures:firstForeign]), foreign+slices.Max(t.Last[firstForeign:])
	}
	return max(letters, foreign) / float64(len(sample)), err
}

const figures = 10

// sampleOf has the text network read a few of some cuts. What the last characters lack of 1 is the probability of no text.
func (r *Reader) sampleOf(cuts []*evidence.TextCut) (sample []evidence.Text, err error) {
	const samples = 12
	var pictures [][]uint8
	for i := range min(samples, len(cuts)) {
		pictures = append(pictures, cuts[i*len(cuts)/min(samples, len(cuts))][:])
	}
	all, err := r.texts.RunEach(pictures, image.Pt(evidence.TextWidth, evidence.TextHeight))
	for _, scores := range all {
		var t evidence.Text
		stats.Softmax(t.Tens[:], scores[:figures], 1)
		stats.Softmax(scores[figures:], scores[figures:], 1)
		copy(t.Last[:], scores[figures:])
		sample = append(sample, t)
	}
	return sample, err
}
