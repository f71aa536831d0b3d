package web

import (
	"html"
	"image"
	"log/slog"
	"math"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

var (
	inputPattern  = regexp.MustCompile(`<input (?:type="hidden" )?name="(\w+)" value="([^"]*)"`)
	answerPattern = regexp.MustCompile(`<span aria-hidden="true">(\d)</span>`)
	linkPattern   = regexp.MustCompile(`id="link" href="([^"]*)"`)
)

// formOf returns the grid's fields as a browser would post them from a page.
func formOf(page response) url.Values {
	fields := url.Values{}
	for _, input := range inputPattern.FindAllStringSubmatch(page.body, -1) {
		fields.Add(input[1], html.UnescapeString(input[2]))
	}
	return fields
}

// press posts a form with pairs of further field names and values.
func (s testServer) press(fields url.Values, more ...string) response {
	for i := 0; i < len(more); i += 2 {
		fields.Set(more[i], more[i+1])
	}
	return do(s.raw("/", fields.Encode()))
}

// firstBlank is a cell of the test puzzle, with its right digit and a wrong one.
func firstBlank() (c solver.Cell, right, wrong string) {
	i := strings.Index(puzzle, ".")
	return solver.Cell(i), solution[i : i+1], string('1' + (solution[i]-'0')%9)
}

func TestHintAndCheckHoldNoAnswers(t *testing.T) {
	s := start(t, Config{})
	c, right, wrong := firstBlank()
	for _, m := range []string{"hint", "check"} {
		fields := formOf(s.press(url.Values{}, "text", puzzle, "mode", m))
		fields["cell"][c] = wrong
		page := s.press(fields, "mode", m)
		page.want(t, 200, "1 mistake to fix", c.String())
		digits := regexp.MustCompile(`\D`).ReplaceAllString(page.body, "")
		if answerPattern.MatchString(page.body) || strings.Contains(digits, solution[9:18]) || strings.Contains(page.body, ": write") {
			t.Errorf("the page for %s gives an answer away", m)
		}

		page = s.press(formOf(page), "mode", m, "do", "reveal")
		if told := answerPattern.FindAllStringSubmatch(page.body, -1); len(told) != 1 || told[0][1] != right {
			t.Errorf("%s: revealed %v, want only %s", m, told, right)
		}
	}
}

func TestUnsureStaysUnsureUntilConfirmed(t *testing.T) {
	s := start(t, Config{})
	blank, right, _ := firstBlank()
	read := &notation.Sheet{Rules: pageRules, Givens: must(rules.ParseDigits(puzzle)), Unsure: true, Uncertain: pageRules.Cells([]int{int(blank), 80})}
	unsure := sheetOf(must(report.SolveSheet(t.Context(), read, nil)))
	page := do(s.get(unsure.link(report.Solve)))

	for name, next := range map[string]response{
		"the first page":     page,
		"updating":           s.press(formOf(page), "do", "update"),
		"asking for a hint":  s.press(formOf(page), "mode", "hint", "do", "fill"),
		"checking":           s.press(formOf(page), "mode", "check", "do", "reveal"),
		"confirming another": s.press(formOf(page), "do", "confirm", "at", "r5c5"),
		"an error":           s.press(formOf(s.press(formOf(page), "do", "read")), "do", "update"),
		"its link":           do(s.get(html.UnescapeString(linkPattern.FindStringSubmatch(page.body)[1]))),
	} {
		t.Run(name, func(t *testing.T) { next.want(t, 200, "Please check 2 cells", "# unsure: check") })
	}

	s.press(formOf(page), "do", "confirm-all").want(t, 200, ">Solved</h1>")
	fields := formOf(page)
	fields["cell"][blank] = right
	page = s.press(fields)
	page.want(t, 200, "Please check 1 cell")
	s.press(formOf(page), "do", "confirm", "at", "r9c9").want(t, 200, ">Solved</h1>")

	read.Uncertain = nil
	unsure = sheetOf(must(report.SolveSheet(t.Context(), read, nil)))
	do(s.get(unsure.link(report.Solve))).want(t, 200, "Please check")
}

func TestSwitchMakesAClueAnEntry(t *testing.T) {
	s := start(t, Config{})
	c, _, wrong := firstBlank()
	fields := formOf(do(s.get("/?clues=" + puzzle)))
	fields["cell"][c] = wrong
	page := s.press(fields)
	page.want(t, 200, "No solution")
	s.press(formOf(page), "do", "switch", "at", c.String()).want(t, 200, "Solved, with 1 mistake")
}

func TestErrorsKeepWhatWasTyped(t *testing.T) {
	s := start(t, Config{})
	fields := formOf(do(s.get("/")))
	fields["cell"][0], fields["cell"][10] = "7", "<"
	page := s.press(fields, "text", "</textarea><script>", "do", "update")
	page.want(t, 400, "Row 2, column 2 holds", "&lt;/textarea&gt;&lt;script&gt;")
	if kept := formOf(page)["cell"]; kept[0] != "7" || kept[10] != "<" {
		t.Errorf("the cells came back as %q", kept)
	}
	do(s.get("/?clues=123")).want(t, 400, "This link is damaged")
	do(s.get("/?clues="+puzzle+"&doubts=r0c0")).want(t, 400, "This link is damaged")
	s.press(url.Values{}, "cell", "1").want(t, 400, "not 81")
	s.press(url.Values{}, "text", puzzle, "pick", "1").want(t, 400, "no puzzle 2")
	s.press(url.Values{}).want(t, 400, "no clues")
}

func TestModeIsRememberedUnlessALinkNamesOne(t *testing.T) {
	s := start(t, Config{})
	cookie := must(http.ParseSetCookie(s.press(url.Values{}, "text", puzzle, "mode", "check").header.Get("Set-Cookie")))
	for path, want := range map[string]string{"/": "check", "/?mode=hint&clues=" + puzzle: "hint"} {
		request := s.get(path)
		request.AddCookie(cookie)
		do(request).want(t, 200, `value="`+want+`" checked`)
	}
}

func TestCloseUpOfATurnedCellIsUpright(t *testing.T) {
	upsideDown := sudokuscan.Corners{{140, 100}, {100, 100}, {100, 60}, {140, 60}}
	m, _ := straightening(upsideDown, 0.5, image.Rect(80, 0, 160, 80))
	for i, want := range [][2]float64{{80, 0}, {160, 0}, {160, 80}, {80, 80}} {
		x, y := float64(upsideDown[i][0])/2, float64(upsideDown[i][1])/2
		if got := [2]float64{math.Round(m[0]*x + m[1]*y + m[2]), math.Round(m[3]*x + m[4]*y + m[5])}; got != want {
			t.Errorf("corner %d goes to %v, want %v", i, got, want)
		}
	}
}

// FuzzLink holds that whatever a link says, the page answers it or names the fault.
func FuzzLink(f *testing.F) {
	s := must(newServer(Config{Log: slog.New(slog.DiscardHandler)}))
	defer s.scanner.Close()
	routes := s.routes()
	f.Add(puzzle, solution, "mode=check&do=reveal&revealed=r1c1")
	f.Add(puzzle, "", "mode=hint&do=fill&unsure=1&doubts=r1c1+r9c9")
	f.Add(solution, puzzle, "mode=hint&do=switch&at=r1c2&playing=1")
	f.Fuzz(func(t *testing.T, clues, entries, rest string) {
		request, recorder := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		request.URL.RawQuery = url.Values{"clues": {clues}, "entries": {entries}}.Encode() + "&" + rest
		routes.ServeHTTP(recorder, request)
		if recorder.Code >= http.StatusInternalServerError {
			t.Errorf("status %d", recorder.Code)
		}
	})
}

func TestPageForbidsOtherSitesAndInlineCode(t *testing.T) {
	s := start(t, Config{})
	policy := do(s.get("/")).header.Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || strings.ContainsAny(policy, "*/") {
		t.Errorf("Content-Security-Policy = %q", policy)
	}
}
