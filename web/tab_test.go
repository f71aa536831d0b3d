package web

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/sudokuscan/sudokuscan/internal/game"
)

// openBrowser starts a headless Chromium that makes no connections of its own.
func openBrowser(t *testing.T, more ...chromedp.ExecAllocatorOption) context.Context {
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
	allocator, closeAllocator := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), append(options, more...)...)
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

var (
	phone   = screen{"phone", 360, 640, []chromedp.EmulateViewportOption{chromedp.EmulateMobile, chromedp.EmulateTouch}}
	desktop = screen{"desktop", 1280, 800, nil}
)

// A tab is one user's visit, with cookies of its own. It waits for states of
// the page and never for a time, and it fails its test on any console error.
type tab struct {
	*testing.T
	ctx    context.Context
	server testServer
	screen screen
	held   *atomic.Bool // the server's replies are held back

	mayFail *atomic.Value // a path whose requests are meant to fail

	clock *float64 // of the last tap, in seconds
}

func openTab(browser context.Context, t *testing.T, s testServer, size screen) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	b := tab{T: t, ctx: ctx, server: s, screen: size, held: new(atomic.Bool), mayFail: new(atomic.Value), clock: new(float64)}
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if path, ok := b.mayFail.Load().(string); ok && err == nil && strings.Contains(m.URL, path) {
				continue
			}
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
	b.until("true")
	return b
}

func (b tab) expectFailures(path string) { b.mayFail.Store(path) }

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

// A code is JavaScript that goes into a script as it is.
type code string

// script fills each %v of some JavaScript with a value, and gives it $ and $$.
func script(format string, values ...any) string {
	for i, value := range values {
		if _, isCode := value.(code); !isCode {
			values[i] = string(must(json.Marshal(value)))
		}
	}
	return inPage(fmt.Sprintf(format, values...))
}

func inPage(code string) string {
	return "(async ($, $$) => " + code + ")(s => document.querySelector(s), s => [...document.querySelectorAll(s)])"
}

func evaluate[T any](b tab, format string, values ...any) T {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, chromedp.Evaluate[T](script(format, values...), chromedp.EvalAwaitPromise))
	if err != nil {
		b.Fatalf("%s: %v", format, err)
	}
	return result
}

// until waits for a condition to hold on a page that has finished its work.
func (b tab) until(format string, values ...any) {
	b.Helper()
	b.meanwhile("document.readyState === 'complete' && !$('#app').ariaBusy && ("+format+")", values...)
}

// meanwhile is until for a page that may be waiting for the server.
func (b tab) meanwhile(format string, values ...any) {
	b.Helper()
	condition := script("!!("+format+")", values...)
	defer func() {
		if b.Failed() {
			b.Log("the page says:", evaluate[string](b, "$('#problem').innerText + $('#verdict .words').innerText"))
		}
	}()
	eventually(b.T, condition, func() bool {
		ctx, cancel := context.WithTimeout(b.ctx, patience)
		defer cancel()
		holds, _ := chromedp.Run(ctx, chromedp.Evaluate[bool](condition, chromedp.EvalAwaitPromise)) // it fails while a page loads
		return holds
	})
}

// run runs statements in the page.
func (b tab) run(statements string) {
	b.Helper()
	if _, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](inPage("{ "+statements+"; return true; }"), chromedp.EvalAwaitPromise)); err != nil {
		b.Fatalf("%s: %v", statements, err)
	}
}

func (b tab) untilText(selector, phrase string) {
	b.Helper()
	b.until("$(%v).textContent.includes(%v)", selector, phrase)
}

// centre scrolls to an element and returns its place on the screen.
func (b tab) centre(selector string) (x, y float64) {
	b.Helper()
	if !b.held.Load() {
		b.until("true")
	}
	b.meanwhile("$(%v)?.checkVisibility()", selector)
	point := evaluate[[2]float64](b, `{
		await document.fonts.ready;
		const element = $(%v);
		(element.querySelector(':scope > [name=cell]') ?? element).scrollIntoView({ block: 'nearest', inline: 'nearest' });
		window.scrolledByHand?.();
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`, selector)
	return point[0], point[1]
}

// click presses what lies on top at an element's middle: with a finger on a phone, and else with the mouse.
func (b tab) click(selector string) {
	b.Helper()
	x, y := b.centre(selector)
	b.tap(x, y, time.Second)
}

