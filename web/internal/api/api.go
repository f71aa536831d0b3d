// Package api is the routes under /api/v1 that solve, hint, check and read.
package api

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/web/internal/admission"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

// These headers tell a program what the body of a reply may have no room to say.
const (
	StatusHeader     = "Sudoku-Status"
	MistakesHeader   = "Sudoku-Mistakes"
	TechniquesHeader = "Sudoku-Techniques"
	MissingHeader    = "Sudoku-Missing"
)

// maxWalkthroughs keeps a reply in bounds, since each walk-through is some fifty hints or more.
const maxWalkthroughs = 50

// A call is a job on one of the API's routes.
type call struct {
	*job.Job
	parameters
	mode      game.Mode
	mediaType string // of the reply
}

// Handler returns that of a route which answers in some mode.
func Handler(runner *job.Runner, m game.Mode) gin.HandlerFunc {
	return func(c *gin.Context) {
		c.Writer.Header().Add("Vary", "Accept")
		work := func(ctx context.Context, j *job.Job) (job.Reply, error) {
			p, err := parseParameters(j)
			if err != nil {
				return job.Reply{}, err
			}
			return (&call{Job: j, parameters: p, mode: m, mediaType: acceptedType(c.Request)}).respond(ctx)
		}
		runner.Handle(c, work, func(in admission.Upload, err error) job.Reply { return runner.Failed(c, in.Name, err) })
	}
}

func (a *call) respond(ctx context.Context) (out job.Reply, err error) {
	games, err := a.Read(ctx, &a.request)
	if err != nil {
		return job.Reply{}, err
	}
	answers, err := a.answerAll(ctx, games)
	if err != nil {
		return job.Reply{}, err
	}
	switch a.mediaType {
	case job.JPEGType, job.PNGType:
		out, err = a.drawnReply(ctx, answers, a.mediaType)
	case job.TextType:
		out, err = a.textReply(answers)
	default:
		out, err = a.jsonReply(ctx, answers)
	}
	out.Header = summaryHeaders(answers)
	out.Header[MissingHeader] = wording.Losses(a.Gaps)
	return out, err
}

func (a *call) question() game.Question {
	q := game.Question{Mode: a.mode, Rating: a.rate, Count: a.count}
	if a.mode == game.Hint {
		q.Walkthrough, q.Nudge, q.Step = a.walkthrough, a.nudge, a.step
	}
	q.Difficulty = a.mediaType == job.JSONType || q.Walkthrough
	return q
}

// answerAll answers every game, within one time limit.
func (a *call) answerAll(ctx context.Context, games []game.Game) (answers []game.Answer, err error) {
	ctx = a.Limit(ctx)
	question := a.question()
	if question.Walkthrough && len(games) > maxWalkthroughs {
		return nil, failure.New(failure.TooLarge, "a walk-through is given for at most %d puzzles; send them in parts, or use the command line", maxWalkthroughs)
	}
	answers = make([]game.Answer, len(games))
	for i := 0; i < len(games) && err == nil; i++ {
		answers[i], err = question.Answer(ctx, &games[i])
	}
	return answers, err
}

// drawnReply draws the asked page of a PDF, or else the first that has a puzzle.
func (a *call) drawnReply(ctx context.Context, answers []game.Answer, mediaType string) (job.Reply, error) {
	page := cmp.Or(a.pageNumber, answers[0].Page, 1)
	var games []game.Game
	for i := range answers {
		if max(answers[i].Page, 1) == page {
			games = append(games, *answers[i].Game)
		}
	}
	if len(games) == 0 {
		return job.Reply{}, failure.New(failure.NoGrid, "no puzzle was found on page %d; the JSON reply tells which pages have one", page)
	}
	return a.PictureReply(ctx, games, a.question().Show(), mediaType)
}

// summaryHeaders gives the first status that is not Solved, the number of
// mistakes, and the techniques of the next hints. An empty header is not sent.
func summaryHeaders(answers []game.Answer) map[string]string {
	status, mistakes := game.Solved, 0
	var techniques []string
	for i := range answers {
		answer := &answers[i]
		if status == game.Solved {
			status = answer.Status
		}
		mistakes += len(answer.Mistakes)
		for _, step := range answer.Hint.Deductions {
			if !slices.Contains(techniques, step.Technique) {
				techniques = append(techniques, step.Technique)
			}
		}
	}
	return map[string]string{StatusHeader: string(status), MistakesHeader: strconv.Itoa(mistakes), TechniquesHeader: strings.Join(techniques, ", ")}
}
