package web

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// These headers tell a program what the body of a reply may have no room to say.
const (
	statusHeader     = "Sudoku-Status"
	mistakesHeader   = "Sudoku-Mistakes"
	techniquesHeader = "Sudoku-Techniques"
	missingHeader    = "Sudoku-Missing"
)

// maxWalkthroughs keeps a reply in bounds, since each walk-through is some fifty hints or more.
const maxWalkthroughs = 50

// An apiCall is a job on one of the API's routes.
type apiCall struct {
	*job
	parameters
	mode      report.Mode
	mediaType string // of the reply
}

// api returns the handler of a route that answers in the given mode.
func (s *server) api(m report.Mode) gin.HandlerFunc {
	return func(c *gin.Context) {
		c.Writer.Header().Add("Vary", "Accept")
		work := func(ctx context.Context, j *job) (reply, error) {
			p, err := parseParameters(j.fields)
			if err != nil {
				return reply{}, err
			}
			return (&apiCall{job: j, parameters: p, mode: m, mediaType: acceptedType(c.Request)}).respond(ctx)
		}
		s.handle(c, work, func(in upload, err error) reply {
			status, public := s.explain(c, err)
			return encodeLine(status, report.NewLine(in.name, nil, public))
		})
	}
}

func (a *apiCall) respond(ctx context.Context) (out reply, err error) {
	games, ownFormat, err := a.read(ctx)
	if err != nil {
		return reply{}, err
	}
	answers, err := a.answerAll(ctx, games)
	if err != nil {
		return reply{}, err
	}
	switch a.mediaType {
	case jpegType, pngType:
		out, err = a.drawnReply(ctx, answers, a.mediaType)
	case textType:
		out, err = a.textReply(answers, cmp.Or(a.format, ownFormat))
	default:
		out, err = a.jsonReply(ctx, answers)
	}
	out.header = summaryHeaders(answers)
	out.header[missingHeader] = a.gaps.Losses()
	return out, err
}

func (a *apiCall) question() report.Question {
	q := report.Question{Mode: a.mode, Rating: a.rate}
	if a.mode == report.Hint {
		q.Walkthrough, q.Nudge, q.Step = a.walkthrough, a.nudge, a.step
	}
	q.Difficulty = a.mediaType == jsonType || q.Walkthrough
	return q
}

// answerAll makes the edits and answers every game, within one time limit.
func (a *apiCall) answerAll(ctx context.Context, games []sudokuscan.Game) ([]report.Answer, error) {
	ctx, cancel := context.WithTimeout(ctx, a.Timeout)
	defer cancel()
	question := a.question()
	if question.Walkthrough && len(games) > maxWalkthroughs {
		return nil, refusal(sudokuscan.TooLarge, "a walk-through is given for at most %d puzzles; send them in parts, or use the command line", maxWalkthroughs)
	}
	games, err := a.edits.ApplyToOnly(ctx, games)
	if err != nil {
		return nil, err
	}
	return question.AnswerAll(ctx, games)
}

// drawnReply draws the asked page of a PDF, or else the first that has a puzzle.
func (a *apiCall) drawnReply(ctx context.Context, answers []report.Answer, mediaType string) (reply, error) {
	page := cmp.Or(a.pageNumber, answers[0].Page, 1)
	var games []sudokuscan.Game
	for i := range answers {
		if max(answers[i].Page, 1) == page {
			games = append(games, answers[i].Game)
		}
	}
	if len(games) == 0 {
		return reply{}, refusal(sudokuscan.NoGrid, "no puzzle was found on page %d; the JSON reply tells which pages have one", page)
	}
	return a.pictureReply(ctx, games, a.question().Show(), mediaType)
}

// summaryHeaders gives the first status that is not Solved, the number of
// mistakes, and the techniques of the next hints. An empty header is not sent.
func summaryHeaders(answers []report.Answer) map[string]string {
	status, mistakes := sudokuscan.Solved, 0
	var techniques []string
	for i := range answers {
		answer := &answers[i]
		if status == sudokuscan.Solved {
			status = answer.Status
		}
		mistakes += len(answer.Mistakes)
		for _, step := range answer.Hint.Deductions {
			if !slices.Contains(techniques, step.Technique) {
				techniques = append(techniques, step.Technique)
			}
		}
	}
	return map[string]string{statusHeader: string(status), mistakesHeader: strconv.Itoa(mistakes), techniquesHeader: strings.Join(techniques, ", ")}
}
