package notation

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/codec/freeform"
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// This file decides whether cells are a puzzle of another size than 9×9, or a
// classic one that was cut off or padded. One solution is not enough to tell:
// the start of a classic line can be a proper 4×4. So a short line passes only
// if no classic line can start that way, or if a neighbour has shown the size.

// errUndecided is for a small puzzle that only its neighbours can vouch for.
var errUndecided = errors.New("undecided")

// sheetOfLine reads a line that holds all of a puzzle.
func (d *Decoder) sheetOfLine(l *lexer.Line) (Sheet, error) {
	if l.Game != nil {
		return *l.Game, nil
	}
	declared := d.declared.rules
	if r, givens := freeform.SamuraiLine(lexer.DigitsOf(l.Cells)); r != nil && declared == nil && l.Problem == "" {
		return Sheet{Rules: r, Givens: givens}, nil
	}
	r, side := declared, lexer.SideOf(l.Count())
	if r == nil {
		if r, _ = lexer.PlainRules(side); r == nil || side < rules.ClassicSize && lexer.HighestDigit(l.Cells) > side {
			r = rules.Classic()
		}
	}
	if err := l.Fault(r.Len(), r.Size()); err != nil {
		return Sheet{}, err
	}
	s, err := sheetOf(l, r, declared != nil)
	switch {
	case r == declared, side == rules.ClassicSize:
		return s, err
	case side > rules.ClassicSize && (err == nil && !isLarge(&s) || !l.InRows && startsWithClassic(l.Cells)):
		return s, lexer.FaultAt(l.Number, "has %d cells, not %d: either a 9×9 with something added, or a %d×%[3]d, which needs JSON with its rules", l.Count(), rules.ClassicCells, side)
	case err != nil, side > rules.ClassicSize:
		return s, err
	case l.InRows:
		return s, checkRows(&s, l.Number)
	}
	return s, d.checkShortLine(&s, l.Number)
}

func (d *Decoder) checkShortLine(s *Sheet, number int) error {
	rest := make(rules.Digits, rules.ClassicCells-len(s.Givens))
	switch couldStart := isClassic(slices.Concat(s.Givens, rest)); {
	case s.Rules.Repeats(s.Givens) != nil && (couldStart || d.list.size != s.Rules.Size()):
	case !hasOneSolution(s):
		if !couldStart && !isClassic(slices.Concat(rest, s.Givens)) && d.list.size != rules.ClassicSize {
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
	return lexer.FaultAt(number, "has %d cells, not %d: either a 9×9 that was cut off, or a %d×%[3]d, which needs to be in rows or in JSON with its rules",
		r.Len(), rules.ClassicCells, r.Size())
}

// checkRows says why rows whose boxes are not drawn may be a classic grid that was cropped or padded.
func checkRows(s *Sheet, number int) error {
	size := s.Rules.Size()
	if size > rules.ClassicSize {
		if isLarge(s) {
			return nil
		}
		return lexer.FaultAt(number, "starts either a 9×9 with something added, or a %d×%[1]d, which needs its boxes drawn or JSON with its rules", size)
	}
	corner := make(rules.Digits, rules.ClassicCells)
	for i, digit := range s.Givens {
		corner[i/size*rules.ClassicSize+i%size] = digit
	}
	if !isClassic(corner) || hasOneSolution(s) {
		return nil
	}
	return lexer.FaultAt(number, "starts either a 9×9 that was cut off, or a %d×%[1]d with no single solution, which needs its boxes drawn or JSON with its rules", size)
}

// isLarge reports whether a sheet has a digit that no classic one has.
func isLarge(s *Sheet) bool { return slices.Max(s.Givens) > rules.ClassicSize }

func startsWithClassic(cells []lexer.Cell) bool {
	start := cells[:rules.ClassicCells]
	return lexer.HighestDigit(start) <= rules.ClassicSize && isClassic(lexer.DigitsOf(start))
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
