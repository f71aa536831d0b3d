package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"

	"github.com/gin-gonic/gin"
	"github.com/munnerz/goautoneg"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
)

const (
	jsonType = "application/json"
	textType = "text/plain"
)

// statusHeader tells a program how far to trust a reply whose body has no room to say.
const statusHeader = "Sudoku-Status"

// api returns the handler of a route that answers in the given mode.
func (s *server) api(m report.Mode) gin.HandlerFunc {
	return func(c *gin.Context) {
		mediaType := goautoneg.Negotiate(c.GetHeader("Accept"), []string{jsonType, textType, jpegType, pngType})
		work := func(ctx context.Context, j *job) (reply, error) {
			games, format, err := j.read(ctx)
			if err != nil {
				return reply{}, err
			}
			var out reply
			switch mediaType {
			case jpegType, pngType:
				out, err = j.pageReply(ctx, games, m.Show(), mediaType)
			case textType:
				out, err = j.textReply(ctx, games, m, format)
			default:
				out, err = j.jsonReply(ctx, games, m)
			}
			out.header = map[string]string{statusHeader: string(overall(games)), "Vary": "Accept"}
			return out, err
		}
		s.handle(c, work, func(in upload, err error) reply {
			status, public := s.explain(c, err)
			return encodeLine(status, report.NewLine(in.name, nil, public))
		})
	}
}

// overall is Solved if every puzzle is, and otherwise the first other status.
func overall(games []sudokuscan.Game) sudokuscan.Status {
	for _, p := range games {
		if p.Status != sudokuscan.Solved {
			return p.Status
		}
	}
	return sudokuscan.Solved
}

// answers answers every game within one time limit.
func (j *job) answers(ctx context.Context, games []sudokuscan.Game, question report.Question) ([]report.Answer, error) {
	ctx, cancel := context.WithTimeout(ctx, j.Timeout)
	defer cancel()
	return question.AnswerAll(ctx, games)
}

func (j *job) jsonReply(ctx context.Context, games []sudokuscan.Game, m report.Mode) (reply, error) {
	answers, err := j.answers(ctx, games, report.Question{Mode: m, Difficulty: true})
	return encodeLine(http.StatusOK, report.NewLine(j.name, answers, nil)), err
}

func encodeLine(status int, line report.Line) reply {
	body, _ := json.Marshal(line) // no field of a Line can fail to encode
	return reply{status: status, mediaType: jsonType, body: append(body, '\n')}
}

// textReply is grids in the asked or the usual layout, or else a hint or a verdict a line.
func (j *job) textReply(ctx context.Context, games []sudokuscan.Game, m report.Mode, usual notation.Format) (reply, error) {
	format, err := notation.ParseFormat(cmp.Or(j.fields.Get("format"), string(usual)))
	if err != nil {
		return reply{}, refusal(sudokuscan.BadPuzzle, "%v", err)
	}
	answers, err := j.answers(ctx, games, report.Question{Mode: m})
	if err != nil {
		return reply{}, err
	}
	var text bytes.Buffer
	grids := notation.NewPuzzleEncoder(&text)
	if m == report.Solve {
		grids = notation.NewSolutionEncoder(&text)
	}
	for _, a := range answers {
		item := notation.Item{Sheet: a.Sheet(format), Solution: a.Solution, Note: a.Caveat()}
		switch m {
		case report.Hint:
			text.WriteString(a.Hint.Text + "\n")
		case report.Check:
			text.WriteString(a.CheckLine() + "\n")
		case report.Solve:
			item.Entries = nil // a layout that repeats the puzzle gets the clues alone
			fallthrough
		default:
			err = cmp.Or(err, report.Fits(format, &a.Game), grids.Encode(item))
		}
	}
	err = cmp.Or(err, grids.Close())
	return reply{status: http.StatusOK, mediaType: textType + "; charset=utf-8", body: text.Bytes()}, err
}

// pageReply draws the asked page of a PDF, or else the first that has a puzzle.
func (j *job) pageReply(ctx context.Context, games []sudokuscan.Game, show sudokuscan.Show, mediaType string) (reply, error) {
	pageOf := func(p sudokuscan.Game) string { return strconv.Itoa(max(p.Page, 1)) }
	page := cmp.Or(j.fields.Get("page"), pageOf(games[0]))
	games = slices.DeleteFunc(slices.Clone(games), func(p sudokuscan.Game) bool { return pageOf(p) != page })
	if len(games) == 0 {
		return reply{}, refusal(sudokuscan.NoGrid, "no puzzle was found on page %.20q; the JSON reply tells which pages have one", page)
	}
	return j.pictureReply(ctx, games, show, mediaType)
}
