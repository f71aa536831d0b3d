package link

import (
	"net/url"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

// Comment starts the comment that holds a game's link, beside a grid or in a field of a CSV.
const Comment = "# game: "

// A Backing is a link that stands beside a grid, and holds what the grid cannot.
type Backing struct {
	game.Game
	besideSolution bool
}

// ParseBacking reads an address, with or without its host.
func ParseBacking(address string) (*Backing, error) {
	_, query, _ := strings.Cut(address, "?")
	fields, _ := url.ParseQuery(query) // what is malformed is left out, and found missing
	g, err := Parse(fields)
	return &Backing{g, game.Mode(fields.Get("mode")) == game.Solve}, err
}

// Restore returns the whole game, given the digits of its grid: those that stand in it, or its solution.
func (b *Backing) Restore(grid rules.Digits) (game.Game, error) {
	if b.besideSolution && grid.Count() == len(grid) && slices.Equal(b.Givens.Filled(grid), grid) {
		return b.Game, nil
	}
	return b.Amended(b.Read(), grid)
}

// Amended returns the game after a person has changed some digits that were written beside its link.
func (b *Backing) Amended(written, changed rules.Digits) (g game.Game, err error) {
	g = b.Game
	for c := 0; c < len(changed) && err == nil; c++ {
		if changed[c] != written[c] {
			g, err = g.Edit(game.Edit{Action: game.Write, Cell: g.Rules.Cell(c), Digit: changed[c]})
		}
	}
	return g, err
}
