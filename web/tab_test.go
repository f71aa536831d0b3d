package web

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/sudokuscan/sudokuscan/internal/report"
)

// openBrowser starts a headless Chromium that makes no connections of its own.
func openBrowser(t *testing.T) context.Context {
	t.Helper()
	if testing.Short() {
		t.Skip("browser tests are not short")
	}
	var path string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path == "" {
			path, _ = exec.LookPath(name)
		}
	}
	if path == "" {
		t.Skip("no chromium on PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, closeAllocator := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(closeAllocator)
	browser, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

type screen struct {
	name          string
	width, height int64
	options       []chromedp.EmulateViewportOption
}

var screens = []screen{
	{"phone", 360, 740, []chromedp.EmulateViewportOption{chromedp.EmulateMobile, chromedp.EmulateTouch}},
	{"desktop", 1280, 800, nil},
}

// A tab is one user's visit, with cookies of its own. It waits for states of
// the page and never for a time, and it fails its test on any console error.
type tab struct {
	*testing.T
	ctx    context.Context
	server testServer
	screen screen
}

func openTab(browser context.Context, t *testing.T, s testServer, size screen) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	b := tab{T: t, ctx: ctx, server: s, screen: size}
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err == nil && (m.Type == chromedp.ConsoleError || m.IsException()) {
				t.Errorf("console: %v (%s)", m, m.URL)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-done
	})
	b.do(chromedp.EmulateViewport(size.width, size.height, size.options...), chromedp.Navigate(s.url))
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

// script fills each %v of some JavaScript with a value, and gives it $ and $$.
func script(format string, values ...any) string {
	for i, value := range values {
		values[i] = string(must(json.Marshal(value)))
	}
	return "(async ($, $$) => " + fmt.Sprintf(format, values...) +
		")(s => document.querySelector(s), s => [...document.querySelectorAll(s)])"
}

func evaluate[T any](b tab, format string, values ...any) T {
	b.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script(format, values...), chromedp.EvalAwaitPromise))
	if err != nil {
		b.Fatalf("%s: %v", format, err)
	}
	return result
}

// until waits for a condition to hold on a page that has finished its work.
func (b tab) until(format string, values ...any) {
	b.Helper()
	condition := script("document.readyState === 'complete' && !$('#app').ariaBusy && !!("+format+")", values...)
	defer func() {
		if b.Failed() {
			b.Log("the page says:", evaluate[string](b, "$('#problem').innerText + $('#verdict').innerText"))
		}
	}()
	eventually(b.T, fmt.Sprintf(format, values...), func() bool {
		holds, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](condition, chromedp.EvalAwaitPromise)) // it fails while a page loads
		return holds
	})
}

func (b tab) untilText(selector, phrase string) {
	b.Helper()
	b.until("$(%v).textContent.includes(%v)", selector, phrase)
}

// centre scrolls to an element and returns its place on the screen.
func (b tab) centre(selector string) (x, y float64) {
	b.Helper()
	b.until("$(%v)?.checkVisibility()", selector)
	point := evaluate[[2]float64](b, `{
		await document.fonts.ready;
		const element = $(%v);
		element.scrollIntoView({ block: 'nearest' });
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`, selector)
	return point[0], point[1]
}

func (b tab) click(selector string) {
	b.Helper()
	b.do(chromedp.MouseClickXY(b.centre(selector)))
}

func (b tab) choose(m report.Mode) {
	b.Helper()
	b.click(fmt.Sprintf("[name=mode][value=%s] + span", m))
}

func (b tab) upload(path string) {
	b.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.ID("file"), []string{must(filepath.Abs(path))}))
}

// shown returns the 81 digits that the grid shows, answers over what is written.
func (b tab) shown() string {
	b.Helper()
	return evaluate[string](b, "$$('.grid .cell').map(c => c.textContent || c.firstChild.value || '.').join('')")
}

func (b tab) wantShown(want string) {
	b.Helper()
	if got := b.shown(); got != want {
		b.Errorf("the grid shows\n%s, want\n%s", got, want)
	}
}

// look checks that a state fits the screen. With $SUDOKUSCAN_SCREENSHOTS set to
// a folder, it also saves the state there in both themes.
func (b tab) look(state string) {
	b.Helper()
	if past := evaluate[[]string](b, `$$('main *').filter(e => e.getBoundingClientRect().right > %v && !e.closest('#picker, .handle')).map(e => e.outerHTML.slice(0, 60))`, b.screen.width); len(past) > 0 {
		b.Errorf("%s: wider than the screen: %q", state, past)
	}
	folder := os.Getenv("SUDOKUSCAN_SCREENSHOTS")
	if folder == "" {
		return
	}
	for _, theme := range []string{"dark", "light"} {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}
		must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
		name := filepath.Join(folder, strings.Join([]string{b.screen.name, theme, state}, "-")+".png")
		if err := os.WriteFile(name, must(chromedp.Run(b.ctx, chromedp.FullScreenshot(100))), 0o600); err != nil {
			b.Fatal(err)
		}
	}
}
