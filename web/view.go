package web

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/report"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A view is all that the templates show. It holds no digit that the mode keeps secret.
type view struct {
	Mode      report.Mode
	MaxUpload int64
	Problem   string
	Missing   string // from the upload, which gave puzzles all the same
	Text      string // in the box for pasting
	Verdict   verdict
	Layout    layout
	Squares   []square
	Legend    []style
	Notes     *notesButton // nil where answers stand in the place of notes
	State     url.Values   // the sheet, for the hidden fields
	Unique    bool         // the clues have one solution
	Choices   []choice
	Found     int     // the puzzles to choose from, of which Choices may be the first
	Share     *share  // nil until there is an answer
	Photo     *inline // for the plain form

	asks bool // which mode the user wants
}

// blankView is a page with no answer, and with whatever the user typed into the form.
func (s *server) blankView(c *gin.Context, fields url.Values) view {
	v := view{Mode: chooseMode(c, fields), MaxUpload: s.MaxUpload, Verdict: welcome, Text: fields.Get("text"), State: url.Values{}}
	v.asks = fields.Get("mode") == askMode
	typed := fields["cell"]
	kind := variantOf(rules.Classic())
	if len(typed) > 0 {
		kind, _ = parseVariant(fields.Get("variant"))
	}
	if v.lay(&kind); len(typed) == len(v.Squares) {
		for c, text := range typed {
			v.Squares[c].Written = text
		}
	}
	for _, name := range sheetFields {
		if fields.Has(name) && len(typed) > 0 {
			v.State.Set(name, fields.Get(name))
		}
	}
	return v
}

// show puts an answer on the page.
func (v *view) show(s sheet, a *answer) {
	v.Unique = a.Status == sudokuscan.Solved || a.Status == sudokuscan.Unsure
	s.playing = a.Mode != report.Solve && (v.Unique || a.unsolved != nil && s.playing)
	s.told = a.told
	v.Text, v.State = "", s.fields()
	if v.Verdict = a.verdict(); v.asks && a.Status == sudokuscan.Solved {
		v.Verdict = a.question()
	}
	v.lay(&s.variant)
	v.Layout.DoubtfulLines, v.Legend = s.partDoubts.borders(), a.fillSquares(v.Squares)
	if repairs := a.Repairs(); repairs != "" {
		v.Layout.Repairs = sentence(repairs)
	}
	if a.Mode != report.Solve && !a.Finished() {
		v.Notes = &notesButton{Tidies: a.MarksAreLists, Notes: a.filledNotes().String()}
	}
	v.Share = &share{Link: s.link(a.Mode), Text: a.text(&s), Tools: a.Links}
}

// A notesButton fills the notes in, or only tidies them if they are lists already.
type notesButton struct {
	Tidies bool
	Notes  string // as they will be
}

// A share holds the ways to take a puzzle elsewhere.
type share struct {
	Link, Text string
	Tools      []notation.Link
}

// A choice is one of several puzzles in an upload.
type choice struct {
	Name, Link string
	Pattern    string // an SVG path with a dot for each digit, to know it by
	Size       int
	Picked     bool
}

// maxChoices is more than a book's pages hold, and fewer than a collection in text.
const maxChoices = 120

func choicesOf(games []sudokuscan.Game, picked int, m report.Mode) (choices []choice) {
	if len(games) == 1 {
		return nil
	}
	for i, p := range games[:min(len(games), maxChoices)] {
		s := sheetOf(p)
		name := fmt.Sprintf("Puzzle %d", i+1)
		if p.Page > 0 {
			name += fmt.Sprintf(", page %d", p.Page)
		}
		if kind := variantName(p.Rules); kind != "" {
			name += ": " + kind
		}
		choices = append(choices, choice{Name: name, Link: s.link(m), Pattern: patternOf(&p), Size: p.Rules.Size(), Picked: i == picked})
	}
	return choices
}

// variantName names any kind but the classic, which goes without saying in a list.
func variantName(r *rules.Rules) string {
	if r.IsClassic() {
		return ""
	}
	return sentenceCase(report.KindOf(r))
}

func patternOf(g *sudokuscan.Game) string {
	var path strings.Builder
	for i, digit := range g.Read() {
		if c := g.Rules.Cell(i); digit != 0 {
			fmt.Fprintf(&path, "M%d.1 %d.1h.8v.8h-.8z", c.Col, c.Row)
		}
	}
	return path.String()
}

// sentence turns an error's message into one.
func sentence(message string) string {
	return sentenceCase(strings.TrimSuffix(message, ".")) + "."
}

func sentenceCase(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func (s *server) render(c *gin.Context, status int, v view) reply {
	var html bytes.Buffer
	if err := s.page.ExecuteTemplate(&html, "page.html", v); err != nil {
		status, public := s.explain(c, err)
		return reply{status: status, mediaType: textType, body: []byte(public.Message)}
	}
	// The script sets the cookie itself, once the user has chosen.
	scripted := c.GetHeader("X-Requested-With") == "XMLHttpRequest"
	if c.Request.Method == http.MethodPost && !scripted {
		c.SetSameSite(http.SameSiteLaxMode)
		c.SetCookie("mode", string(v.Mode), 365*24*60*60, "/", "", false, false)
	}
	// To the script a refused input is an answer like any other, and a browser would log its status as a fault.
	if scripted && status < http.StatusTooManyRequests {
		status = http.StatusOK
	}
	return reply{status: status, mediaType: "text/html; charset=utf-8", body: html.Bytes()}
}
