package lexer

import (
	"bytes"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Note is what a comment such as "# photo.jpg: Killer Sudoku: unsure: check r1c1" says of its grid.
type Note struct {
	Title  string
	Status game.Status
	Cells  []rules.Cell
}

// IsEmpty reports whether the comment says nothing of its grid.
func (n Note) IsEmpty() bool { return n.Title == "" && n.Status == "" }

// MayHoldNote spares most lines a closer look.
func MayHoldNote(text []byte) bool {
	_, comment, ok := bytes.Cut(text, []byte("#"))
	return ok && slices.ContainsFunc([]string{"unsure", "ambiguous", ": check", "doku", "game:"}, func(word string) bool { return bytes.Contains(comment, []byte(word)) })
}

// NoteIn returns what a line's comment says.
func NoteIn(raw []byte) (n Note) {
	if !MayHoldNote(raw) {
		return n
	}
	_, comment, _ := strings.Cut(Plain(raw), "#")
	for part := range strings.FieldsFuncSeq(comment, func(char rune) bool { return char == ':' || char == ';' }) {
		part = strings.TrimSpace(part)
		switch status, isStatus := game.ParseStatus(part); {
		case isStatus:
			n.Status = status
		case strings.HasPrefix(part, "check ") && n.Status != "":
			n.Cells = rules.CellsIn(part)
		case rules.NamesInTitle(part) != nil:
			n.Title = part
		}
	}
	return n
}
