package web

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/jpeg"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/web/internal/live"
	"github.com/sudokuscan/sudokuscan/web/internal/page"
)

// A clip is what a phone's camera sees of a made puzzle, as JPEG files.
type clip struct {
	synth.Game
	frames []string
}

func film(recipe synth.Recipe, frames int) clip {
	recipe.CellSize, recipe.Margin = 56, 1.5
	page := new(synth.Maker).Make(1, recipe)
	c := clip{Game: page.Games[0]}
	for frame := range page.Film(1, synth.Filming{Size: image.Pt(480, 640), Frames: frames, Sway: 0.3, Spin: 0.5, Wear: 0.2}) {
		c.frames = append(c.frames, jpegOf(frame))
	}
	return c
}

func jpegOf(frame image.Image) string {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, frame, &jpeg.Options{Quality: 85}) // a buffer takes anything
	return file.String()
}

func darkFrame(width, height int) string {
	return jpegOf(image.NewGray(image.Rect(0, 0, width, height)))
}

func (s testServer) frame(view, file string) *http.Request {
	return s.raw(live.Path+"?view=my-own"+view, file)
}

// keepViewing takes the room of one live view, until the function that it returns is called.
func (s testServer) keepViewing(t *testing.T, name string) (stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	do(s.frame(name, darkFrame(64, 64))).want(t, 200)
	var sending sync.WaitGroup
	sending.Go(func() {
		for ; ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
			do(s.frame(name, darkFrame(64, 64)))
		}
	})
	return func() {
		cancel()
		sending.Wait()
	}
}

type frameReply struct {
	Mesh   [][2]float64
	Tip    string
	Answer *liveAnswer
	Keep   struct{ Frame string }
}

type liveAnswer page.Summary

// play posts each frame of a clip under its number, and returns the last reply.
func (s testServer) play(t *testing.T, c clip, m game.Mode) (last frameReply) {
	t.Helper()
	for i, file := range c.frames {
		r := s.described(t, s.frame(fmt.Sprintf("mine&mode=%s&frame=%d", m, i), file))
		r.want(t, 200)
		last = frameReply{}
		if err := json.Unmarshal([]byte(r.body), &last); err != nil {
			t.Fatal(err)
		}
	}
	if last.Answer == nil {
		t.Fatalf("in %s the clip ends with the tip %q", m, last.Tip)
	}
	return last
}

func (a *liveAnswer) cellsWith(style string) (cells []int) {
	for _, mark := range a.Marks {
		if slices.Contains(mark.Styles, style) {
			cells = append(cells, mark.Cell)
		}
	}
	return cells
}

func TestLiveViewSolves(t *testing.T) {
	t.Parallel()
	s, c := start(t, Config{}), film(synth.Recipe{}, 6)
	seen := s.play(t, c, game.Solve)
	shown := slices.Clone(c.Givens)
	for _, mark := range seen.Answer.Marks {
		shown[mark.Cell] = mark.Answer[0] - '0'
	}
	if !slices.Equal(shown, c.Solution) || seen.Answer.Headline != "Solved" || len(seen.Mesh) != 100 || seen.Keep.Frame == "" {
		t.Errorf("got %v in %+v, want %v", shown, seen, c.Solution)
	}
	do(s.get("/metrics")).want(t, 200, `live_frames_total{outcome="tracked"}`, `live_frames_total{outcome="read"}`)

	r := s.described(t, s.frame("mine", darkFrame(480, 640)))
	if r.want(t, 200, `"tip":"light"`, `"keep":`); strings.Contains(r.body, `"answer"`) {
		t.Errorf("the answer outlasts the grid: %s", r.body)
	}
	if r := do(s.frame("yours", darkFrame(480, 640))); strings.TrimSpace(r.body) != `{"tip":"light"}` {
		t.Errorf("another view gets %s", r.body)
	}
}

func TestAGuessedNameDoesNotReachAnotherPersonsView(t *testing.T) {
	t.Parallel()
	s, c := start(t, Config{}), film(synth.Recipe{}, 6)
	s.play(t, c, game.Solve)
	guess := s.frame("mine", darkFrame(480, 640))
	guess.Header.Set("X-Forwarded-For", "192.0.2.7")
	if do(guess).want(t, 200); s.views.Count() != 2 {
		t.Errorf("there are %d views, want one for each client", s.views.Count())
	}
}

