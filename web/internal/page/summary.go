package page

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
)

// A Summary is an answer for a live view. It holds no digit that the mode keeps secret. A hint is only its nudge.
type Summary struct {
	Kicker   string       `json:"kicker"`
	Headline string       `json:"headline"`
	Detail   string       `json:"detail"`
	Finished bool         `json:"finished"`
	Marks    []MarkedCell `json:"marks"`
}

// A MarkedCell is a cell that is drawn on.
type MarkedCell struct {
	Cell    int      `json:"cell"`
	Styles  []string `json:"styles"`
	Written string   `json:"written,omitzero"`
	Answer  string   `json:"answer,omitzero"`
}

// Summarise takes its words and marks from the page, so that the two cannot disagree.
func Summarise(ctx context.Context, g game.Game, m game.Mode, limit time.Duration) (*Summary, error) {
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	a, err := (&form{Game: g}).answer(ctx, m, func(context.Context) context.Context { return limited })
	if err = errors.Join(err, a.unsolved); err != nil {
		return nil, err
	}
	words := wording.LiveVerdict(&a.Answer)
	out := &Summary{words.Kicker, words.Headline, words.Detail, a.AllCorrect(), []MarkedCell{}}
	var v view
	v.lay(g.Rules, nil)
	a.fillSquares(v.Squares)
	for i, square := range v.Squares {
		styles := slices.DeleteFunc(strings.Fields(square.Class), func(name string) bool { return name == "clue" || name == "entry" || name == "secret" })
		if len(styles) == 0 {
			continue
		}
		if a.isCaged(square.Cell) {
			styles = append(styles, "caged")
		}
		out.Marks = append(out.Marks, MarkedCell{i, styles, square.Written, square.Answer})
	}
	return out, nil
}
