package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/internal/codec/layout"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/pdfbook"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/notation"
)

// A reply is all that one job has to print. Workers fill replies in any order,
// and the console prints them in the order of the inputs.
type reply struct {
	grids    []grid
	rows     [][]string     // of a table
	text     bytes.Buffer   // JSON or sentences
	picture  bytes.Buffer   // for -o -
	pdf      []pdfbook.Part // for -o with a PDF
	messages bytes.Buffer   // for standard error
	status   exitStatus
	progress float64 // how many inputs are done with this reply, in fractions too
	place    string  // how far that is in a book
	// inTurn, unless nil, completes the reply once all those before it are printed.
	inTurn func()
}

// A grid is a game to print in its format, or a failure's code in its place.
type grid struct {
	game    *game.Game
	note    string
	failure failure.Code
}

func (g grid) item() notation.Item {
	return notation.Item{Sheet: *g.game, Solution: g.game.Solution, Note: g.note, Failure: string(g.failure)}
}

func (r *reply) worsen(status exitStatus) { r.status = max(r.status, status) }

func (r *reply) say(line string) {
	r.text.WriteString(line)
	r.text.WriteByte('\n')
}

func (r *reply) heading(at origin) {
	if at.inBatch {
		r.say("# " + at.String())
	}
}

// warn adds a message, unless it is empty.
func (r *reply) warn(at origin, message string) {
	if message != "" {
		fmt.Fprintf(&r.messages, "sudokuscan: %v: %s\n", at, english.Printable(message))
	}
}

// addGrid prints a puzzle or its solution. That of a picture gets a comment
// where it needs one, so that a doubt stays with a grid that is saved to a file.
func (r *reply) addGrid(at origin, a *game.Answer) {
	var notes []string
	fromPicture := a.Place != nil
	if fromPicture && at.inBatch {
		notes = append(notes, at.String())
	}
	if fromPicture && !a.Rules.IsClassic() {
		notes = append(notes, a.Rules.Title())
	}
	if a.Status == game.Unsure || fromPicture && a.Status == game.Ambiguous {
		notes = append(notes, string(a.Status))
	}
	if measures := wording.Measures(a); measures != "" && a.Format.HoldsNotes() {
		notes = append(notes, measures)
	} else {
		r.warn(at, measures)
	}
	r.grids = append(r.grids, grid{game: a.Game, note: strings.Join(notes, ": ")})
	r.warn(at, wording.Warning(a))
	if a.Mode == game.Read && layout.Flattens(a.Format, a.Game) && !notation.NeedsLink(a.Game) {
		r.warn(at, wording.Flattened(a))
	}
}

func (r *reply) addJSON(at origin, answers []game.Answer, why *failure.Error) {
	line := jsoncodec.NewLine(at.input.name, answers, why)
	line.Line = at.line
	r.complain(at, json.NewEncoder(&r.text).Encode(line))
}

// complain reports that a result could not be written, if err says so.
func (r *reply) complain(at origin, err error) {
	if err != nil {
		r.warn(at, err.Error())
		r.worsen(failed)
	}
}
