package solver_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/solver"
)

func ExampleSolve() {
	g, err := solver.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	if err != nil {
		log.Fatal(err)
	}
	solution, outcome, err := solver.Solve(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(outcome == solver.One)
	fmt.Println(solution)
	// Output:
	// true
	// 534678912672195348198342567859761423426853791713924856961537284287419635345286179
}

func TestParseNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat(".", 80):       "not 80",
		strings.Repeat("0", 82):       "not 82",
		strings.Repeat(".", 80) + "é": "r9c9 is 'é'",
	} {
		if _, err := solver.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) gives %v, want %q", text, err, want)
		}
	}
}

func TestClashes(t *testing.T) {
	g := solver.Grid{0: 1, 8: 1, 1: 2, 73: 2, 30: 3, 50: 3, 80: 4, 12: 4}
	if got, want := fmt.Sprint(g.Clashes()), "[r1c1 r1c2 r1c9 r4c4 r6c6 r9c2]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestJSONRoundTrip(t *testing.T) {
	type both struct {
		Grid solver.Grid
		Cell solver.Cell
	}
	sent := both{solver.Grid{1: 7}, 17}
	text, err := json.Marshal(sent)
	if want := `{"Grid":".7` + strings.Repeat(".", 79) + `","Cell":"r2c9"}`; err != nil || string(text) != want {
		t.Fatalf("got %s, %v", text, err)
	}
	var received both
	if err := json.Unmarshal(text, &received); err != nil || received != sent {
		t.Errorf("got %v, %v", received, err)
	}
	for _, bad := range []string{`{"Cell":"r0c1"}`, `{"Cell":"r1c10"}`, `{"Cell":""}`, `{"Grid":"123"}`} {
		if json.Unmarshal([]byte(bad), &received) == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}
