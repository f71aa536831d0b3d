package page

import (
	"fmt"
	"html/template"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A view is all that the templates show. It holds no digit that the mode keeps secret.
type view struct {
	Mode      game.Mode
	MaxUpload int64
	Problem   string
	Missing   string // from the upload, which gave puzzles all the same
	Text      string // in the box for pasting
	Verdict   verdict
	Board     board
	Squares   []square
	Legend    []style
	Notes     *notesButton // nil where answers stand in the place of notes
	State     url.Values   // the game, for the hidden fields
	Unique    bool         // the clues have one solution
	Choices   []choice
	Found     int     // the puzzles to choose from, of which Choices may be the first
	Share     *share  // nil until there is an answer
	Photo     *inline // for the plain form
	Marks     map[string]template.HTML

	asks    bool   // which mode the user wants
	variant string // the rules in the script's own words, if it has sent any
}

// blankView is a page with no answer, and with whatever the user typed into the form.
func (p *Page) blankView(c *gin.Context, fields url.Values) view {
	v := view{Mode: ChooseMode(c, fields), MaxUpload: p.runner.MaxUpload, Verdict: welcome, Text: fields.Get("text"), State: url.Values{}, Marks: photoMarks}
	v.asks = fields.Get("mode") == askMode
	typed := fields["cell"]
	r, err := link.ParseRules(fields.Get("variant"))
	if err != nil || len(typed) == 0 {
		r = rules.Classic()
	}
	if v.lay(r, nil); len(typed) == len(v.Squares) {
		for c, text := range typed {
			v.Squares[c].Written = text
		}
	}
	for _, name := range fieldNames {
		if fields.Has(name) && len(typed) > 0 {
			v.State.Set(name, fields.Get(name))
		}
	}
	return v
}

// show puts the answer to a form on the page.
func (v *view) show(f form, a *answer) {
	v.Unique = a.HasOneSolution()
	f.Game, f.told = *a.Game, a.told
	f.unique = v.Unique || a.unsolved != nil && (f.unique || f.playing)
	f.playing = f.unique && a.Mode.KeepsSecret()
	v.Text, v.State = "", f.fields()
	if v.Verdict = a.verdict(); v.asks && a.Status == game.Solved {
		v.Verdict = verdict{Asks: true, Verdict: wording.AskForMode(&a.Answer)}
	}
	v.lay(a.Rules, a.UncertainParts)
	v.Board.Repairs, v.Legend = english.Sentence(wording.Repairs(&a.Answer)), a.fillSquares(v.Squares)
	if a.Mode != game.Solve && !a.Finished() {
		v.Notes = &notesButton{Tidies: a.MarksAreLists, Notes: link.FormatSets(a.informed().FullNotes())}
	}
	v.Share = &share{Link: link.Address(a.Game, a.Mode), Text: a.text(), Tools: a.Links}
}

// A notesButton fills the notes in, or only tidies them if they are lists already.
type notesButton struct {
	Tidies bool
	Notes  string // as they will be
}

// A share holds the ways to take a puzzle elsewhere.
type share struct {
	Link, Text string
	Tools      []game.ToolLink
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

func choicesOf(games []game.Game, picked int, m game.Mode) (choices []choice) {
	if len(games) == 1 {
		return nil
	}
	for i, p := range games[:min(len(games), maxChoices)] {
		name := fmt.Sprintf("Puzzle %d", i+1)
		if p.Page > 0 {
			name += fmt.Sprintf(", page %d", p.Page)
		}
		if kind := wording.VariantName(p.Rules); kind != "" {
			name += ": " + kind
		}
		choices = append(choices, choice{Name: name, Link: link.Address(&p, m), Pattern: patternOf(&p), Size: p.Rules.Span(), Picked: i == picked})
	}
	return choices
}

func patternOf(g *game.Game) string {
	var path strings.Builder
	for i, digit := range g.Read() {
		if c := g.Rules.Cell(i); digit != 0 {
			fmt.Fprintf(&path, "M%d.1 %d.1h.8v.8h-.8z", c.Col, c.Row)
		}
	}
	return path.String()
}
