package rulefit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

func TestLinksAreTracedIntoLines(t *testing.T) {
	for name, test := range map[string]struct {
		drawn [][]int
		bulbs []int
		want  string
	}{
		"a branch":       {[][]int{{0, 1, 2}, {1, 10}}, []int{0}, "[[0 1 10] [0 1 2]] [] 0"},
		"a crossing":     {[][]int{{1, 10, 19}, {9, 10, 11}}, []int{1, 9}, "[[1 10 19] [9 10 11]] [] 0"},
		"a shared end":   {[][]int{{0, 1, 10}, {2, 1}}, []int{0, 2}, "[[0 1 10] [2 1 10]] [] 0"},
		"a plain line":   {[][]int{{2, 1, 9}}, nil, "[] [[2 1 9]] 0"},
		"a loop":         {[][]int{{0, 1, 10, 9, 0}}, nil, "[] [[0 1 10 9] [0 9 10 1]] 0"},
		"both, together": {[][]int{{0, 1}, {20, 30}}, []int{1}, "[[1 0]] [[20 30]] 0"},
	} {
		w := newWeb(9)
		for _, cells := range test.drawn {
			for i := range cells[1:] {
				w.add(spot{Part: Part{Cells: cells[i : i+2]}})
			}
		}
		cellsOf := func(lines []line) [][]int {
			all := convert(lines, func(l line) []int { return l.cells })
			slices.SortFunc(all, func(a, b []int) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
			return all
		}
		thermos := cellsOf(w.linesFrom(func(c int) bool { return slices.Contains(test.bulbs, c) }))
		if got := fmt.Sprint(thermos, cellsOf(w.plainLines()), len(w.loose())); got != test.want {
			t.Errorf("%s gives %s, want %s", name, got, test.want)
		}
	}
}

func TestShadedBoxesAreNoRegions(t *testing.T) {
	for corner, isBox := range map[int]bool{3: true, 10: false} {
		g := GridSigns{Size: 9, Signs: make([]evidence.Signs, 81), Marks: make([]evidence.Marks, 81)}
		for i := range 9 {
			m := &g.Marks[corner+i/3*9+i%3]
			m.Fill[0] = -40
			m.Fills = [4][evidence.PlanPlanes]float64{m.Fill, m.Fill, m.Fill, m.Fill}
		}
		if g.ShowsShading() == isBox {
			t.Errorf("the square at cell %d is taken for shading: %v", corner, isBox)
		}
	}
}

// marked returns a grid that is blank but for what a function adds.
func marked(add func(marks []evidence.Marks)) GridSigns {
	marks := make([]evidence.Marks, 81)
	for c := range marks {
		for _, scores := range marks[c].Scores() {
			scores[0] = 10
		}
	}
	add(marks)
	return GridSigns{Size: 9, Filled: make([]bool, 81)}.WithMarks(marks)
}

// drawn returns the constraints, the number of plain lines and that of unknown marks in such a grid.
func drawn(add func(marks []evidence.Marks)) string {
	g := marked(add)
	d, counts := g.drawing(g.spots, nil), map[rules.Kind]int{}
	for _, c := range d.constraints {
		counts[c.Kind]++
	}
	return fmt.Sprint(counts, len(d.lines), len(d.unexplained))
}

func TestAMarkInDoubtIsTakenForOneOfTheGridsOwnSort(t *testing.T) {
	for other, want := range map[float64]string{17: "map[x:4] 0 0", 22: "map[x:3] 0 1"} {
		if got := drawn(func(marks []evidence.Marks) {
			for _, c := range []int{1, 12, 23} {
				marks[c].Sides[0][evidence.LetterX] = 20
			}
			marks[34].Sides[0][evidence.LetterX], marks[34].Sides[0][evidence.OtherMark] = 15, other
		}); got != want {
			t.Errorf("a score of %v gives %s, want %s", other, got, want)
		}
	}
}

func TestADiscInDoubtIsJudgedByTheThermos(t *testing.T) {
	for name, test := range map[string]struct {
		cell int
		lead float64
		want string
	}{
		"a stain":        {70, 1, "map[thermo:3] 0 0"},
		"an odd cell":    {70, 9, "map[odd:1 thermo:3] 0 0"},
		"a round tip":    {1, 4, "map[thermo:3] 0 0"},
		"a faint bulb":   {18, -2, "map[thermo:3] 0 0"},
		"no bulb at all": {18, -9, "map[thermo:2] 1 0"},
	} {
		if got := drawn(func(marks []evidence.Marks) {
			for _, bulb := range []int{0, 18, 36} {
				marks[bulb].Badge[evidence.Disc], marks[bulb+1].Links[0][evidence.Stroke] = 20, 20
			}
			marks[test.cell].Badge[evidence.Disc] = 10 + test.lead
		}); got != test.want {
			t.Errorf("%s gives %s, want %s", name, got, test.want)
		}
	}
}

func TestMarksTooFaintToTryAllReadingsAreNotReliedOn(t *testing.T) {
	for faint, wantUnclear := range map[int]bool{2: false, 8: true} {
		g := marked(func(marks []evidence.Marks) {
			for row := range 9 {
				marks[9*row+1].Sides[0][evidence.LetterX] = 20
			}
			for row := range faint {
				marks[9*row+5].Sides[0][evidence.LetterX] = 10.5
			}
		})
		if unclear := g.marks()[0].unclear; (len(unclear) > 0) != wantUnclear {
			t.Errorf("with %d faint marks, %v are unclear", faint, unclear)
		}
	}
}

func TestAGuessIsInDoubtIfALikelyRivalIsOneTooMany(t *testing.T) {
	for step, doubted := range map[float64]bool{0.01: true, 0.2: false} {
		var options []option
		for i := range mostGuesses + 1 {
			options = append(options, option{cost: step * float64(i), repairs: []Part{{Kind: rules.PartSum, Cells: []int{i}}}})
		}
		kept := cheapest(options)
		if unclear := kept[0].unclear; len(kept) != mostGuesses || (unclear != nil) != doubted || doubted && unclear[0].Cells[0] != mostGuesses {
			t.Errorf("with costs %v apart, %d are kept and the first doubts %v", step, len(kept), unclear)
		}
	}
}

func TestOnlyAnotherAnswerToWhatIsAskedContradictsAGuess(t *testing.T) {
	lines := func(usual, taken rules.Kind) Guess {
		return Guess{Unclear: []Part{{Kind: rules.PartLines}}, meanings: []meaning{{rules.PartLines, usual, taken}}}
	}
	asked := lines(rules.Renban, rules.Renban)
	for name, test := range map[string]struct {
		rival, best Guess
		want        bool
	}{
		"another meaning":           {lines(rules.Renban, rules.Whisper), asked, true},
		"the same":                  {asked, asked, false},
		"lines of another colour":   {lines(rules.Whisper, rules.Whisper), asked, false},
		"thermos in place of lines": {Guess{}, asked, false},
		"one that is not asked":     {lines(rules.Renban, rules.Whisper), Guess{meanings: asked.meanings}, false},
	} {
		if got := test.rival.Contradicts(test.best); got != test.want {
			t.Errorf("%s gives %v", name, got)
		}
	}
}
