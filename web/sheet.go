package web

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/solver"
)

// A sheet is the puzzle as the user has it on the page. It travels to and fro
// in the form's hidden fields, and in links, so the server need not remember it.
type sheet struct {
	clues, entries solver.Grid
	doubts         []solver.Cell // cells that the user has yet to look at
	unsure         bool          // the solution hangs on the doubts
	revealed       []solver.Cell // cells whose answer the user asked for
	playing        bool          // a digit in a blank cell is an entry, not a missed clue
}

// sheetFields are the form fields that hold a sheet.
var sheetFields = []string{"clues", "entries", "doubts", "unsure", "revealed", "playing"}

func sheetOf(p sudokuscan.Puzzle) sheet {
	s := sheet{clues: p.Givens, doubts: slices.Clone(p.Uncertain), unsure: p.Status != sudokuscan.Solved}
	for c, digit := range p.Read {
		if p.Givens[c] == 0 {
			s.entries[c] = digit
		} else if p.Status == sudokuscan.Unsure && len(p.Uncertain) == 0 {
			s.doubts = append(s.doubts, solver.Cell(c)) // a doubt about no clue in particular is one about them all
		}
	}
	return s
}

// parseSheet reads a sheet from a form or link, with the edits in its "cell" fields.
func parseSheet(fields url.Values) (sheet, error) {
	s := sheet{unsure: fields.Has("unsure"), playing: fields.Has("playing")}
	if !parseGrid(fields.Get("clues"), &s.clues) || !parseGrid(fields.Get("entries"), &s.entries) ||
		!parseCells(fields.Get("doubts"), &s.doubts) || !parseCells(fields.Get("revealed"), &s.revealed) {
		return s, refusal(sudokuscan.BadPuzzle, "this link is damaged; check that all of it was copied")
	}
	typed := fields["cell"]
	if len(typed) != 0 && len(typed) != len(s.clues) {
		return s, refusal(sudokuscan.BadPuzzle, "the form holds %d cells and not 81; reload the page", len(typed))
	}
	for c, text := range typed {
		switch text = strings.Trim(text, " ."); {
		case text == "":
			s.write(solver.Cell(c), 0)
		case len(text) == 1 && text[0] >= '0' && text[0] <= '9':
			s.write(solver.Cell(c), text[0]-'0')
		default:
			return s, refusal(sudokuscan.BadPuzzle, "%s holds %q; type a digit from 1 to 9, or leave it blank", placeOf(solver.Cell(c)), text)
		}
	}
	return s, nil
}

func parseGrid(text string, grid *solver.Grid) bool {
	return text == "" || grid.UnmarshalText([]byte(text)) == nil
}

func parseCells(text string, cells *[]solver.Cell) bool {
	for name := range strings.FieldsSeq(text) {
		var c solver.Cell
		if c.UnmarshalText([]byte(name)) != nil {
			return false
		}
		if !slices.Contains(*cells, c) {
			*cells = append(*cells, c)
		}
	}
	return true
}

// fields is the reverse of parseSheet.
func (s *sheet) fields() url.Values {
	fields := url.Values{}
	setGrid := func(name string, grid solver.Grid) {
		if grid != (solver.Grid{}) {
			fields.Set(name, strings.ReplaceAll(grid.String(), ".", "0")) // chat programs cut a link's last dots off
		}
	}
	setCells := func(name string, cells []solver.Cell) {
		for _, c := range cells {
			fields.Set(name, strings.TrimSpace(fields.Get(name)+" "+c.String()))
		}
	}
	setGrid("clues", s.clues)
	setGrid("entries", s.entries)
	setCells("doubts", s.doubts)
	setCells("revealed", s.revealed)
	if s.unsure && len(s.doubts) > 0 {
		fields.Set("unsure", "1")
	}
	if s.playing {
		fields.Set("playing", "1")
	}
	return fields
}

// link returns the address of a page that shows this sheet, its doubts included.
func (s *sheet) link(m mode) string {
	fields := s.fields()
	fields.Del("revealed")
	fields.Del("playing")
	fields.Set("mode", string(m))
	return "/?" + fields.Encode()
}

// write puts a digit, or 0 for a blank, in a cell. A clue stays a clue and an
// entry an entry. A cell that the user has changed is no longer in doubt.
func (s *sheet) write(c solver.Cell, digit uint8) {
	switch {
	case digit == max(s.clues[c], s.entries[c]):
		return
	case s.entries[c] != 0, s.clues[c] == 0 && s.playing && !slices.Contains(s.doubts, c):
		s.entries[c] = digit
	default:
		s.clues[c] = digit
	}
	s.confirm(c)
}

func (s *sheet) confirm(c solver.Cell) {
	s.doubts = slices.DeleteFunc(s.doubts, func(doubt solver.Cell) bool { return doubt == c })
}

// apply does what a button asks, in the named cell where it needs one.
func (s *sheet) apply(action, cellName string, a answer) {
	var at solver.Cell
	named := at.UnmarshalText([]byte(cellName)) == nil
	switch {
	case action == "confirm-all":
		s.doubts = nil
	case action == "confirm" && named:
		s.confirm(at)
	case action == "switch" && named:
		s.clues[at], s.entries[at] = s.entries[at], s.clues[at]
	case action == "fill" && a.hint.Kind == sudokuscan.HintPlace:
		s.entries[a.hint.Cells[0]] = a.Solution[a.hint.Cells[0]]
	case action == "reveal" && named:
		s.revealed = append(s.revealed, at)
	case action == "reveal": // the plain form cannot select a cell
		s.revealed = append(s.revealed, a.firstSecret()...)
	}
}

// answer solves the sheet, in the place that seen has in its picture, if any.
// An unsure reading stays unsure until each doubt is confirmed or corrected.
func (s *sheet) answer(ctx context.Context, seen sudokuscan.Puzzle, m mode) (a answer, err error) {
	a = answer{mode: m, revealed: s.revealed}
	if a.Puzzle, err = seen.Revise(ctx, s.clues, s.entries); err != nil {
		return answer{}, err
	}
	a.Uncertain = s.doubts
	if a.Status == sudokuscan.Solved && s.unsure && len(s.doubts) > 0 {
		a.Status = sudokuscan.Unsure
	}
	if m == hintMode {
		a.hint, err = a.Hint(ctx)
	}
	return a, err
}
