// Package jsoncodec is the codec for JSON, version 1: it writes our results, and finds the puzzles in those and in other programs' objects.
package jsoncodec

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// JSON has structs of its own, so that a field added to a game gives nothing away until it is added here.

// A Line is the result for one picture, one PDF or one puzzle of a text.
type Line struct {
	File    string         `json:"file"`
	Line    int            `json:"line,omitzero"` // where a puzzle starts in a text
	Puzzles []Puzzle       `json:"puzzles"`       // never nil
	Error   *failure.Error `json:"error,omitempty"`
	failure.Gaps
}

// NewLine returns the line for some answers, or for the failure that left none.
func NewLine(file string, answers []game.Answer, failed *failure.Error) Line {
	line := Line{File: file, Puzzles: make([]Puzzle, len(answers)), Error: failed}
	for i := range answers {
		line.Puzzles[i] = PuzzleOf(&answers[i])
	}
	return line
}

// Split returns the line as JSON in three parts: what precedes its puzzles, the puzzles, and what
// follows them. With a comma between their puzzles, several lines can be written as one.
func (l Line) Split() (start, puzzles, end []byte) {
	const opening = `,"puzzles":[` // in a name, its quotes would be escaped

	puzzles, _ = json.Marshal(l.Puzzles) // no field of a Line can fail to encode
	l.Puzzles = []Puzzle{}
	around, _ := json.Marshal(l)
	cut := bytes.Index(around, []byte(opening)) + len(opening)
	return around[:cut:cut], puzzles[1 : len(puzzles)-1], append(around[cut:], '\n')
}

// A Puzzle is an answer as JSON.
type Puzzle struct {
	Status         game.Status           `json:"status"`
	Page           int                   `json:"page,omitzero"`
	Rules          *rules.Description    `json:"rules,omitempty"`
	Read           rules.Digits          `json:"read"`
	Givens         rules.Digits          `json:"givens"`
	Solution       rules.Digits          `json:"solution,omitzero"`
	Marks          map[rules.Cell]string `json:"marks,omitempty"`
	WrongMarks     []rules.Cell          `json:"wrong_marks,omitempty"`
	UncertainMarks []rules.Cell          `json:"uncertain_marks,omitempty"`
	UnreadMarks    []rules.Cell          `json:"unread_marks,omitempty"`
	Mistakes       []rules.Cell          `json:"mistakes"`
	Corrected      []rules.Cell          `json:"corrected"`
	Uncertain      []rules.Cell          `json:"uncertain"`
	CorrectedRules []rules.Part          `json:"corrected_rules,omitempty"`
	UncertainRules []rules.Part          `json:"uncertain_rules,omitempty"`
	Clashes        []rules.Cell          `json:"clashes,omitempty"`
	Difficulty     logic.Difficulty      `json:"difficulty,omitzero"`
	Rating         float64               `json:"rating,omitzero"`
	Hardest        string                `json:"hardest,omitzero"`
	Solutions      *int                  `json:"solutions,omitzero"`
	Open           []rules.Cell          `json:"open,omitzero"`
	Advice         string                `json:"advice,omitzero"`
	Corners        *geometry.Corners     `json:"corners,omitempty"`
	Cells          []cell                `json:"cells,omitempty"`
	Hint           *hint                 `json:"hint,omitempty"`
	Walkthrough    []hint                `json:"walkthrough,omitempty"`
	Links          []game.ToolLink       `json:"links,omitempty"`
}

type cell struct {
	Cell       rules.Cell `json:"cell"`
	Digit      uint8      `json:"digit"`
	Kind       game.Kind  `json:"kind"`
	Confidence float64    `json:"confidence"`
	Was        *uint8     `json:"was,omitempty"`
}

type hint struct {
	Kind    game.HintKind `json:"kind"`
	Text    string        `json:"text"`
	Cells   []rules.Cell  `json:"cells"`
	Digit   int           `json:"digit,omitempty"`
	Because []rules.Cell  `json:"because,omitempty"`
	Steps   []step        `json:"steps,omitempty"`
}

type step struct {
	Technique string       `json:"technique"`
	Text      string       `json:"text"`
	Because   []rules.Cell `json:"because,omitempty"`
	Removes   []candidate  `json:"removes,omitempty"`
}

type candidate struct {
	Cell  rules.Cell `json:"cell"`
	Digit int        `json:"digit"`
}

// PuzzleOf returns as much of an answer as its mode allows.
func PuzzleOf(a *game.Answer) Puzzle {
	p := Puzzle{
		Status: a.Status, Page: a.Page, Read: a.Read(), Givens: a.Givens, Marks: marksOf(a.Game),
		WrongMarks: a.WrongMarks, UncertainMarks: a.UncertainMarks, UnreadMarks: a.UnreadMarks,
		CorrectedRules: a.CorrectedParts, UncertainRules: a.UncertainParts,
		Mistakes: list(a.Mistakes), Corrected: list(a.Corrected), Uncertain: list(a.Uncertain), Clashes: a.Clashes,
		Difficulty: a.Difficulty, Rating: a.Rating.Value, Hardest: a.Rating.Hardest, Advice: a.Advice.Text, Links: a.Links,
	}
	if !a.Rules.IsClassic() {
		p.Rules = new(a.Rules.Describe())
	}
	if !a.Mode.KeepsSecret() {
		p.Solution = a.Solution
	}
	if a.Tally != nil {
		p.Solutions, p.Open = &a.Tally.Solutions, list(a.Tally.Open)
	}
	if a.Place != nil {
		p.Corners = new(a.Place.Corners())
	}
	for c, confidence := range a.Confidence {
		p.Cells = append(p.Cells, cell{Cell: a.Rules.Cell(c), Digit: p.Read[c], Kind: a.Kind(c), Confidence: confidence})
		if a.FirstRead != nil && slices.Contains(a.Corrected, a.Rules.Cell(c)) {
			p.Cells[c].Was = &a.FirstRead[c]
		}
	}
	if a.Mode == game.Hint {
		p.Hint = new(hintOf(a.Hint))
	}
	for _, suggestion := range a.Walkthrough {
		p.Walkthrough = append(p.Walkthrough, hintOf(suggestion))
	}
	return p
}

func marksOf(g *game.Game) map[rules.Cell]string {
	visible := g.VisibleMarks()
	if visible == nil {
		return nil
	}
	marks := map[rules.Cell]string{}
	for c, set := range visible {
		if set != 0 {
			marks[g.Rules.Cell(c)] = set.String()
		}
	}
	return marks
}

func hintOf(s game.Suggestion) hint {
	h := hint{Kind: s.Kind, Text: s.Text, Cells: list(s.Cells), Digit: s.Digit, Because: s.Because}
	for _, d := range s.Deductions {
		told := step{Technique: d.Technique, Text: d.Text, Because: d.Because}
		for _, mark := range d.Removes {
			told.Removes = append(told.Removes, candidate(mark))
		}
		h.Steps = append(h.Steps, told)
	}
	return h
}

// list is never nil, which JSON would show as null.
func list(cells []rules.Cell) []rules.Cell { return append([]rules.Cell{}, cells...) }
