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
func (s *server) api(m mode) gin.HandlerFunc {
	return func(c *gin.Context) {
		mediaType := goautoneg.Negotiate(c.GetHeader("Accept"), []string{jsonType, textType, jpegType, pngType})
		work := func(ctx context.Context, j *job) (reply, error) {
			puzzles, format, err := j.read(ctx)
			if err != nil {
				return reply{}, err
			}
			var out reply
			switch mediaType {
			case jpegType, pngType:
				out, err = j.pageReply(ctx, puzzles, shows[m], mediaType)
			case textType:
				out, err = j.textReply(ctx, puzzles, m, format)
			default:
				out, err = j.jsonReply(ctx, puzzles, m)
			}
			out.header = map[string]string{statusHeader: string(overall(puzzles)), "Vary": "Accept"}
			return out, err
		}
		s.handle(c, work, func(in upload, err error) reply {
			status, public := s.explain(c, err)
			return encodeLine(status, report.Line{File: in.name, Puzzles: []report.Puzzle{}, Error: public})
		})
	}
}

// overall is Solved if every puzzle is, and otherwise the first other status.
func overall(puzzles []sudokuscan.Puzzle) sudokuscan.Status {
	for _, p := range puzzles {
		if p.Status != sudokuscan.Solved {
			return p.Status
		}
	}
	return sudokuscan.Solved
}

func (j *job) jsonReply(ctx context.Context, puzzles []sudokuscan.Puzzle, m mode) (reply, error) {
	line := report.Line{File: j.name}
	for _, p := range puzzles {
		item := report.Full(p)
		if m == hintMode {
			hint, err := p.Hint(ctx)
			if err != nil {
				return reply{}, err
			}
			item = report.Hinted(p, hint, nil)
		}
		line.Puzzles = append(line.Puzzles, item)
	}
	return encodeLine(http.StatusOK, line), nil
}

func encodeLine(status int, line report.Line) reply {
	body, _ := json.Marshal(line) // no field of a Line can fail to encode
	return reply{status: status, mediaType: jsonType, body: append(body, '\n')}
}

// textReply is the solutions in the asked or the usual layout, or a hint a line.
func (j *job) textReply(ctx context.Context, puzzles []sudokuscan.Puzzle, m mode, usual notation.Format) (reply, error) {
	format, err := notation.ParseFormat(cmp.Or(j.fields.Get("format"), string(usual)))
	if err != nil {
		return reply{}, refusal(sudokuscan.BadPuzzle, "%v", err)
	}
	var text bytes.Buffer
	solutions := notation.NewSolutionWriter(&text)
	for _, p := range puzzles {
		if m == hintMode {
			var hint sudokuscan.Hint
			hint, err = p.Hint(ctx)
			text.WriteString(hint.Text + "\n")
		} else {
			err = solutions.Write(notation.Record{Format: format, Puzzle: p.Givens, Solution: p.Solution, Note: caveat(p)})
		}
		if err != nil {
			return reply{}, err
		}
	}
	err = solutions.Close()
	return reply{status: http.StatusOK, mediaType: textType + "; charset=utf-8", body: text.Bytes()}, err
}

// pageReply draws the asked page of a PDF, or else the first that has a puzzle.
func (j *job) pageReply(ctx context.Context, puzzles []sudokuscan.Puzzle, show sudokuscan.Show, mediaType string) (reply, error) {
	pageOf := func(p sudokuscan.Puzzle) string { return strconv.Itoa(max(p.Page, 1)) }
	page := cmp.Or(j.fields.Get("page"), pageOf(puzzles[0]))
	puzzles = slices.DeleteFunc(slices.Clone(puzzles), func(p sudokuscan.Puzzle) bool { return pageOf(p) != page })
	if len(puzzles) == 0 {
		return reply{}, refusal(sudokuscan.NoGrid, "no puzzle was found on page %.20q; the JSON reply tells which pages have one", page)
	}
	return j.pictureReply(ctx, puzzles, show, mediaType)
}
