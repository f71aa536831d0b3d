package page

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A form is a game as the page has it. It travels to and fro in the form's fields, so the server need not remember it.
type form struct {
	game.Game
	typed    []game.Edit  // into the plain form, and not made yet
	revealed []rules.Cell // cells whose digit the user has asked for, and has yet to get
	unique   bool         // the clues had one solution when the page was shown
	playing  bool         // and so a digit in a blank cell is an entry, not a missed clue
	stage    string       // of the present hint; see [lesson]
	told     []rules.Set  // what its stages have ruled out so far
}

// fieldNames are those of a link, and those of what hints and reveals have given away.
var fieldNames = append(link.Names(), "unique", "playing", "ruled-out", "stage", "told")

// parseForm reads a form or a link, with the edits in its "cell" fields. Those are a player's if either the
// page that they were typed on keeps the solution secret, or the mode that is asked for.
func parseForm(fields url.Values, m game.Mode) (f form, err error) {
	typed := fields["cell"]
	if r, err := link.ParseRules(fields.Get("variant")); err == nil && fields.Get("clues") == "" && (len(typed) > 0 || r.IsClassic()) {
		fields = maps.Clone(fields)
		fields.Set("clues", link.FormatDigits(make(rules.Digits, r.Len()))) // the start page has none yet
	}
	if f.Game, err = link.Parse(fields); err != nil {
		return f, err
	}
	f.unique = fields.Has("unique")
	f.playing, f.stage = fields.Has("playing") || f.unique && m.KeepsSecret(), cmp.Or(fields.Get("turn"), fields.Get("stage"))
	var errs [3]error
	f.revealed, errs[0] = link.ParseCells(f.Rules, fields.Get("revealed"))
	f.RuledOut, errs[1] = link.ParseSets(f.Rules, fields.Get("ruled-out"))
	f.told, errs[2] = link.ParseSets(f.Rules, fields.Get("told"))
	if err := cmp.Or(errs[:]...); err != nil || len(typed) == 0 {
		return f, err
	}
	return f, f.takeCells(typed)
}

// takeCells notes the digits of the plain form that the user has changed.
func (f *form) takeCells(typed []string) error {
	r, before := f.Rules, f.Read()
	if len(typed) != r.Len() {
		return failure.New(failure.BadPuzzle, "the form holds %d cells and not %d; reload the page", len(typed), r.Len())
	}
	for c, text := range typed {
		symbol := strings.Trim(text, " .")
		digit, ok := r.ParseSymbol(symbol)
		if !ok && symbol != "" && symbol != "0" {
			return failure.New(failure.BadPuzzle, "%s holds %q; type a digit from %s to %s, or leave it blank",
				wording.Place(r.Cell(c)), text, r.Symbol(1), r.Symbol(uint8(r.Size())))
		}
		if digit != before[c] {
			f.typed = append(f.typed, game.Edit{Action: game.Write, Cell: r.Cell(c), Digit: digit, Playing: f.playing})
		}
	}
	return nil
}

// fields is the reverse of parseForm.
func (f *form) fields() url.Values {
	fields := link.Fields(&f.Game)
	for name, text := range map[string]string{
		"ruled-out": link.FormatSets(f.RuledOut), "stage": f.stage, "told": link.FormatSets(f.told),
		"unique": flag(f.unique), "playing": flag(f.playing),
	} {
		if text != "" {
			fields.Set(name, text)
		}
	}
	return fields
}

func flag(isSet bool) string {
	if isSet {
		return "1"
	}
	return ""
}

// edit changes the game. The next hint starts at its first stage, and builds on what this one has told.
func (f *form) edit(edits ...game.Edit) (err error) {
	for i := 0; i < len(edits) && err == nil; i++ {
		f.RuledOut, f.stage, f.told = union(f.RuledOut, f.told), "", nil
		f.Game, err = f.Edit(edits[i])
	}
	return err
}

// union returns nil if both are.
func union(sets, more []rules.Set) []rules.Set {
	if sets == nil {
		return more
	}
	joined := slices.Clone(sets)
	for c, set := range more {
		joined[c] |= set
	}
	return joined
}

// fillHint writes in the digit of the present hint, if it has one.
func (f *form) fillHint(ctx context.Context, limit limiter) error {
	f.stage = digitStage // also from a form that names none
	a, err := f.answer(ctx, game.Hint, limit)
	if err != nil || a.Hint.Kind != game.HintPlace {
		return err
	}
	return f.edit(
		game.Edit{Action: game.Write, Cell: a.Hint.Cells[0], Digit: uint8(a.Hint.Digit), Playing: true},
		game.Edit{Action: game.PruneNotes, Notes: a.notesAfterHint()})
}

// press returns the edits that a button of the plain form asks for, in the named cell where
// it needs one, and those that write in the digits which are to be revealed.
func (f *form) press(button, cellName string, a *answer) (edits []game.Edit) {
	at, _ := link.ParseCells(f.Rules, cellName)
	switch action := game.Action(button); {
	case action == game.ConfirmAll:
		edits = []game.Edit{{Action: action}}
	case (action == game.Confirm || action == game.Switch) && len(at) == 1:
		edits = []game.Edit{{Action: action, Cell: at[0]}}
	case button == "notes":
		edits = []game.Edit{{Action: game.SetNotes, Notes: a.informed().FullNotes()}}
	case button == "reveal" && len(at) == 1:
		f.revealed = append(f.revealed, at[0])
	case button == "reveal": // the plain form cannot select a cell
		f.revealed = append(f.revealed, a.firstSecret()...)
	}
	for _, c := range f.revealed {
		if a.secret(c) {
			edits = append(edits, game.Edit{Action: game.Write, Cell: c, Digit: a.Solution[a.Rules.Index(c)], Playing: true})
		}
	}
	return edits
}
