package live

import (
	"context"
	"image"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/web/internal/page"
)

// A frameReply is what one frame shows. It builds on no earlier reply, so one that is lost does no harm.
type frameReply struct {
	Mesh   [][2]float64   `json:"mesh,omitempty"` // as in a place; none while no grid is in view
	Tip    sudokuscan.Tip `json:"tip,omitzero"`
	Reason *reason        `json:"reason,omitempty"` // why no tip will help
	Answer *page.Summary  `json:"answer,omitempty"` // in place of a tip, once the reading is sure
	Keep   *bestView      `json:"keep,omitempty"`
}

type reason struct {
	Headline string `json:"headline"`
	Detail   string `json:"detail"`
}

// A bestView is the grid that was seen last, for the page to make a game of. Its place is in the best frame, which the browser holds.
type bestView struct {
	page.StoredPuzzle
	Frame string `json:"frame"` // as the browser named it
	Dark  bool   `json:"dark"`
}

// A followed is a view's tracker, with what was last made of its game.
type followed struct {
	tracker  *sudokuscan.Tracker
	game     *game.Game
	keep     bestView
	answer   *page.Summary
	answered string // the link to the game and mode that the answer is for
}

// note takes in the tracker's news.
func (g *followed) note(seen sudokuscan.Sighting, frame *image.RGBA, name string) {
	if seen.Best {
		g.keep.Frame, g.keep.Dark = name, page.IsDark(frame)
	}
	if latest := g.tracker.Game(); latest != g.game {
		g.game, g.keep.StoredPuzzle = latest, page.Store(latest)
	}
}

func (l *Views) describe(ctx context.Context, v *view, seen sudokuscan.Sighting, m game.Mode) (frameReply, error) {
	out := frameReply{Tip: seen.Tip}
	if seen.Refusal != nil {
		out.Reason = &reason{seen.Refusal.Headline, english.Sentence(seen.Refusal.Message)}
	}
	if v.game != nil {
		out.Keep = &v.keep
	}
	if seen.Place != nil {
		out.Mesh = page.Crossings(seen.Place.Mesh)
	}
	if seen.Game == nil {
		return out, nil
	}
	if address := link.Address(seen.Game, m); address != v.answered {
		answer, err := page.Summarise(ctx, *seen.Game, m, l.runner.Timeout)
		if err != nil {
			return out, err
		}
		v.answer, v.answered = answer, address
	}
	out.Answer = v.answer
	return out, nil
}
