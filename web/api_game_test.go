package web

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/web/internal/api"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

const (
	checkPath = "/api/v1/check"
	readPath  = "/api/v1/read"
)

// firstPuzzle returns the first puzzle of a JSON reply.
func (r response) firstPuzzle(t *testing.T) jsoncodec.Puzzle {
	t.Helper()
	var line jsoncodec.Line
	if err := json.Unmarshal([]byte(r.body), &line); err != nil || len(line.Puzzles) == 0 {
		t.Fatalf("no puzzle in %.300q (%v)", r.body, err)
	}
	return line.Puzzles[0]
}

func (r response) wantHeader(t *testing.T, name, want string) {
	t.Helper()
	if got := strings.Join(r.header.Values(name), ", "); got != want {
		t.Errorf("%s = %q, want %q", name, got, want)
	}
}

func TestAResultIsAnInputOnEveryRoute(t *testing.T) {
	s := start(t, Config{})
	read := "1" + puzzle[1:]
	result := `{"status":"unsure","givens":"` + puzzle + `","read":"` + read + `","marks":{"r1c3":"46"},"uncertain":["r1c2","r1c4"]}`
	for _, path := range []string{readPath, solvePath + "?picture=png", hintPath + "?all", checkPath, solvePath} {
		r := s.described(t, s.raw(path, result))
		r.want(t, 200, `"status":"unsure"`, `"givens":"`+puzzle, `"read":"`+read, `"marks":{"r1c3":"46"}`, `"uncertain":["r1c2","r1c4"]`, `"mistakes":["r1c1"]`)
		result = r.body
	}
	r := s.described(t, s.raw(checkPath+"?set=r1c2=8&set=r1c1=6", result))
	r.want(t, 200, `"status":"unsure"`, `"uncertain":["r1c4"]`, `"mistakes":[]`)
	r = s.described(t, s.form(solvePath, "game.json", r.body, "set", "r1c4=5"))
	r.want(t, 200, `"status":"solved"`, `"uncertain":[]`, `"read":"6`+puzzle[1:], `"solution":"`+solution)
	r.wantHeader(t, api.StatusHeader, "solved")
}

func TestOneUploadGivesTheJSONAndThePicture(t *testing.T) {
	s := start(t, Config{})
	photo := testFile("newspaper.jpg")
	for name, mediaType := range map[string]string{"jpeg": job.JPEGType, "png": job.PNGType} {
		both := s.described(t, s.raw(checkPath+"?set=r1c2=9&picture="+name, photo))
		var line struct{ Picture string }
		if err := json.Unmarshal([]byte(both.body), &line); err != nil {
			t.Fatal(err)
		}
		alone := do(accepting(mediaType, s.raw(checkPath+"?set=r1c2=9", photo))).body
		if line.Picture != "data:"+mediaType+";base64,"+base64.StdEncoding.EncodeToString([]byte(alone)) {
			t.Errorf("%s: the picture %.60q differs from the picture reply", name, line.Picture)
		}
		if again := do(s.raw(readPath, both.body)).firstPuzzle(t); !slices.Equal(again.Read, both.firstPuzzle(t).Read) {
			t.Errorf("%s: sent back, the reply reads %v", name, again.Read)
		}
		if drawn := do(s.raw(readPath, alone)).firstPuzzle(t); drawn.Read[1] != 9 {
			t.Errorf("%s: the digit that was set is not drawn: %v", name, drawn.Read)
		}
	}
	eventually(t, "all memory is given back", func() bool { return s.runner.Memory.Transfers.Lent()+s.runner.Memory.Pixels.Lent() == 0 })
}

func TestWalkthroughLeadsToTheSolution(t *testing.T) {
	s := start(t, Config{})
	p := s.described(t, s.raw(hintPath+"?all=true", puzzle)).firstPuzzle(t)
	for _, hint := range p.Walkthrough {
		p.Read[hint.Cells[0].Row*9+hint.Cells[0].Col] = uint8(hint.Digit)
	}
	if p.Read.String() != solution {
		t.Errorf("the walk-through ends at %v", p.Read)
	}
	do(accepting(job.TextType, s.raw(hintPath+"?all=1", puzzle))).want(t, 200, " 1. Write ", "\n53. Write ", "single)\n", "\nDifficulty: ")
	for _, path := range []string{hintPath + "?all=false", checkPath + "?all=true"} {
		if p := do(s.raw(path, puzzle)).firstPuzzle(t); p.Walkthrough != nil {
			t.Errorf("%s gives the walk-through away", path)
		}
	}
	s.described(t, s.raw(hintPath+"?all", strings.Repeat(puzzle+"\n", 50+1))).want(t, 413, "at most 50 puzzles")
}