func TestLiveHintAndCheckKeepTheSolutionSecret(t *testing.T) {
	t.Parallel()
	for m, c := range map[game.Mode]struct {
		clip
		headline, style string
	}{
		game.Hint:  {film(synth.Recipe{}, 6), "Where to look", "reason"},
		game.Check: {film(synth.Recipe{Medium: synth.LightScreen, Entries: 0.2, Mistake: true}, 6), "1 mistake to fix", "mistake"},
	} {
		s := start(t, Config{})
		s.play(t, c.clip, game.Solve) // so the view has the solution at hand
		answer := s.play(t, c.clip, m).Answer
		if !strings.HasPrefix(answer.Headline, c.headline) || answer.cellsWith(c.style) == nil {
			t.Errorf("in %s: %+v", m, answer)
		}
		for _, mark := range answer.Marks {
			if mark.Answer != "" || slices.Contains(mark.Styles, "next") {
				t.Errorf("in %s: %+v", m, mark)
			}
		}
	}
}

func TestLiveViewRefusesBadFrames(t *testing.T) {
	s, good := start(t, Config{}), darkFrame(64, 64)
	s.described(t, s.raw(live.Path+"?view=a", good)).want(t, 400, "random name")
	s.described(t, s.frame(strings.Repeat("v", 65), good)).want(t, 400, "random name")
	s.described(t, s.frame("v", "")).want(t, 415, "must be a JPEG")
	s.described(t, s.frame("v", testFile("dark-app.png"))).want(t, 415, "must be a JPEG")
	s.described(t, s.frame("v", good+strings.Repeat(" ", 512<<10))).want(t, 413, "512 KiB")
	s.described(t, s.frame("v", declaring(good, 1281, 64))).want(t, 413, "1280 pixels a side, not 1281×64")
	s.described(t, s.frame("v", film(synth.Recipe{}, 1).frames[0][:2000])).want(t, 400, "cut off")
	for _, side := range []int{1, 9, 1280} {
		s.described(t, s.frame("v", darkFrame(side, 1))).want(t, 200)
	}
	eventually(t, "no frame holds memory", func() bool { return s.runner.Memory.Transfers.Lent()+s.runner.Memory.Pixels.Lent() == 0 })
}

func TestLiveViewsAreBounded(t *testing.T) {
	t.Parallel()
	s, file := start(t, Config{LiveViews: 1, Workers: 1}), darkFrame(64, 64)
	stop := s.keepViewing(t, "first")
	r := s.described(t, s.frame("second", file))
	r.want(t, 429, "all the live views")
	r.wantHeader(t, "Retry-After", "1")
	do(s.get("/metrics")).want(t, 200, "sudokuscan_live_views 1", `live_frames_total{outcome="refused"} 1`)
	do(s.form(solvePath, "a.jpg", testFile("newspaper.jpg"))).want(t, 200, `"solved"`)

	stop()
	eventually(t, "the silent view is forgotten", func() bool { return s.views.Count() == 0 })
	defer s.occupy(t)() // and a view does not wait for uploads
	do(s.frame("second", file)).want(t, 200)
}

func TestLiveViewsAreOnlyForTrustedPages(t *testing.T) {
	s := start(t, Config{CORSOrigins: friend})
	for _, c := range []struct {
		origin, site string // an older browser sends no site
		status       int
	}{
		{s.url, "same-origin", 200},
		{s.url, "", 200},
		{friend, "cross-site", 200},
		{"https://stranger.example", "cross-site", 403},
		{"https://stranger.example", "", 403},
		{"null", "", 403},
	} {
		request := s.frame("v", darkFrame(64, 64))
		request.Header.Set("Origin", c.origin)
		request.Header.Set("Sec-Fetch-Site", c.site)
		if r := s.described(t, request); r.status != c.status {
			t.Errorf("%+v: got %d %s", c, r.status, r.body)
		}
	}
}
