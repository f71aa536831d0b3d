package web

import (
	"cmp"
	"context"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A sheet is the puzzle as the user has it on the page. It travels to and fro
// in the form's fields, and in links, so the server need not remember it.
type sheet struct {
	variant
	clues, entries rules.Digits
	doubts         []rules.Cell // cells that the user has yet to look at
	unsure         bool         // the solution hangs on the doubts
	revealed       []rules.Cell // cells whose answer the user asked for
	playing        bool         // a digit in a blank cell is an entry, not a missed clue
	notes          cellSets
	noteDoubts     []rules.Cell // cells whose notes may have been misread
	partDoubts     parts        // unlike the doubts of their cells, these outlast a digit that is written there
	repairs        parts

	ruledOut cellSets // by earlier hints, on which the present one builds
	stage    string   // of the present hint; see [lesson]
	told     cellSets // what its stages have ruled out so far
}

// sheetFields are the form fields that hold a sheet.
var sheetFields = []string{
	"variant", "clues", "entries", "doubts", "part-doubts", "repairs", "unsure", "revealed", "playing", "notes", "note-doubts", "ruled-out", "stage", "told",
}

func blankGrid(r *rules.Rules) rules.Digits { return make(rules.Digits, r.Len()) }

func sheetOf(g sudokuscan.Game) sheet {
	return sheet{
		variant: variantOf(g.Rules), clues: slices.Clone(g.Givens), entries: blankGrid(g.Rules).Filled(g.Entries),
		doubts: slices.Clone(g.Uncertain), unsure: g.Status != sudokuscan.Solved,
		notes: union(blankSets(g.Rules), g.Marks), noteDoubts: slices.Clone(g.UncertainMarks),
		partDoubts: g.UncertainParts, repairs: g.CorrectedParts,
	}
}

var errDamagedLink = refusal(sudokuscan.BadPuzzle, "this link is damaged; check that all of it was copied")

// parseSheet reads a sheet from a form or link, with the edits in its "cell" fields.
func parseSheet(fields url.Values) (sheet, error) {
	kind, ok := parseVariant(fields.Get("variant"))
	r, typed := kind.grid, fields["cell"]
	s := sheet{variant: kind, clues: blankGrid(r), entries: blankGrid(r), unsure: hasBeginningOf(fields, "unsure") || cutInMode(fields), playing: fields.Has("playing")}
	s.stage = cmp.Or(fields.Get("turn"), fields.Get("stage"))
	cutBeforeClues := kind.text != "" && fields.Get("clues") == "" && len(typed) == 0 // a Killer needs none, but its link has their blanks
	if !ok || cutBeforeClues || !parseGrid(r, fields.Get("clues"), &s.clues) || !parseGrid(r, fields.Get("entries"), &s.entries) ||
		!parseCells(r, fields.Get("doubts"), &s.doubts) || !parseCells(r, fields.Get("revealed"), &s.revealed) ||
		!parseParts(r, fields.Get("part-doubts"), &s.partDoubts) || !parseParts(r, fields.Get("repairs"), &s.repairs) ||
		!parseSets(r, fields.Get("notes"), &s.notes) || !parseCells(r, fields.Get("note-doubts"), &s.noteDoubts) ||
		!parseSets(r, fields.Get("ruled-out"), &s.ruledOut) || !parseSets(r, fields.Get("told"), &s.told) {
		return s, errDamagedLink
	}
	if len(typed) != 0 && len(typed) != len(s.clues) {
		return s, refusal(sudokuscan.BadPuzzle, "the form holds %d cells and not %d; reload the page", len(typed), len(s.clues))
	}
	for c, text := range typed {
		digit, ok := parseSymbol(r, strings.Trim(text, " ."))
		if !ok {
			return s, refusal(sudokuscan.BadPuzzle, "%s holds %q; type a digit from %s to %s, or leave it blank",
				inWords(r.Cell(c)), text, r.Symbol(1), r.Symbol(uint8(r.Size())))
		}
		s.write(r.Cell(c), digit)
	}
	return s, nil
}

// parseSymbol is the reverse of symbolOf. A "0" is a blank too, unless it is a symbol.
func parseSymbol(r *rules.Rules, text string) (digit uint8, ok bool) {
	for digit := range uint8(r.Size() + 1) {
		if strings.EqualFold(text, symbolOf(r, digit)) {
			return digit, true
		}
	}
	return 0, text == "0"
}

// cutInMode reports whether a link ends early. In the first release's links, "unsure" came after the mode.
func cutInMode(fields url.Values) bool {
	mode := fields.Get("mode")
	return hasBeginningOf(fields, "mode") && !isPageMode(report.Mode(mode)) && mode != askMode
}

func parseGrid(r *rules.Rules, text string, grid *rules.Digits) bool {
	return text == "" || grid.UnmarshalText([]byte(text)) == nil && r.Fit(*grid) == nil
}

// parseCell reads the name of a cell on the page.
func parseCell(r *rules.Rules, name string) (c rules.Cell, ok bool) {
	c, err := rules.ParseCell(name)
	return c, err == nil && r.Index(c) >= 0
}

func parseCells(r *rules.Rules, text string, cells *[]rules.Cell) bool {
	for name := range strings.FieldsSeq(text) {
		c, ok := parseCell(r, name)
		if !ok {
			return false
		}
		if !slices.Contains(*cells, c) {
			*cells = append(*cells, c)
		}
	}
	return true
}

// gridText has 0 for a blank, because chat programs cut a link's last dots off.
func gridText(grid rules.Digits) string { return strings.ReplaceAll(grid.String(), ".", "0") }

// fields is the reverse of parseSheet.
func (s *sheet) fields() url.Values {
	fields := url.Values{}
	setCells := func(name string, cells []rules.Cell) {
		for _, c := range cells {
			fields.Set(name, strings.TrimSpace(fields.Get(name)+" "+c.String()))
		}
	}
	for name, text := range map[string]string{
		"variant": s.text, "part-doubts": strings.Join(s.partDoubts.names(), " "), "repairs": strings.Join(s.repairs.names(), " "),
		"notes": s.notes.String(), "ruled-out": s.ruledOut.String(), "stage": s.stage, "told": s.told.String(),
	} {
		if text != "" {
			fields.Set(name, text)
		}
	}
	fields.Set("clues", gridText(s.clues))
	if s.entries.Count() > 0 {
		fields.Set("entries", gridText(s.entries))
	}
	setCells("doubts", s.doubts)
	setCells("note-doubts", s.noteDoubts)
	setCells("revealed", s.revealed)
	if s.unsure && len(s.doubts)+len(s.partDoubts) > 0 {
		fields.Set("unsure", "1")
	}
	if s.playing {
		fields.Set("playing", "1")
	}
	return fields
}

// link returns the address of a page that shows this sheet, its doubts and notes included. The clues
// come last, so that a link which is cut short is refused. assets/sheet.js makes the same.
func (s *sheet) link(m report.Mode) string {
	fields, link := s.fields(), "/?mode="+string(m)
	for _, name := range []string{"unsure", "doubts", "part-doubts", "repairs", "note-doubts", "notes", "variant", "entries", "clues"} {
		if fields.Has(name) {
			link += "&" + name + "=" + url.QueryEscape(fields.Get(name))
		}
	}
	return link
}

// write puts a digit of the plain form, or 0 for a blank, in a cell. A clue stays a clue and an
// entry an entry. A cell that the user has changed is no longer in doubt.
func (s *sheet) write(c rules.Cell, digit uint8) {
	i := s.grid.Index(c)
	switch {
	case digit == max(s.clues[i], s.entries[i]):
		return
	case s.entries[i] != 0, s.clues[i] == 0 && s.playing:
		s.entries[i] = digit
		s.endHint()
	default:
		s.clues[i] = digit
		s.forgetHints()
	}
	s.confirm(c)
}

func (s *sheet) confirm(c rules.Cell) {
	isCell := func(doubt rules.Cell) bool { return doubt == c }
	s.doubts, s.noteDoubts = slices.DeleteFunc(s.doubts, isCell), slices.DeleteFunc(s.noteDoubts, isCell)
}

// endHint follows any change to the game. The next hint starts at its first stage, and builds on what this one has told.
func (s *sheet) endHint() { s.ruledOut, s.stage, s.told = union(s.ruledOut, s.told), "", nil }

// forgetHints follows a change to the clues, since what hints have told was about another puzzle.
func (s *sheet) forgetHints() { s.ruledOut, s.stage, s.told = nil, "", nil }

// apply does what a button of the plain form asks, in the named cell where it needs one. It reports whether the action is known.
func (s *sheet) apply(action, cellName string, a *answer) bool {
	at, named := parseCell(s.grid, cellName)
	switch {
	case action == "confirm-all":
		s.doubts, s.noteDoubts, s.partDoubts = nil, nil, nil
	case action == "confirm" && named:
		s.confirm(at)
		s.partDoubts = s.partDoubts.outside(at)
	case action == "switch" && named:
		i := s.grid.Index(at)
		s.clues[i], s.entries[i] = s.entries[i], s.clues[i]
		s.forgetHints()
	case action == "fill" && a.Hint.Kind == sudokuscan.HintPlace:
		s.entries[s.grid.Index(a.Hint.Cells[0])] = uint8(a.Hint.Digit)
		s.notes = a.notesAfterHint()
	case action == "notes":
		s.notes, s.noteDoubts = a.filledNotes(), nil
	case action == "reveal" && named:
		s.revealed = append(s.revealed, at)
	case action == "reveal": // the plain form cannot select a cell
		s.revealed = append(s.revealed, a.firstSecret()...)
	default:
		return false
	}
	s.endHint()
	return true
}

// game puts the sheet into a game, which keeps any place that it has in a picture.
func (s *sheet) game(g sudokuscan.Game) sudokuscan.Game {
	g.Rules, g.Givens, g.Entries, g.Uncertain, g.Unconfirmed = s.grid, s.clues, s.entries, s.partDoubts.withCells(s.doubts), s.unsure
	g.Marks, g.UncertainMarks, g.RuledOut = s.notes, s.noteDoubts, s.ruledOut
	g.UncertainParts, g.CorrectedParts = s.partDoubts, s.repairs
	return g
}

// solve solves the sheet's game, if its rules make sense, within a time.
func (s *sheet) solve(ctx context.Context, g sudokuscan.Game, limit time.Duration) (sudokuscan.Game, error) {
	if s.fault != nil {
		return s.game(g), refusal(sudokuscan.BadPuzzle, "%v", s.fault)
	}
	if !s.grid.IsClassic() { // a classic is never slow
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limit)
		defer cancel()
	}
	return s.game(g).Solve(ctx)
}
