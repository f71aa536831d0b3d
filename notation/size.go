package notation

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// This file decides whether cells are a puzzle of another size than 9×9, or a
// classic one that was cut off or padded. One solution is not enough to tell:
// the start of a classic line can be a proper 4×4. So a short line passes only
// if no classic line can start that way, or if a neighbour has shown the size.

// The size of a classic grid, which text has unless it shows another.
const (
	classicSize  = 9
	classicCells = classicSize * classicSize
)

// errUndecided is for a small puzzle that only its neighbours can vouch for.
var errUndecided = errors.New("undecided")

var rulesBySize = sync.OnceValue(func() (all [rules.MaxSize + 1]*rules.Rules) {
	for size := range all {
		all[size], _ = rules.OfSize(size) // nil for a size without boxes
	}
	return all
})

// plainRules is [rules.OfSize], without making the same rules again for every line.
func plainRules(size int) (*rules.Rules, error) {
	if size != classicSize && size >= rules.MinSize && size <= rules.MaxSize && rulesBySize()[size] != nil {
		return rulesBySize()[size], nil
	}
	return rules.OfSize(size)
}

// sheetOfLine reads a line that holds all of a puzzle.
func (d *Decoder) sheetOfLine(l *line) (Sheet, error) {
	declared := cmp.Or(l.rules, d.declared.rules)
	r, side := declared, sideOf(l.count())
	if r == nil {
		if r, _ = plainRules(side); r == nil || side < classicSize && highestDigit(l.cells) > side {
			r = rules.Classic()
		}
	}
	if err := l.fault(r.Len(), r.Size()); err != nil {
		return Sheet{}, err
	}
	s, err := sheetOf(l, r, declared != nil)
	switch {
	case r == declared, side == classicSize:
		return s, err
	case side > classicSize && (err == nil && !isLarge(&s) || !l.inRows && startsWithClassic(l.cells)):
		return s, faultAt(l.number, "has %d cells, not %d: either a 9×9 with something added, or a %d×%[3]d, which needs JSON with its rules", l.count(), classicCells, side)
	case err != nil, side > classicSize:
		return s, err
	case l.inRows:
		return s, checkRows(&s, l.number)
	}
	return s, d.checkShortLine(&s, l.number)
}

func (d *Decoder) checkShortLine(s *Sheet, number int) error {
	rest := make(rules.Digits, classicCells-len(s.Givens))
	switch couldStart := isClassic(slices.Concat(s.Givens, rest)); {
	case s.Rules.Repeats(s.Givens) != nil && (couldStart || d.list.size != s.Rules.Size()):
	case !hasOneSolution(s):
		if !couldStart && !isClassic(slices.Concat(rest, s.Givens)) && d.list.size != classicSize {
			return nil
		}
	case couldStart && d.list.size != s.Rules.Size():
		return errUndecided
	default:
		return nil
	}
	return cutOffLine(number, s.Rules)
}

func cutOffLine(number int, r *rules.Rules) error {
	return faultAt(number, "has %d cells, not %d: either a 9×9 that was cut off, or a %d×%[3]d, which needs to be in rows or in JSON with its rules",
		r.Len(), classicCells, r.Size())
}

// checkRows says why rows whose boxes are not drawn may be a classic grid that was cropped or padded.
func checkRows(s *Sheet, number int) error {
	size := s.Rules.Size()
	if size > classicSize {
		if isLarge(s) {
			return nil
		}
		return faultAt(number, "starts either a 9×9 with something added, or a %d×%[1]d, which needs its boxes drawn or JSON with its rules", size)
	}
	corner := make(rules.Digits, classicCells)
	for i, digit := range s.Givens {
		corner[i/size*classicSize+i%size] = digit
	}
	if !isClassic(corner) || hasOneSolution(s) {
		return nil
	}
	return faultAt(number, "starts either a 9×9 that was cut off, or a %d×%[1]d with no single solution, which needs its boxes drawn or JSON with its rules", size)
}

// isLarge reports whether a sheet has a digit that no classic one has.
func isLarge(s *Sheet) bool { return slices.Max(s.Givens) > classicSize }

func startsWithClassic(cells []cell) bool {
	start := cells[:classicCells]
	return highestDigit(start) <= classicSize && isClassic(digitsOf(start))
}

// isClassic reports whether digits can stand in a classic grid.
func isClassic(digits rules.Digits) bool { return rules.Classic().Repeats(digits) == nil }

func hasOneSolution(s *Sheet) bool {
	const patience = time.Second // a grid below 9×9 takes microseconds
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, outcome, err := solver.Search(ctx, s.Rules, s.Givens)
	return err == nil && outcome == solver.One
}