func TestTextNamesMistakesAndTechniques(t *testing.T) {
	s := start(t, Config{})
	text := func(path, body string) response { return s.described(t, accepting(job.TextType, s.raw(path, body))) }
	text(solvePath+"?set=r1c1=1", puzzle).want(t, 200, solution+" # 1 mistake: r1c1\n")
	text(solvePath+"?set=r1c1=1", `{"givens":"`+puzzle+`","uncertain":["r9c9"]}`).want(t, 200, " # solved: check r9c9; 1 mistake: r1c1\n")
	text(solvePath+"?set=r1c1=1,r1c3=1&format=csv", puzzle).wantHeader(t, api.MistakesHeader, "2")

	step := do(s.raw(hintPath, puzzle)).firstPuzzle(t).Hint.Steps[0]
	text(hintPath, puzzle).wantHeader(t, api.TechniquesHeader, step.Technique)
	text(hintPath+"?reasons", puzzle+"\n"+puzzle).want(t, 200, "# puzzle 2\nWrite ", "\n  "+step.Text+" ("+step.Technique+")\n")
}

func TestBadParametersAreRefusedBeforeReading(t *testing.T) {
	s := start(t, Config{})
	photo := testFile("no-grid.jpg") // reading it would give 422
	for _, query := range []string{"format=xyz", "page=-1", "page=0", "page=abc", "all=maybe", "picture=gif", "set=r1c1", "set=a1=5"} {
		name, _, _ := strings.Cut(query, "=")
		for _, mediaType := range []string{job.JSONType, job.TextType, job.PNGType} {
			do(accepting(mediaType, s.raw(solvePath+"?"+query, photo))).want(t, 400, `"bad_puzzle"`, "the parameter "+name)
		}
	}
	do(s.raw(solvePath+"?format=&page=&set=&picture=", puzzle)).want(t, 200, solution)
	s.described(t, s.raw(solvePath+"?set=r10c1=5", puzzle)).want(t, 400, "the grid ends at r9c9")
	s.described(t, s.raw(solvePath+"?set=r1c1=5", puzzle+"\n"+puzzle)).want(t, 400, "one puzzle only")
}

func TestAWrongPathOrMethodIsAJSONError(t *testing.T) {
	s := start(t, Config{})
	for _, path := range []string{"/api/v1/solv", "/nothing", "/assets/nothing.js"} {
		r := do(s.get(path))
		r.want(t, 404, `{"file":"","puzzles":[],"error":{"code":"not_found"`)
		r.wantHeader(t, "Content-Type", job.JSONType)
	}
	r := do(s.get(solvePath))
	r.want(t, 405, `"code":"method_not_allowed"`, "takes only POST")
	r.wantHeader(t, "Content-Type", job.JSONType)
	r.wantHeader(t, "Allow", "POST")
}

func TestNudgeAndRate(t *testing.T) {
	s := start(t, Config{})
	p := s.described(t, s.raw(hintPath+"?nudge&rate=true", puzzle)).firstPuzzle(t)
	if p.Hint.Kind != "nudge" || p.Hint.Digit != 0 || p.Hint.Steps != nil || p.Rating < 1 || p.Hardest == "" {
		t.Errorf("got the hint %+v, rated %v for %q", p.Hint, p.Rating, p.Hardest)
	}
	do(accepting(job.TextType, s.raw(solvePath+"?rate", puzzle))).want(t, 200, "# rating ")
	do(s.raw(hintPath+"?nudge&all", puzzle)).want(t, 400, "use one of them")
}

func TestAnUnknownParameterIsNamed(t *testing.T) {
	s := start(t, Config{})
	for _, request := range []*http.Request{s.raw("/api/v1/hint?nudg=true", puzzle), s.form("/api/v1/hint", "p.txt", puzzle, "nudg", "true")} {
		s.described(t, request).want(t, 400, `"bad_puzzle"`, "nudg")
	}
}
