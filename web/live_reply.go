package web

import (
	"context"
	"errors"
	"image"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// A liveReply is what one frame shows. It builds on no earlier reply, so one that is lost does no harm.
type liveReply struct {
	Mesh   [][2]float64   `json:"mesh,omitempty"` // as in a place; none while no grid is in view
	Tip    sudokuscan.Tip `json:"tip,omitzero"`
	Answer *liveAnswer    `json:"answer,omitempty"` // in place of a tip, once the reading is sure
	Keep   *keepsake      `json:"keep,omitempty"`
}

// A liveAnswer holds no digit that the mode keeps secret. A hint is only its nudge.
type liveAnswer struct {
	Kicker   string     `json:"kicker"`
	Headline string     `json:"headline"`
	Detail   string     `json:"detail"`
	Finished bool       `json:"finished"`
	Marks    []liveMark `json:"marks"`
}

// A liveMark is a cell that is drawn on.
type liveMark struct {
	Cell    int      `json:"cell"`
	Styles  []string `json:"styles"`
	Written string   `json:"written,omitzero"`
	Answer  string   `json:"answer,omitzero"`
}

// A keepsake is the grid that was seen last, for the page to make a game of. Its place is in the best frame, which the browser holds.
type keepsake struct {
	takenPuzzle
	Frame string `json:"frame"` // as the browser named it
	Dark  bool   `json:"dark"`
}

// A liveGame is a view's tracker, with what was last made of its game.
type liveGame struct {
	tracker  *sudokuscan.Tracker
	game     *sudokuscan.Game
	keep     keepsake
	answer   *liveAnswer
	answered string // the link to the sheet and mode that the answer is for
}

// note takes in the tracker's news.
func (g *liveGame) note(seen sudokuscan.Sighting, frame *image.RGBA, name string) {
	if seen.Best {
		g.keep.Frame, g.keep.Dark = name, isDark(frame)
	}
	if game := g.tracker.Game(); game != g.game {
		g.game, g.keep.takenPuzzle = game, takenPuzzleOf(game)
	}
}

func (s *server) describe(ctx context.Context, v *liveView, seen sudokuscan.Sighting, m report.Mode) (liveReply, error) {
	out := liveReply{Tip: seen.Tip}
	if v.game != nil {
		out.Keep = &v.keep
	}
	if seen.Place != nil {
		out.Mesh = crossingsOf(seen.Place.Mesh)
	}
	if seen.Game == nil {
		return out, nil
	}
	read := sheetOf(*seen.Game)
	if link := read.link(m); link != v.answered {
		a, err := s.answer(ctx, &read, *seen.Game, m)
		if err != nil || a.unsolved != nil {
			return out, errors.Join(err, a.unsolved)
		}
		v.answer, v.answered = liveAnswerOf(&read, &a), link
	}
	out.Answer = v.answer
	return out, nil
}

// liveAnswerOf takes its words and marks from the page, so that the two cannot disagree.
func liveAnswerOf(s *sheet, a *answer) *liveAnswer {
	var page view
	page.show(*s, a)
	out := &liveAnswer{page.Verdict.Kicker, page.Verdict.Headline, page.Verdict.Detail, a.AllCorrect(), []liveMark{}}
	switch {
	case a.Mode.KeepsSecret() && !a.Finished():
		out.Kicker = "Solved, with the solution hidden"
	case !strings.HasPrefix(out.Headline, "Solved"):
		out.Kicker = "Solved"
	}
	for i, square := range page.Squares {
		styles := slices.DeleteFunc(strings.Fields(square.Class), func(name string) bool { return name == "clue" || name == "entry" || name == "secret" })
		if len(styles) == 0 {
			continue
		}
		if a.isCaged(square.Cell) {
			styles = append(styles, "caged")
		}
		out.Marks = append(out.Marks, liveMark{i, styles, square.Written, square.Answer})
	}
	return out
}
