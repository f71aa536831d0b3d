package diagram_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/internal/lab/varianttest"
	"github.com/sudokuscan/sudokuscan/internal/scene/diagram"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

func TestSweepEachStepFollowsFromWhatItShows(t *testing.T) {
	const hints, hard, killers = 10, 100, 50
	var positions []logic.Position
	for _, grid := range puzzletest.List(t, "top1465")[:hard] {
		positions = append(positions, logic.Position{Rules: rules.Classic(), Digits: slices.Clone(grid[:])})
	}
	for _, p := range varianttest.List(t, "killer")[:killers] {
		positions = append(positions, logic.Position{Rules: p.Rules(t), Digits: p.Givens})
	}
	for i, p := range positions {
		p.RuledOut = make([]rules.Set, p.Rules.Len())
		for hint := range hints {
			placement, err := p.Next(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			for n, d := range placement.Deductions {
				if fault := faultIn(p, diagram.Of(placement.Deductions, n)); fault != "" {
					t.Errorf("puzzle %d, hint %d, %s: %s\n%s", i+1, hint+1, d.Technique, fault, d.Text)
				}
				for _, gone := range d.Removes {
					p.RuledOut[p.Rules.Index(gone.Cell)] |= rules.SetOf(uint8(gone.Digit))
				}
			}
			p.Digits[p.Rules.Index(placement.Cell)] = uint8(placement.Digit)
		}
	}
}

// A viewer knows the large digits, the rules and the drawing of one step, and nothing of the steps before.
type viewer struct {
	*rules.Rules
	digits   rules.Digits
	marked   []int             // the cells that the drawing points to, which alone may be filled in on trial
	singled  []logic.Candidate // the candidates that it singles out, which alone may be supposed
	sumCells []int
	sum      int
	isUnique bool // the step says that it relies on there being one solution
}

// faultIn says why a step cannot be checked from its drawing, or nothing.
func faultIn(p logic.Position, step diagram.Step) string {
	const mostNamed = 26 // cells in a sentence, unless it follows a chain
	if step.Technique == "reveal" {
		return "" // it says that it is trial and error
	}
	if named := len(rules.CellsIn(step.Text)); named > mostNamed && step.Working == nil {
		return fmt.Sprint("it names ", named, " cells")
	}
	v := viewer{Rules: p.Rules, digits: p.Digits, isUnique: strings.Contains(step.Text, "two solutions")}
	candidates := p.Rules.Candidates(p.Digits)
	if step.HasCandidates() {
		candidates = step.Diagram.Candidates
	}
	v.takeIn(step)
	for _, gone := range step.Removes {
		if !v.refutes(with(candidates, v.Index(gone.Cell), rules.SetOf(uint8(gone.Digit))), v.Index(gone.Cell)) {
			return fmt.Sprint("nothing shows why not ", gone)
		}
	}
	if placed, ok := step.Placed(); ok {
		c := v.Index(placed.Cell)
		if !v.isBroken(with(candidates, c, candidates[c]&^rules.SetOf(uint8(placed.Digit)))) {
			return "nothing shows why the digit must go there"
		}
	}
	return ""
}

func with(candidates []rules.Set, c int, left rules.Set) []rules.Set {
	changed := slices.Clone(candidates)
	changed[c] = left
	return changed
}

func (v *viewer) takeIn(step diagram.Step) {
	for _, h := range step.Diagram.Highlights {
		if h.Role != logic.Earlier && (h.Role != logic.Removed || v.isUnique) { // two corners of a rectangle may lose a digit
			v.singled = append(v.singled, h.Candidate)
		}
	}
	for _, link := range step.Diagram.Links {
		v.singled = slices.Concat(v.singled, link.From, link.To)
	}
	for _, c := range v.singled {
		v.marked = append(v.marked, v.Index(c.Cell))
	}
	if !strings.Contains(step.Technique, "cage") && step.Technique != "rule of 45" {
		return
	}
	// The shaded cells are one cage or some houses. The tags of the outlined cages are set against those.
	size, shaded := v.Size(), v.indexes(step.Diagram.Shaded)
	v.sumCells, v.sum = v.indexes(step.Because), len(shaded)/size*size*(size+1)/2
	for _, cage := range v.OfKind(rules.Cage) {
		if step.Technique != "rule of 45" && slices.Equal(cage.Cells, shaded) {
			v.sum = cage.Sum
		}
	}
	for _, c := range shaded {
		v.sum -= int(v.digits[c])
	}
	for _, cage := range step.Diagram.Cages {
		v.sum -= cage.Sum
	}
	if !slices.Contains(shaded, v.sumCells[0]) { // they stick out
		v.sum = -v.sum
	}
}

func (v *viewer) indexes(cells []rules.Cell) (indexes []int) {
	for _, c := range cells {
		indexes = append(indexes, v.Index(c))
	}
	return indexes
}

// refutes reports whether some candidates break a rule, however those that are singled out turn out.
func (v *viewer) refutes(candidates []rules.Set, supposed int) bool {
	for changed := true; changed && !v.isBroken(candidates); {
		changed = false
		for _, c := range append(slices.Clip(v.marked), supposed) {
			changed = v.settle(candidates, c) || changed
		}
	}
	if v.isBroken(candidates) {
		return true
	}
	for _, s := range v.singled {
		if c, digit := v.Index(s.Cell), rules.SetOf(uint8(s.Digit)); candidates[c]&digit != 0 && candidates[c] != digit {
			return v.refutes(with(candidates, c, digit), supposed) && v.refutes(with(candidates, c, candidates[c]&^digit), supposed)
		}
	}
	return false
}

// settle takes a cell's only candidate from its peers, and reports whether that changed anything.
func (v *viewer) settle(candidates []rules.Set, c int) (changed bool) {
	for _, peer := range v.Peers(c) {
		if candidates[c].Len() == 1 && candidates[peer]&candidates[c] != 0 {
			candidates[peer], changed = candidates[peer]&^candidates[c], true
		}
	}
	return changed
}

// isBroken reports whether a cell has no digit left, a house no place for one, or the sum no way to be made.
func (v *viewer) isBroken(candidates []rules.Set) bool {
	for _, g := range v.Groups() {
		var possible rules.Set
		for _, c := range g.Cells {
			if v.digits[c] != 0 {
				possible |= rules.SetOf(v.digits[c])
			} else if possible |= candidates[c]; candidates[c] == 0 {
				return true
			}
		}
		if g.Kind != rules.Cage && possible.Len() < v.Size() {
			return true
		}
	}
	return !canMake(candidates, v.sumCells, v.sum) || v.isUnique && v.hasDeadlyRectangle(candidates)
}

func canMake(candidates []rules.Set, cells []int, sum int) bool {
	if len(cells) == 0 || sum < 0 {
		return sum == 0
	}
	for digit := range candidates[cells[0]].All() {
		if canMake(candidates, cells[1:], sum-int(digit)) {
			return true
		}
	}
	return false
}

// hasDeadlyRectangle reports whether four marked cells in two boxes are left with two digits, which could change places.
func (v *viewer) hasDeadlyRectangle(candidates []rules.Set) bool {
	size := v.Size()
	for _, first := range v.marked {
		for _, last := range v.marked {
			second, third := first/size*size+last%size, last/size*size+first%size
			inTwoBoxes := v.Region(first) == v.Region(second) || v.Region(first) == v.Region(third)
			if second != first && second != last && inTwoBoxes && v.digits[second]+v.digits[third] == 0 &&
				(candidates[first]|candidates[second]|candidates[third]|candidates[last]).Len() == 2 {
				return true
			}
		}
	}
	return false
}
