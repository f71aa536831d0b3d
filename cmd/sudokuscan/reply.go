package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
)

// A reply is all that one job has to print. Workers fill replies in any order,
// and the console prints them in the order of the inputs.
type reply struct {
	records  []notation.Record // grids
	text     bytes.Buffer      // JSON or sentences
	picture  bytes.Buffer      // for -o -
	messages bytes.Buffer      // for standard error
	status   exitStatus
	progress float64 // how many inputs are done with this reply, in fractions too
}

// An origin says where a puzzle comes from.
type origin struct {
	input   *input
	line    int             // in a text
	page    int             // in a PDF
	nth     int             // among several in one picture or page
	format  notation.Format // to print it in
	inBatch bool            // it is not the only puzzle of the run
}

func (at origin) String() string {
	name := at.input.label()
	if at.line > 0 && at.inBatch && !at.input.typed {
		name += fmt.Sprint(", line ", at.line)
	}
	if at.page > 0 {
		name += fmt.Sprint(", page ", at.page)
	}
	if at.nth > 0 {
		name += fmt.Sprint(", puzzle ", at.nth)
	}
	return name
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

func (r *reply) warn(at origin, message string) {
	fmt.Fprintf(&r.messages, "sudokuscan: %v: %s\n", at, printable(message))
}

func (r *reply) warnUnlessSolved(at origin, p *report.Puzzle) {
	if p.Status != sudokuscan.Solved {
		r.warn(at, doubt(p))
	}
}

// addGrid prints a puzzle or its solution. That of a picture gets a comment
// where it needs one, so that a doubt stays with a grid that is saved to a file.
func (r *reply) addGrid(at origin, p *report.Puzzle) {
	var notes []string
	if fromPicture := at.line == 0; fromPicture {
		if at.inBatch {
			notes = append(notes, at.String())
		}
		if p.Status == sudokuscan.Unsure || p.Status == sudokuscan.Ambiguous {
			notes = append(notes, string(p.Status))
		}
	}
	r.records = append(r.records,
		notation.Record{Format: at.format, Puzzle: p.Read, Solution: p.Solution, Note: strings.Join(notes, ": ")})
	r.warnUnlessSolved(at, p)
}

// doubt words why a puzzle is not solved, and what to do.
func doubt(p *report.Puzzle) string {
	text := string(p.Status) + ". " + p.Advice
	if cells := english.List(p.Uncertain); !strings.Contains(text, cells) {
		text += " Doubtful: " + cells + "."
	}
	return text
}

// cause returns an error's message without the operation and path that package
// os adds, since the messages name the file in their own way.
func cause(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err.Error()
	}
	return err.Error()
}

// printable escapes the characters with which a file's name could break a line
// or control a terminal.
func printable(text string) string {
	var safe strings.Builder
	for _, char := range text {
		if unicode.IsGraphic(char) {
			safe.WriteRune(char)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRune(char), "'"))
		}
	}
	return safe.String()
}
