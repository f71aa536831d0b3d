package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/lab/varianttest"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// randomRules returns rules of any kind, with clues that may have any number of solutions.
func randomRules(t *testing.T, random *rand.Rand) (*rules.Rules, rules.Digits) {
	t.Helper()
	d := []rules.Description{
		{Size: 9}, {Size: 9}, {Size: 9}, {Size: 4}, {Size: 6}, {Size: 6, Box: []int{3, 2}}, {Size: 9, Diagonals: true}, {Size: 9, Windows: true},
		{Size: 12, Symbols: rules.Numbers}, {Size: 16, Symbols: rules.Hex},
		{Size: 9, Symbols: "ABCDEFGHI"}, {Size: 6, Symbols: "۱۲۳۴۵۶"}, {Size: 9, Grids: rules.Layouts()[0].Grids}, {Size: 9, Grids: rules.Layouts()[1].Grids},
		{Size: 9, Grids: rules.Layouts()[4].Grids}, {Size: 4, Grids: []rules.Cell{{Col: 2}, {Row: 2}}, Symbols: "WORD"},
	}[random.IntN(16)]
	r := must(d.Rules())
	solution := must(game.Game{Rules: r, Givens: make(rules.Digits, r.Len())}.Solve(t.Context())).Solution
	if random.IntN(3) == 0 {
		r = varianttest.Mixed(t, random, r, solution)
	}
	bent, givens := varianttest.Random(t, random, r, solution)
	if random.IntN(2) == 0 {
		return r, givens
	}
	return bent, givens
}

// randomGame has each of entries, notes and the kinds of doubt half of the time.
func randomGame(t *testing.T, random *rand.Rand) game.Game {
	t.Helper()
	r, givens := randomRules(t, random)
	g := must(game.Game{Rules: r, Givens: givens, Entries: make(rules.Digits, r.Len()), Marks: make([]rules.Set, r.Len())}.Solve(t.Context()))
	maybe := func() bool { return random.IntN(2) == 0 }
	anyDigit := func() uint8 { return uint8(1 + random.IntN(r.Size())) }
	played, noted, doubtsDigits, doubtsNotes := maybe(), maybe(), maybe(), maybe()
	for c := range r.Len() {
		switch turn := random.IntN(24); {
		case turn == 0 && doubtsDigits:
			g.Uncertain = append(g.Uncertain, r.Cell(c))
		case givens[c] != 0:
		case turn == 1 && played:
			g.Entries[c] = anyDigit()
		case turn < 6 && played && g.Solution != nil:
			g.Entries[c] = g.Solution[c]
		case turn > 16 && noted:
			if g.Marks[c] = rules.SetOf(anyDigit(), anyDigit()); doubtsNotes && maybe() {
				g.UncertainMarks = append(g.UncertainMarks, r.Cell(c))
			}
		}
	}
	if cages := r.OfKind(rules.Cage); cages != nil && maybe() {
		g.UncertainParts = []rules.Part{{Kind: rules.PartSum, Cells: r.Cells(cages[0].Cells[:1])}}
	}
	g.Unconfirmed = g.Uncertain != nil && maybe()
	return must(g.Solve(t.Context()))
}

// stateOf spells out all that a person has or doubts in a game, and what follows from it.
func stateOf(g game.Game) string {
	d := g.Rules.Describe()
	slices.SortFunc(d.Cages, func(a, b rules.CageDescription) int { return a.Cells[0].Compare(b.Cells[0]) })
	return fmt.Sprintf("%s %s\nclues %v\nread  %v\nnotes %v\ndoubts %v %v %v", g.Status, must(json.Marshal(d)),
		g.Givens, g.Read(), g.VisibleMarks(), g.Doubtful(), g.UncertainMarks, g.UncertainParts)
}

// opened returns the one game in a text, if it holds one.
func opened(t *testing.T, text string) (game.Game, error) {
	t.Helper()
	g, err := notation.NewDecoder(strings.NewReader(text)).Decode()
	if err != nil {
		return g, err
	}
	return g.Solve(t.Context())
}

func TestGamesComeBackFromEveryFormat(t *testing.T) {
	random, statuses := rand.New(rand.NewPCG(1, 19)), map[game.Status]int{}
	for range 200 {
		g := randomGame(t, random)
		statuses[g.Status]++
		address := link.Address(&g, "")
		if back, err := opened(t, "https://example.com"+address); err != nil || stateOf(back) != stateOf(g) {
			t.Fatalf("the link %s gives %v\n%s\nwant\n%s", address, err, stateOf(back), stateOf(g))
		}
		for _, flag := range []string{"--json", "--format=table", "--format=candidates"} {
			written := call(t, address, "read", flag).stdout
			back, err := opened(t, written)
			if flag == "--format=candidates" && g.VisibleMarks() == nil {
				back.Marks = nil // it has been given all candidates
			}
			if err != nil || stateOf(back) != stateOf(g) {
				t.Fatalf("%s: %s came back changed, or with the error %v, from\n%s", flag, address, err, written)
			}
		}
		for _, f := range []string{"line", "grid", "sdk", "csv", "poj", "hdu"} {
			if written := call(t, address, "read", "--format", f); !keepsOrAdmits(t, g, written) {
				t.Errorf("%s: %s was written as\n%s%s", f, address, written.stdout, written.stderr)
			}
		}
	}
	if len(statuses) != 4 {
		t.Errorf("the games have only the statuses %v", statuses)
	}
}

// keepsOrAdmits reports whether a game comes back whole, or else its loss is announced and it is not solved.
// A bare grid cannot tell a sure game's right entries from clues, and then must give the same solution.
func keepsOrAdmits(t *testing.T, g game.Game, written outcome) bool {
	t.Helper()
	back, err := opened(t, written.stdout)
	switch {
	case err == nil && stateOf(back) == stateOf(g):
		return true
	case written.stderr == "":
		return false
	case err != nil, back.Status != game.Solved:
		return true
	}
	sameRules := link.FormatRules(back.Rules) == link.FormatRules(g.Rules)
	return g.Status == game.Solved && g.Uncertain == nil && sameRules && slices.Equal(back.Read(), g.Read()) && slices.Equal(back.Solution, g.Solution)
}

func TestAGuessedSolutionIsNeverReadBackAsSolved(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 19))
	for range 50 {
		g := randomGame(t, random)
		for _, f := range []string{"line", "grid", "sdk", "csv", "candidates", "table"} {
			written := call(t, link.Address(&g, ""), "solve", "--format", f).stdout
			if back, err := opened(t, written); err == nil && back.Status == game.Solved && g.Status == game.Unsure {
				t.Errorf("%s: an unsure game was written as\n%s", f, written)
			}
		}
	}
}
