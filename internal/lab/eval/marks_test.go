package eval

import (
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/rules"
)

func TestMarkCounts(t *testing.T) {
	labels := []string{"", "12", "12", "123", "123", "", "4"}
	game := sudokuscan.Game{
		Marks:          []rules.Set{0, rules.SetOf(1, 2), rules.SetOf(1, 2, 3), rules.SetOf(1, 3), rules.SetOf(1, 3), rules.SetOf(5), 0},
		UncertainMarks: []rules.Cell{{Col: 4}},
	}
	var n MarkCounts
	remarks := n.Add(labels, game)
	if want := (MarkCounts{Noted: 6, Exact: 1, Doubted: 1, Lacking: 1}); n != want || len(remarks) != 5 {
		t.Errorf("got %+v with %q, want %+v", n, remarks, want)
	}
}