// tap carries a time of its own, so long after the last, which a busy machine cannot stretch.
func (b tab) tap(x, y float64, after time.Duration) {
	b.Helper()
	b.notePress(fmt.Sprintf("document.elementFromPoint(%v, %v)", x, y))
	if after >= time.Second { // Chromium stops answering after a tap that is dated before its page was loaded
		*b.clock = max(*b.clock, float64(time.Now().Unix()))
	}
	*b.clock += after.Seconds()
	at := input.TimeSinceEpoch(*b.clock)
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if b.screen.name == phone.name {
		touch := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}, Timestamp: at}
		must(chromedp.Call(ctx, input.DispatchTouchEvent, touch))
		touch.Type, touch.TouchPoints = input.DispatchTouchEventTypeTouchEnd, []*input.TouchPoint{}
		must(chromedp.Call(ctx, input.DispatchTouchEvent, touch))
		return
	}
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		must(chromedp.Call(ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1, Timestamp: at}))
	}
}

// doubleTap presses one place twice, with the page's answer to the first press in between.
func (b tab) doubleTap(selector string) {
	b.Helper()
	x, y := b.centre(selector)
	for _, after := range []time.Duration{time.Second, 150 * time.Millisecond} {
		b.tap(x, y, after)
		b.until("true")
	}
}

// press presses a key of the keypad.
func (b tab) press(key string) {
	b.Helper()
	b.click(".pad [data-key='" + strings.ReplaceAll(key, ".", "0") + "']")
}

// slowly does some steps while the server's replies are held back, as on a very slow network.
func (b tab) slowly(steps func()) {
	b.Helper()
	b.until("true")
	defer b.server.occupy(b.T)()
	b.held.Store(true)
	defer b.held.Store(false)
	steps()
}

// offline does some steps while every request fails.
func (b tab) offline(steps func()) {
	b.Helper()
	b.until("true")
	b.run(`window.online = [XMLHttpRequest.prototype.send, fetch];
		XMLHttpRequest.prototype.send = function () { this.dispatchEvent(new ProgressEvent('error')); };
		window.fetch = () => Promise.reject(new TypeError('Failed to fetch'))`)
	steps()
	b.run("[XMLHttpRequest.prototype.send, window.fetch] = window.online")
}

// copied presses a button that copies, as on a phone over plain HTTP, where only the older way to copy exists.
func (b tab) copied(button string) string {
	b.Helper()
	b.run(`Object.defineProperty(navigator, 'clipboard', { configurable: true });
		window.copied = undefined;
		addEventListener('copy', ({ target }) => { window.copied = target.value; })`)
	b.click(button)
	b.meanwhile("window.copied")
	return evaluate[string](b, "window.copied")
}

// travel goes back or forward in the history. The page may be gone before it
// can reply, so it is for the caller to check where the tab has arrived.
func (b tab) travel(steps int) {
	_, _ = chromedp.Run(b.ctx, chromedp.Evaluate[bool](fmt.Sprintf("history.go(%d), true", steps)))
}

func (b tab) open(path string) {
	b.Helper()
	b.do(chromedp.Navigate(b.server.url + path))
	b.until("true")
}

func (b tab) choose(m game.Mode) {
	b.Helper()
	b.click(fmt.Sprintf("[name=mode][value=%s] + span", m))
}

func (b tab) upload(path string) {
	b.Helper()
	b.chooseFile("file", path)
}

// chooseFile stands in for the system's dialog, which is out of a test's reach.
func (b tab) chooseFile(id, path string) {
	b.Helper()
	b.notePress("$('#" + id + "')")
	b.do(chromedp.SetUploadFiles(chromedp.ID(id), []string{must(filepath.Abs(path))}))
}

// shown returns the digits that the grid shows, answers over what is written.
func (b tab) shown() string {
	b.Helper()
	return evaluate[string](b, "$$('.grid .cell').map(c => c.querySelector('span').textContent || c.firstChild.value || '.').join('')")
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
	if past := evaluate[[]string](b, `$$('main *').filter(e => e.getBoundingClientRect().right > %v && !e.closest('#picker, #doubts, .handle, svg *, .window *')).map(e => e.outerHTML.slice(0, 60))`, b.screen.width); len(past) > 0 {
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
		shot := chromedp.FullScreenshot(100)
		if evaluate[bool](b, "!!$('.grid .selected, .teaching, #editor:not([hidden]), #live[open]')") { // where the keypad or a step's picture sticks depends on what is in view
			shot = chromedp.CaptureScreenshot()
		}
		if err := os.WriteFile(name, must(chromedp.Run(b.ctx, shot)), 0o600); err != nil {
			b.Fatal(err)
		}
	}
}
