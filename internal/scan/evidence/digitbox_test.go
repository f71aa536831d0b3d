package evidence

import (
	"math"
	"slices"
	"testing"
)

func TestACloseUpIsFramedByTheOtherDigitsOfItsKind(t *testing.T) {
	digit := func(height, hand float64) DigitBox {
		return DigitBox{Present: 1, Handwritten: hand, Box: Box{Width: height / 2, Height: height}}
	}
	clues, entries := slices.Repeat([]DigitBox{digit(0.6, 0)}, 20), slices.Repeat([]DigitBox{digit(0.3, 1)}, 5)
	for name, test := range map[string]struct {
		cell          DigitBox
		others        []DigitBox
		width, height float64
	}{
		"a digit fills it":             {digit(0.7, 0), clues, 0.7, 0.7},
		"a mark stays small":           {digit(0.2, 0), clues, 0.51, 0.51},
		"small print is enlarged":      {digit(0.25, 0), slices.Repeat([]DigitBox{digit(0.25, 0)}, 20), 0.25, 0.25},
		"small writing is enlarged":    {digit(0.3, 1), slices.Concat(clues, entries), 0.3, 0.3},
		"lone writing goes by print":   {digit(0.3, 1), clues, 0.408, 0.408},
		"a wide digit is squeezed":     {DigitBox{Box: Box{Width: 0.85, Height: 0.6}}, clues, 1, 0.6},
		"a senseless box is made sane": {DigitBox{Box: Box{Width: -1, Height: -1}}, nil, 0.2, 0.2},
	} {
		got := Framings(append([]DigitBox{test.cell}, test.others...))[0]
		if math.Abs(got.Width-test.width) > 1e-9 || math.Abs(got.Height-test.height) > 1e-9 {
			t.Errorf("%s: got %+v, want %v by %v", name, got, test.width, test.height)
		}
	}
}
