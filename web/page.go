package web

import (
	"context"
	"net/http"
	"strconv"
	"strings"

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

// postPage does what the form's field "do" asks. The page's script posts the same
// form and gets the same page, and has a few requests of its own for pictures.
func (s *server) postPage(c *gin.Context) {
	c.Header("Sudokuscan-Page", "1") // tells the script that this is no error page of a proxy
	work := func(ctx context.Context, j *job) (reply, error) {
		v := s.blankView(c, j.fields)
		action := j.fields.Get("do")
		err := j.chooseSource(action)
		switch {
		case err != nil:
		case action == "take":
			return j.take(ctx)
		case action == "picture":
			return j.pagePicture(ctx)
		case action == "download":
			return j.download(ctx, v.Mode)
		case action == "layout":
			kind, _ := parseVariant(j.fields.Get("variant")) // if it is damaged, the answer will say so
			v.lay(&kind)
		case j.data != nil:
			err = j.bringIn(ctx, &v)
		default:
			err = j.revise(ctx, &v, action)
		}
		if err != nil {
			return reply{}, err
		}
		return s.render(c, http.StatusOK, v), nil
	}
	s.handle(c, work, func(in upload, err error) reply {
		status, public := s.explain(c, err)
		v := s.blankView(c, in.fields)
		v.Problem = sentence(public.Message)
		return s.render(c, status, v)
	})
}

// chooseSource puts the sample or the pasted text in the place of a file.
func (j *job) chooseSource(action string) (err error) {
	text, reads := j.fields.Get("text"), action == "read" || action == "take"
	switch {
	case action == "sample":
		j.data, err = files.ReadFile("assets/sample.jpg")
	case j.data != nil:
	case strings.TrimSpace(text) != "" && (reads || action == ""):
		j.data = []byte(text)
	case reads, action == "picture":
		err = refusal(sudokuscan.BadPuzzle, "there is nothing to read yet; choose a picture or paste a puzzle first")
	}
	return err
}

// readGames returns the puzzles of the upload. Text that was copied from the page brings its whole game back.
func (j *job) readGames(ctx context.Context) ([]sudokuscan.Game, error) {
	games, _, err := j.read(ctx)
	if j.reading == nil {
		return j.restoreCopied(ctx, games, err)
	}
	return games, err
}

// readAndPick also returns the puzzle that the field "pick" names, or else the first.
func (j *job) readAndPick(ctx context.Context) (games []sudokuscan.Game, picked int, err error) {
	if games, err = j.readGames(ctx); err != nil {
		return nil, 0, err
	}
	if picked, _ = strconv.Atoi(j.fields.Get("pick")); picked < 0 || picked >= len(games) {
		return nil, 0, refusal(sudokuscan.BadPuzzle, "there is no puzzle %d here; pick another", picked+1)
	}
	return games, picked, nil
}

// bringIn shows a puzzle of the plain form's upload as it was read.
func (j *job) bringIn(ctx context.Context, v *view) error {
	games, picked, err := j.readAndPick(ctx)
	if err != nil {
		return err
	}
	s := sheetOf(games[picked])
	a, err := j.answer(ctx, &s, games[picked], v.Mode)
	if err != nil {
		return err
	}
	v.show(s, &a)
	v.Choices, v.Found = choicesOf(games, picked, v.Mode), len(games)
	v.Missing = j.missing()
	if j.reading != nil {
		v.Photo, err = j.markedPhoto(ctx, &a)
	}
	return err
}

// revise answers the grid on the page, after the plain form's edits and action.
func (j *job) revise(ctx context.Context, v *view, action string) error {
	s, err := parseSheet(j.fields)
	if err != nil {
		return err
	}
	if s.clues.Count() == 0 && s.description.Cages == nil {
		return refusal(sudokuscan.BadPuzzle, "the grid has no clues; type them in, or bring a picture of the puzzle")
	}
	if action == "fill" { // it asks for the digit, also from a form that names no stage
		s.stage = digitStage
	}
	a, err := j.answer(ctx, &s, sudokuscan.Game{}, v.Mode)
	if err == nil && s.apply(action, j.fields.Get("at"), &a) {
		a, err = j.answer(ctx, &s, sudokuscan.Game{}, v.Mode)
	}
	if err == nil {
		v.show(s, &a)
	}
	return err
}
