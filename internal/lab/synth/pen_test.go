package synth

import (
	"fmt"
	"strings"
	"testing"
)

func TestReadHandsKeepsWritersAndStrokesApart(t *testing.T) {
	const text = `.LEXICON "0" "1"
.SEGMENT DIGIT 0 ? "7"
.COMMENT 7 12 1
.PEN_DOWN
 10 50
 30 50
.PEN_UP
.DT 100
.PEN_DOWN
 20 10
.PEN_UP
.SEGMENT DIGIT 1 ? "1"
.COMMENT 1 3 2
.PEN_DOWN
 5 5
.PEN_UP
`
	hands, err := ReadHands(strings.NewReader(text))
	if err != nil || len(hands) != 2 || len(hands[0][1]) != 0 || len(hands[1][1]) != 1 {
		t.Fatalf("got %v, %v", hands, err)
	}
	if got, want := fmt.Sprint(centred(hands[0][7][0])), "[[{-0.25 -0.5} {0.25 -0.5}] [{0 0.5}]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
