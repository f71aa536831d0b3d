package web

import (
	"encoding/json"
	"fmt"
	"html"
	"image/jpeg"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

var (
	inputPattern  = regexp.MustCompile(`<input (?:type="hidden" )?name="([\w-]+)" value="([^"]*)"`)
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
		if entries := strings.Trim(formOf(page).Get("entries"), "0"); answerPattern.MatchString(page.body) || entries != right {
			t.Errorf("%s: the entries are %v, want only %s", m, entries, right)
		}
	}
}

func TestUnsureStaysUnsureUntilConfirmed(t *testing.T) {
	s := start(t, Config{})
	blank, right, _ := firstBlank()
	read := &notation.Sheet{Rules: classic, Givens: must(rules.ParseDigits(puzzle)), Unconfirmed: true, Uncertain: classic.Cells([]int{int(blank), 80})}
	page := do(s.get(link.Address(read, game.Solve)))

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

	do(s.get("/?unsure=1&clues="+puzzle)).want(t, 200, "Please check")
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

// FuzzLink holds that whatever a link says, the page answers it or names the fault.
func FuzzLink(f *testing.F) {
	s := must(newServer(Config{Log: slog.New(slog.DiscardHandler)}))
	defer s.close()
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

func TestALinkThatIsCutShortGivesNothingAway(t *testing.T) {
	s := start(t, Config{})
	released := "/?clues=" + puzzle + "&doubts=r1c2&mode=check&unsure=1"
	for end := strings.Index(released, "&mode") + 2; end < len(released); end++ {
		if strings.HasSuffix(strings.TrimSuffix(released[:end], "&"), "mode=check") {
			continue // a whole link, to a game whose doubts do not matter
		}
		if page := do(s.get(released[:end])); answerPattern.MatchString(page.body) || !strings.Contains(page.body, "Not certain yet") {
			t.Errorf("%s shows answers, or has lost its doubt", released[:end])
		}
	}
	address := link.Address(&game.Game{Rules: classic, Givens: must(rules.ParseDigits(puzzle)), Uncertain: classic.Cells([]int{1}), Unconfirmed: true}, game.Check)
	for end := len("/?"); end < len(address); end++ {
		if page := do(s.get(address[:end])); strings.Contains(page.body, `id="link"`) {
			t.Errorf("%s opens a game", address[:end])
		}
	}
}

func TestCopiedTextBringsItsGameBack(t *testing.T) {
	s := start(t, Config{})
	copied := func(link string) string { return textOf(do(s.get(link))) }
	mistaken := "/?entries=4" + strings.Repeat("0", 80) + "&clues=" + puzzle
	played, guessed := copied(mistaken+"&mode=check"), copied("/?mode=solve&unsure=1&doubts=r1c2&clues="+puzzle)
	for name, test := range map[string]struct {
		text   string
		status int
		want   string
	}{
		"entries":           {played, 200, "1 mistake to fix"},
		"Windows line ends": {strings.ReplaceAll(played, "\n", "\r\n"), 200, "1 mistake to fix"},
		"a solution":        {copied(mistaken + "&mode=solve"), 200, "1 mistake to fix"},
		"a guess":           {guessed, 200, "Please check 1 cell"},
		"a link":            {"https://example.com" + mistaken + "\n", 200, "1 mistake to fix"},
		"a damaged link":    {"https://example.com" + mistaken[:len(mistaken)-1], 400, "a link that is damaged"},
		"an edited grid":    {strings.Replace(played, "4 8", "6 8", 1), 200, "All correct so far"},
		"a guess by itself": {strings.Split(guessed, "# game")[0], 200, "Please check 1 cell"},
	} {
		t.Run(name, func(t *testing.T) {
			s.press(url.Values{}, "text", test.text, "mode", "check").want(t, test.status, test.want)
		})
	}
}

func TestThePlainFormKeepsTheRoomForAHintsCaption(t *testing.T) {
	s, photo := start(t, Config{}), testFile("newspaper.jpg")
	whole := must(jpeg.DecodeConfig(strings.NewReader(photo)))
	size := fmt.Sprintf(`width="%d" height="%d"`, whole.Width, whole.Height)
	for mode, wantWhole := range map[string]bool{"hint": true, "solve": false} {
		if page := do(s.form("/", "a.jpg", photo, "mode", mode)); strings.Contains(page.body, size) != wantWhole {
			t.Errorf("%s: the photo is whole: %v", mode, !wantWhole)
		}
	}
}

func TestADownloadDrawsTheGameWithoutReadingAgain(t *testing.T) {
	s, photo := start(t, Config{}), testFile("newspaper.jpg")
	var got taken
	if err := json.Unmarshal([]byte(do(s.form("/", "a.jpg", photo, "do", "take")).body), &got); err != nil {
		t.Fatal(err)
	}
	kept := got.Puzzles[0].Sheet
	place := string(kept.Place)
	download := func(entries, place string) response {
		return do(s.form("/", "a.jpg", photo, "do", "download", "mode", "check", "clues", kept.Clues, "entries", entries, "place", place))
	}
	_, solved := labels("newspaper")
	blank := strings.Index(kept.Clues, "0")
	plain, played := download(kept.Entries, place), download(kept.Entries[:blank]+digitText(solved[blank])+kept.Entries[blank+1:], place)
	if played.header.Get("Content-Type") != job.JPEGType || played.body == plain.body {
		t.Errorf("the entry is not drawn: %d %s", played.status, played.header.Get("Content-Type"))
	}
	do(s.get("/metrics")).want(t, 200, `stage_seconds_count{stage="find"} 1`)

	download(kept.Entries, `{"mesh": [[1, 2]]}`).want(t, 400, "lost its place")
	download(kept.Entries, strings.Replace(place, "[[", "[[1e30, 0], [", 1)).want(t, 400, "lost its place")
	do(s.form("/", "a.jpg", photo, "do", "picture", "page", "2")).want(t, 400, "no page 2")
	do(s.form("/", "a.jpg", "words", "do", "picture")).want(t, 400)
}

func TestTheLinksOfReleasesOpen(t *testing.T) {
	s := start(t, Config{})
	for _, path := range must(filepath.Glob("../testdata/stored/*/link*.txt")) {
		stored := must(url.Parse(strings.TrimSpace(string(must(os.ReadFile(path))))))
		page := do(s.get(stored.RequestURI()))
		page.want(t, 200, `id="link"`)
		if got := must(url.Parse(html.UnescapeString(linkPattern.FindStringSubmatch(page.body)[1]))).Query(); got.Encode() != stored.Query().Encode() {
			t.Errorf("%s opens as %v", path, got)
		}
	}
}
