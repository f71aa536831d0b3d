package diagram

import (
	"testing"
)

func TestLettersNameTheLinesAsAListDoes(t *testing.T) {
	for line, want := range map[int]string{1: "a", 26: "z", 27: "aa", 53: "ba"} {
		if got := Letter(line); got != want {
			t.Errorf("line %d is %q, want %q", line, got, want)
		}
	}
}
