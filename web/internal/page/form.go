package page

import (
	"cmp"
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
	revealed []rules.Cell // cells whose answer the user asked for
	playing  bool         // a digit in a blank cell is an entry, not a missed clue
	stage    string       // of the present hint; see [lesson]
	told     []rules.Set  // what its stages have ruled out so far
}

// fieldNames are those of a link, and those of what hints and reveals have given away.
var fieldNames = append(link.Names(), "revealed", "playing", "ruled-out", "stage", "told")

// parseForm reads a form or a link, with the edits in its "cell" fields.
func parseForm(fields url.Values) (f form, err error) {
	typed := fields["cell"]
	if r, err := link.ParseRules(fields.Get("variant")); err == nil && fields.Get("clues") == "" && (len(typed) > 0 || r.IsClassic()) {
		fields = maps.Clone(fields)
		fields.Set("clues", link.FormatDigits(make(rules.Digits, r.Len()))) // the start page has none yet
	}
	if f.Game, err = link.Parse(fields); err != nil {
		return f, err
	}
	f.playing, f.stage = fields.Has("playing"), cmp.Or(fields.Get("turn"), fields.Get("stage"))
	var errs [3]error
	f.revealed, errs[0] = link.ParseCells(f.Rules, fields.Get("revealed"))
	f.RuledOut, errs[1] = link.ParseSets(f.Rules, fields.Get("ruled-out"))
	f.told, errs[2] = link.ParseSets(f.Rules, fields.Get("told"))
	if err := cmp.Or(errs[:]...); err != nil || len(typed) == 0 {
		return f, err
	}
	return f, f.takeCells(typed)
}

// takeCells writes the digits of the plain form that the user has changed.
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
		if digit == before[c] {
			continue
		}
		if err := f.edit(game.Edit{Action: game.Write, Cell: r.Cell(c), Digit: digit, Playing: f.playing}); err != nil {
			return err
		}
	}
	return nil
}

// fields is the reverse of parseForm.
func (f *form) fields() url.Values {
	fields := link.Fields(&f.Game)
	for name, text := range map[string]string{
		"revealed": link.FormatCells(f.revealed), "ruled-out": link.FormatSets(f.RuledOut), "stage": f.stage, "told": link.FormatSets(f.told),
	} {
		if text != "" {
			fields.Set(name, text)
		}
	}
	if f.playing {
		fields.Set("playing", "1")
	}
	return fields
}

// edit changes the game. The next hint starts at its first stage, and builds on what this one has told.
func (f *form) edit(edits ...game.Edit) (err error) {
	f.RuledOut, f.stage, f.told = union(f.RuledOut, f.told), "", nil
	for i := 0; i < len(edits) && err == nil; i++ {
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

// press does what a button of the plain form asks, in the named cell where it needs one. It reports whether the button is known.
func (f *form) press(button, cellName string, a *answer) (known bool, err error) {
	at, _ := link.ParseCells(f.Rules, cellName)
	var edits []game.Edit
	switch action := game.Action(button); {
	case action == game.ConfirmAll:
		edits = []game.Edit{{Action: action}}
	case (action == game.Confirm || action == game.Switch) && len(at) == 1:
		edits = []game.Edit{{Action: action, Cell: at[0]}}
	case button == "fill" && a.Hint.Kind == game.HintPlace:
		edits = []game.Edit{
			{Action: game.Write, Cell: a.Hint.Cells[0], Digit: uint8(a.Hint.Digit), Playing: true},
			{Action: game.PruneNotes, Notes: a.notesAfterHint()},
		}
	case button == "notes":
		edits = []game.Edit{{Action: game.SetNotes, Notes: a.informed().FullNotes()}}
	case button == "reveal" && len(at) == 1:
		f.revealed = append(f.revealed, at[0])
	case button == "reveal": // the plain form cannot select a cell
		f.revealed = append(f.revealed, a.firstSecret()...)
	default:
		return false, nil
	}
	return true, f.edit(edits...)
}
