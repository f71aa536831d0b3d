package scan

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/rules"
)

// Game returns a grid that has rules as a game, which is not solved yet.
func (g *GridReading) Game() game.Game {
	parts := func(read []rulefit.Part) (parts []rules.Part) {
		for _, p := range read {
			parts = append(parts, rules.Part{Kind: p.Kind, Cells: g.Rules.Cells(p.Cells), Was: p.Was})
		}
		return parts
	}
	read := game.Game{
		Rules: g.Rules, Givens: g.Givens, Entries: g.Entries, Marks: g.Notes.Marks,
		Uncertain: g.Rules.Cells(g.Uncertain), UncertainMarks: g.Rules.Cells(g.Notes.Uncertain), UncertainParts: parts(g.UncertainParts),
		Unconfirmed: !g.Firm, FirstRead: g.FirstRead, Corrected: g.Rules.Cells(g.Corrected), CorrectedParts: parts(g.CorrectedParts),
		UnreadMarks: g.Rules.Cells(g.Notes.Unread), Flaw: g.Flaw(), Oddity: g.Oddity(),
		Place: &game.Place{Mesh: g.Mesh, ClueHeight: g.ClueHeight(), Digits: g.Givens.Filled(g.Entries), Marks: slices.Clone(g.Notes.Marks)},
	}
	for c := range g.Evidence {
		read.Confidence = append(read.Confidence, math.Round(g.Confidence[c]*1e4)/1e4) // more digits would only be noise
		if g.Evidence[c].IsLettered() {
			read.Place.Lettered = append(read.Place.Lettered, g.Rules.Cell(c))
		}
		read.Noted = append(read.Noted, slices.Contains(g.Notes.Uncertain, c) || slices.Contains(g.Notes.Unread, c))
	}
	return read
}
