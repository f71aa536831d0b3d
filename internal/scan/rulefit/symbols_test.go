package rulefit

import (
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

func TestAFormThatATypefaceLacksIsNoRival(t *testing.T) {
	text := func(chances map[rune]float64) (text evidence.Text) {
		text.Tens[0] = 1
		for char, p := range chances {
			text.Last[evidence.CharacterOf(char)] = p
		}
		return text
	}
	doubtful := text(map[rune]float64{'٢': 0.6, '۴': 0.4})
	for four, isRival := range map[rune]bool{'٤': false, '۴': true} {
		texts := []evidence.Text{doubtful}
		for _, char := range "٥٥٦٦" + string([]rune{four, four, four}) {
			texts = append(texts, text(map[rune]float64{char: 1}))
		}
		if p := AlphabetOf(9, texts).Digits(&doubtful, false)[3]; p > 0.1 != isRival {
			t.Errorf("among fours like %c, it is one with the probability %v", four, p)
		}
	}
}
