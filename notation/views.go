package notation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

// views joins the grids that show one puzzle: its givens, and then the state of
// play, its pencil marks or its solution.
type views struct {
	held    *Sheet // a puzzle of which more may follow
	frame   string // the rule above it
	section string // of a SadMan file, in small letters

	last         rules.Digits // the givens of the last result
	titled       bool         // a title has come since
	solutionNext bool         // which announced a solution
}

// The sections of a SadMan file that tell of the puzzle.
const (
	puzzleSection = "puzzle"
	stateSection  = "state"
	marksSection  = "pencilmarks"
	faultySection = "?" // stands for the rest of one that was refused
)

// playersFrame matches the rule above each grid that Simple Sudoku or HoDoKu writes.
var playersFrame = regexp.MustCompile(`[*.]--`)

var sectionName = regexp.MustCompile(`^\s*\[(\pL{2,})\]\s*$`)

// takeSection reports whether a line starts a section, or is in one that is of no use, such as [Colours].
func (d *Decoder) takeSection(text string) bool {
	v := &d.views
	var name string
	if strings.Contains(text, "[") {
		if parts := sectionName.FindStringSubmatch(text); parts != nil {
			name = strings.ToLower(parts[1])
		}
	}
	switch {
	case name == puzzleSection:
		d.endPuzzle()
		v.titled = true
	case name != "" && v.section != "":
		d.endRows()
	default:
		if strings.TrimSpace(text) == "" && !v.usesSection() {
			v.section = puzzleSection
		}
		return !v.usesSection()
	}
	v.section, d.list.open = name, false
	return true
}

func (v *views) usesSection() bool {
	return v.section == "" || v.section == puzzleSection || v.section == stateSection || v.section == marksSection
}

// deliver passes on a grid, unless it shows more of the last one, or more of it may follow.
// That may be if it is ruled, as saved games are. The frame is its top rule, if any.
func (d *Decoder) deliver(s Sheet, isRuled bool, frame string) {
	v := &d.views
	if v.held != nil {
		switch agrees := extends(s.Read(), v.held.Givens); {
		case v.section == marksSection && len(s.Givens) == len(v.held.Givens):
			addMarks(v.held, &s, false)
			return
		case v.section == stateSection && !agrees:
			d.refuseGrid(s, lexer.FaultAt(s.Line, "starts a state that lacks some of the puzzle's givens"))
			return
		case agrees && s.Marks != nil && v.held.Givens.Count() > 0:
			addMarks(v.held, &s, v.held.Entries == nil)
			d.releaseHeld()
			return
		case v.section == stateSection, agrees && v.isState(&s, frame):
			for i, digit := range s.Read() {
				game.SetEntry(v.held, i, digit)
			}
			return
		}
		if d.releaseHeld(); isRuled && v.dropsSolution(&s) {
			return
		}
	}
	if s.Marks != nil || !isRuled && v.section != puzzleSection {
		d.emit(s, nil)
		return
	}
	d.refuseUndecided()
	held := s
	v.held, v.frame = &held, frame
}

// isState reports whether a grid is the second that Simple Sudoku or HoDoKu writes, which has the entries too.
func (v *views) isState(s *Sheet, frame string) bool {
	return playersFrame.MatchString(frame) && frame == v.frame && v.held.Entries == nil &&
		v.held.Givens.Count() > 0 && s.Givens.Count() > v.held.Givens.Count()
}

// addMarks takes the pencil marks of a grid in which a single digit may be a lone
// mark. Where nothing else tells, it is an entry if none of its peers has it as a mark.
func addMarks(s, grid *Sheet, guessEntries bool) {
	for i, digit := range grid.Read() {
		isMarked := func(peer int) bool { return grid.Marks[peer].Has(digit) }
		switch {
		case digit == 0 && grid.Marks != nil:
			game.SetMarks(s, i, grid.Marks[i])
		case digit == 0:
		case guessEntries && !slices.ContainsFunc(s.Rules.Peers(i), isMarked):
			game.SetEntry(s, i, digit)
		default:
			game.SetMarks(s, i, rules.SetOf(digit))
		}
	}
}

// refuseGrid reports a faulty grid. As a section of a file it stands for the whole puzzle.
func (d *Decoder) refuseGrid(s Sheet, err error) {
	if d.note = (lexer.Note{}); d.declared.marks {
		d.declared = declaration{}
	}
	if v := &d.views; v.held != nil && (v.section == stateSection || v.section == marksSection) {
		s, v.held, v.section = *v.held, nil, faultySection
	}
	d.emit(s, err)
}

func (d *Decoder) releaseHeld() {
	if held := d.views.held; held != nil {
		d.views.held = nil
		d.enqueue(*held, nil)
	}
}

// remember keeps a copy of a result's givens, which are the caller's to change.
func (v *views) remember(givens rules.Digits) {
	v.last, v.titled, v.solutionNext = append(v.last[:0], givens...), false, false
}

// dropsSolution reports whether a grid solves the last puzzle, and so is no puzzle itself.
func (v *views) dropsSolution(s *Sheet) bool {
	full := len(s.Givens)
	if s.Givens.Count() < full || !extends(s.Givens, v.last) || v.last.Count() == 0 || v.last.Count() == full || s.Rules.Repeats(s.Givens) != nil {
		return false
	}
	v.remember(nil)
	return true
}

// extends reports whether digits has all of givens in their places.
func extends(digits, givens rules.Digits) bool {
	return slices.EqualFunc(digits, givens, func(digit, given uint8) bool { return given == 0 || digit == given })
}
