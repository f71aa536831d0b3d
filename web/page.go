package web

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/report"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan"
)

// getPage shows the empty page, or the puzzle that a link holds.
func (s *server) getPage(c *gin.Context) {
	if query := c.Request.URL.Query(); !query.Has("clues") {
		s.send(c, s.render(c, http.StatusOK, s.blankView(c, query)))
		return
	}
	s.postPage(c)
}

// postPage answers the form. The page's script posts the same form and gets the same page.
func (s *server) postPage(c *gin.Context) {
	c.Header("Sudokuscan-Page", "1") // tells the script that this is no error page of a proxy
	work := func(ctx context.Context, j *job) (reply, error) {
		v := s.blankView(c, j.fields)
		if j.fields.Get("do") == "download" {
			return j.download(ctx, v.Mode)
		}
		status, err := j.fillView(ctx, &v)
		if err != nil {
			return reply{}, err
		}
		return s.render(c, status, v), nil
	}
	s.handle(c, work, func(in upload, err error) reply {
		status, public := s.explain(c, err)
		v := s.blankView(c, in.fields)
		v.Problem = sentence(public.Message)
		return s.render(c, status, v)
	})
}

// fillView does what the pressed button asks, and returns the page's HTTP status.
func (j *job) fillView(ctx context.Context, v *view) (int, error) {
	action := j.fields.Get("do")
	if err := j.chooseSource(action); err != nil {
		return 0, err
	}
	var err error
	switch {
	case j.data == nil:
		err = j.revise(ctx, v, action)
	case action == "redraw":
		err = j.redraw(ctx, v)
	case action == "frame":
		err = j.askForCorners(ctx, v, "Corners", "")
	default:
		err = j.bringIn(ctx, v)
	}
	if public, ok := errors.AsType[*sudokuscan.Error](err); ok && public.Code == sudokuscan.NoGrid {
		j.metrics.outcomes.WithLabelValues(string(public.Code)).Inc()
		return statuses[public.Code], j.askForCorners(ctx, v, "No grid found", sentence(public.Message))
	}
	return http.StatusOK, err
}

// chooseSource puts the sample or the pasted text in the place of a file.
func (j *job) chooseSource(action string) (err error) {
	text := j.fields.Get("text")
	switch {
	case action == "sample":
		j.data, err = files.ReadFile("assets/sample.jpg")
	case j.data != nil:
	case strings.TrimSpace(text) != "" && (action == "read" || action == ""):
		j.data = []byte(text)
	case action == "read":
		err = refusal(sudokuscan.BadPuzzle, "there is nothing to read yet; choose a picture or paste a puzzle first")
	}
	return err
}

// bringIn shows a puzzle of the upload as it was read.
func (j *job) bringIn(ctx context.Context, v *view) error {
	games, picked, err := j.readAndPick(ctx)
	if err != nil {
		return err
	}
	seen := games[picked]
	s := sheetOf(seen)
	a, err := s.answer(ctx, seen, v.Mode)
	if err != nil {
		return err
	}
	v.show(s, &a)
	v.Choices = choicesOf(games, picked, v.Mode)
	if j.reading == nil {
		return nil
	}
	if v.Photo, err = j.photo(ctx, &a, len(games) == 1); err != nil {
		return err
	}
	v.Crops, err = j.crops(ctx, seen)
	return err
}

func (j *job) readAndPick(ctx context.Context) (games []sudokuscan.Game, picked int, err error) {
	if games, _, err = j.read(ctx); err != nil {
		return nil, 0, err
	}
	if slices.ContainsFunc(games, func(g sudokuscan.Game) bool { return !g.Rules.IsClassic() }) {
		return nil, 0, refusal(sudokuscan.BadPuzzle, "this page shows only classic 9×9 puzzles; the command line and the API solve the other kinds")
	}
	picked, _ = strconv.Atoi(j.fields.Get("pick")) // the first, unless one is named
	if picked < 0 || picked >= len(games) {
		return nil, 0, refusal(sudokuscan.BadPuzzle, "there is no puzzle %d here; pick another", picked+1)
	}
	return games, picked, nil
}

func (j *job) askForCorners(ctx context.Context, v *view, kicker, detail string) (err error) {
	v.Verdict = verdict{Tone: "open", Verdict: report.Verdict{Kicker: kicker, Headline: "Where is the puzzle?", Detail: detail}}
	v.Frame, err = j.frame(ctx)
	return err
}

// revise answers the grid on the page, after the user's edits and action.
func (j *job) revise(ctx context.Context, v *view, action string) error {
	s, err := parseSheet(j.fields)
	if err != nil {
		return err
	}
	if s.clues.Count() == 0 {
		return refusal(sudokuscan.BadPuzzle, "the grid has no clues; type them in, or bring a picture of the puzzle")
	}
	a, err := s.answer(ctx, sudokuscan.Game{}, v.Mode)
	if err != nil {
		return err
	}
	s.apply(action, j.fields.Get("at"), &a)
	if a, err = s.answer(ctx, sudokuscan.Game{}, v.Mode); err != nil {
		return err
	}
	v.show(s, &a)
	return nil
}

// reread answers the grid on the page, in its place in the upload if there is one.
func (j *job) reread(ctx context.Context, m report.Mode) (a answer, alone bool, err error) {
	s, err := parseSheet(j.fields)
	if err != nil {
		return answer{}, false, err
	}
	games, picked := []sudokuscan.Game{{}}, 0
	if j.data != nil {
		if games, picked, err = j.readAndPick(ctx); err != nil {
			return answer{}, false, err
		}
	}
	a, err = s.answer(ctx, games[picked], m)
	return a, len(games) == 1, err
}

func (j *job) redraw(ctx context.Context, v *view) error {
	a, alone, err := j.reread(ctx, v.Mode)
	if err == nil && j.reading != nil {
		v.Photo, err = j.photo(ctx, &a, alone)
	}
	return err
}

// download sends the annotated picture, or a printable grid if there is no picture.
func (j *job) download(ctx context.Context, m report.Mode) (reply, error) {
	a, _, err := j.reread(ctx, m)
	if err != nil {
		return reply{}, err
	}
	mediaType, name := jpegType, "sudoku.jpg"
	if j.reading == nil {
		mediaType, name = pngType, "sudoku.png"
	}
	out, err := j.pictureReply(ctx, []sudokuscan.Game{a.Game}, m.Show(), mediaType)
	out.header = map[string]string{"Content-Disposition": "attachment; filename=" + name}
	return out, err
}
