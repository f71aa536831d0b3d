package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

// This file reads the comments in which sudokuscan keeps what a grid cannot show. Any other comment means nothing.

// applyNote makes a grid no surer than its note says, and no classic if it names other rules.
func applyNote(n lexer.Note, s *Sheet, number int) (err error) {
	if n.IsEmpty() {
		return nil
	}
	names := rules.NamesInTitle(n.Title)
	if s.Rules, err = names.Apply(s.Rules); err != nil {
		return lexer.FaultAt(number, "starts a grid that its comment calls a %s, but %v", n.Title, err)
	}
	s.Uncertain = slices.DeleteFunc(n.Cells, func(c rules.Cell) bool { return s.Rules.Index(c) < 0 })
	if n.Status == game.Ambiguous && s.Givens.Count() == len(s.Givens) { // it is a guess
		n.Status = game.Unsure
	}
	game.SetStatus(s, n.Status)
	return nil
}

// takeBacking reports whether a line has the comment with a game's link. That backs the digits before it on its line, or else the rows above.
func (d *Decoder) takeBacking(raw []byte) bool {
	if !lexer.MayHoldNote(raw) {
		return false
	}
	before, rest, ok := strings.Cut(lexer.Plain(raw), link.Comment)
	address, _, _ := strings.Cut(strings.Map(spaceForSeparator, rest), " ")
	if !ok || !strings.Contains(address, "/?") {
		return false
	}
	backing, err := link.ParseBacking(address)
	before, _, _ = strings.Cut(before, "#")
	words := strings.FieldsFunc(before, lexer.EndsWord)
	if len(words) == 0 && (d.rows.count > 0 || d.held.lines != nil) {
		if d.declared.backing, d.declared.rules = backing, cmp.Or(d.declared.rules, backing.Rules); err != nil {
			d.declared.err = lexer.FaultAt(d.lineNumber(), "%v", lexer.ErrDamagedLink)
		}
		d.endHeld()
		d.endRows()
		d.declared = declaration{}
		return true
	}
	d.endHeld()
	l := lexer.GameLine(backing.Game, nil)
	switch {
	case err != nil:
		l = lexer.GameLine(game.Game{}, lexer.ErrDamagedLink)
	case len(words) > 0:
		l = lexer.GameLine(restoredLine(backing, words[len(words)-1]))
	}
	l.Number = d.lineNumber()
	d.take(l)
	return true
}

func spaceForSeparator(char rune) rune {
	if strings.ContainsRune(`,;"`, char) {
		return ' '
	}
	return char
}

func restoredLine(backing *link.Backing, word string) (game.Game, error) {
	var l lexer.Line
	if l.AddChars(word) > 0 || backing.Rules.Fit(lexer.DigitsOf(l.Cells)) != nil {
		return game.Game{}, fmt.Errorf("has digits that do not fit the %d cells of the game beside them", backing.Rules.Len())
	}
	return backing.Restore(lexer.DigitsOf(l.Cells))
}

// withComments returns the game of some rows, with what the comments around them add.
func (d *Decoder) withComments(s Sheet, rows []lexer.Line) (Sheet, error) {
	backing := d.declared.backing
	if backing == nil {
		return s, applyNote(d.note, &s, rows[0].Number)
	}
	if len(backing.Givens) != len(s.Givens) {
		return s, lexer.FaultAt(rows[0].Number, "starts a grid that does not fit the game below it")
	}
	g, err := backing.Restore(s.Read())
	if d.declared.marks { // the grid has all but the doubts
		g.Rules, g.Givens, g.Entries, g.Marks = s.Rules, s.Givens, s.Entries, s.Marks
	}
	return g, err
}
