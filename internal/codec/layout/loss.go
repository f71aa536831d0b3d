package layout

import (
	"fmt"

	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

// HasHiddenRules reports whether rules have more than a grid of digits can show: a size, boxes and symbols.
func HasHiddenRules(r *rules.Rules) bool { return len(r.Extras()) > 0 || r.Has(rules.Region) }

// Misleads reports whether a game would be taken for a surer one, or for another puzzle, if a layout held only its grid.
func Misleads(f format.Format, g *game.Game) bool {
	if f == format.Candidates {
		return g.HasDoubts() || len(g.UncertainMarks) > 0
	}
	// As clues, the entries could settle a puzzle that has several solutions.
	return g.HasDoubts() || HasHiddenRules(g.Rules) || g.Status == game.Ambiguous && g.Entries.Count() > 0
}

// Flattens reports whether a layout makes a game's entries clues, or leaves out its notes. That can change no solution.
func Flattens(f format.Format, g *game.Game) bool {
	return f != format.Candidates && f != format.JSON && (g.Entries != nil && g.Read().Count() > g.Givens.Count() || g.VisibleMarks() != nil)
}

// Check says why a layout cannot hold a game, or its solution. A judge's has no room for a comment.
func Check(f format.Format, g *game.Game, asSolution bool) error {
	if err := f.Check(g.Rules); err != nil || asSolution || !f.IsJudge() || !Misleads(f, g) {
		return err
	}
	return fmt.Errorf("the format %s holds nothing but digits, and this %s would lose its rules or doubts; use %s or %s", f, g.Rules.Title(), format.Grid, format.Line)
}
