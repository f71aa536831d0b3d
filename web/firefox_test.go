package web

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/net/websocket"

	"github.com/sudokuscan/sudokuscan/solver"
)

func TestFirefoxKeepsAGame(t *testing.T) {
	f := openFirefox(t, start(t, Config{}))
	givens, solved := labels("newspaper")
	blank := solver.Cell(strings.Index(givens.String(), "."))
	right := int(solved[blank])
	wrong := strconv.Itoa(right%9 + 1)
	inGrid, onPhoto := fmt.Sprintf("[data-cell=%v]", blank), fmt.Sprintf("#marks [data-at=%v]", blank)

	f.upload(images + "newspaper.jpg")
	f.untilSolved(solved)
	f.untilPhotoShows()
	f.until("$(%v).textContent === %v", onPhoto, strconv.Itoa(right))

	untilJudged := func() {
		t.Helper()
		f.until("$(%v).value === %v", inGrid+".entry.mistake input", wrong)
		f.until("$(%v).textContent === %v && $(%v)", onPhoto, wrong, onPhoto+" .ink-wrong")
	}
	f.click("[name=mode][value=check] + span")
	f.until("$(%v)", inGrid+".secret")
	f.click(inGrid)
	f.press(wrong)
	untilJudged()

	f.call("browsingContext.reload", bidiObject{"context": f.tab, "wait": "complete"})
	f.untilPhotoShows()
	untilJudged()

	f.click(inGrid)
	f.click("#undo")
	f.until("$(%v).value === '' && !$(%v)", inGrid+" input", onPhoto)
}

func TestSweepFirefoxSendsALargePhoto(t *testing.T) {
	_, solved := labels("newspaper")
	for _, c := range []struct {
		name      string
		resists   bool
		sentWidth int
	}{
		{"shrunk", false, 2400},
		{"whole when the canvas is scrambled", true, 4000},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := openFirefox(t, start(t, Config{}), fmt.Sprintf(`"privacy.resistFingerprinting", %t`, c.resists))
			f.upload(heavyPhoto(t))
			f.untilSolved(solved)
			// The server tells the page the size of the picture that it got.
			f.until("$('#paper').width.baseVal.value === %v", c.sentWidth)
		})
	}
}

// heavyPhoto returns the path of a large photo. The script sends its copy only if that is
// the smaller file, so the photo must outweigh a scrambled copy, which takes about 1.4 MB.
func heavyPhoto(t *testing.T) string {
	t.Helper()
	photo := twelveMegapixels("newspaper.jpg", 100)
	if len(photo) < 2<<20 {
		t.Fatalf("a photo of %d bytes is too small to be replaced by a scrambled copy", len(photo))
	}
	path := filepath.Join(t.TempDir(), "large.jpg")
	if err := os.WriteFile(path, photo, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// quietFirefox holds the preferences that keep Firefox from making connections of its own.
var quietFirefox = []string{
	`"app.normandy.enabled", false`,
	`"app.update.disabledForTesting", true`,
	`"browser.newtabpage.enabled", false`,
	`"browser.region.network.url", ""`,
	`"browser.safebrowsing.update.enabled", false`,
	`"datareporting.healthreport.uploadEnabled", false`,
	`"datareporting.policy.dataSubmissionEnabled", false`,
	`"datareporting.usage.uploadEnabled", false`,
	`"dom.push.connection.enabled", false`,
	`"extensions.getAddons.cache.enabled", false`,
	`"extensions.systemAddon.update.enabled", false`,
	`"extensions.update.enabled", false`,
	`"media.gmp-manager.updateEnabled", false`,
	`"network.captive-portal-service.enabled", false`,
	`"network.connectivity-service.enabled", false`,
	`"network.dns.disabled", true`, // for whatever a later release adds; the test server has no name
	`"network.trr.mode", 5`,
	`"services.settings.server", "data:,#remote-settings-dummy/v1"`,
}

// bidiOrigin is the origin that the WebSocket names, and that Firefox is told to let in.
const bidiOrigin = "http://127.0.0.1"

// launchFirefox starts a headless Firefox with a fresh profile, and returns the address of its WebDriver BiDi server.
func launchFirefox(t *testing.T, preferences []string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("browser tests are not short")
	}
	path, err := exec.LookPath("firefox-esr")
	if err != nil {
		t.Skip("no firefox-esr on PATH")
	}
	profile := t.TempDir()
	var settings []byte
	for _, preference := range append(preferences, quietFirefox...) {
		settings = fmt.Appendf(settings, "user_pref(%s);\n", preference)
	}
	if err := os.WriteFile(filepath.Join(profile, "user.js"), settings, 0o600); err != nil {
		t.Fatal(err)
	}

	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	command := exec.CommandContext(ctx, path, "--headless", "--no-remote", "--profile", profile,
		"--remote-debugging-port=0", "--remote-allow-origins="+bidiOrigin, "about:blank")
	// Without the second, a release of Firefox ignores services.settings.server.
	command.Env = append(os.Environ(), "HOME="+profile, "MOZ_REMOTE_SETTINGS_DEVTOOLS=1")
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that its children end with it
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	t.Cleanup(func() {
		stop()
		_ = command.Wait() // it reports the signal
	})
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}

	var address struct {
		Host string `json:"ws_host"`
		Port int    `json:"ws_port"`
	}
	eventually(t, "Firefox listens", func() bool {
		data, err := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		return err == nil && json.Unmarshal(data, &address) == nil
	})
	return fmt.Sprintf("ws://%s:%d/session", address.Host, address.Port)
}

// A firefox is one user's visit in a Firefox of its own. It waits for states of
// the page and never for a time, and it fails its test on any console error.
type firefox struct {
	*testing.T
	socket *websocket.Conn
	tab    string
}

type bidiObject = map[string]any

// A bidiResult has those fields of all commands' results that the tests use.
type bidiResult struct {
	Context string
	Result  struct { // of a script, unless it threw
		Value    any
		SharedID string // of an element
	}
}

func openFirefox(t *testing.T, s testServer, preferences ...string) firefox {
	t.Helper()
	f := firefox{T: t, socket: must(websocket.Dial(launchFirefox(t, preferences), "", bidiOrigin))}
	t.Cleanup(func() { _ = f.socket.Close() })
	f.call("session.new", bidiObject{"capabilities": bidiObject{}})
	f.tab = f.call("browsingContext.create", bidiObject{"type": "tab"}).Context
	f.call("session.subscribe", bidiObject{"events": []string{"log.entryAdded"}, "contexts": []string{f.tab}})
	f.call("browsingContext.navigate", bidiObject{"context": f.tab, "url": s.url, "wait": "complete"})
	f.until("true")
	return f
}

// call sends a command and waits for its result. Only one is under way at a time, so all can have the same id.
func (f firefox) call(method string, params bidiObject) bidiResult {
	f.Helper()
	_ = f.socket.SetDeadline(time.Now().Add(patience))
	if err := websocket.JSON.Send(f.socket, bidiObject{"id": 1, "method": method, "params": params}); err != nil {
		f.Fatalf("%s: %v", method, err)
	}
	for {
		var reply struct {
			Type, Message string
			Result        bidiResult
			Params        struct{ Level, Text string } // of a console message
		}
		switch err := websocket.JSON.Receive(f.socket, &reply); {
		case err != nil:
			f.Fatalf("%s: %v", method, err)
		case reply.Type == "success":
			return reply.Result
		case reply.Type == "error":
			f.Fatalf("%s: %s", method, reply.Message)
		case reply.Params.Level == "error":
			f.Fatalf("console: %s", reply.Params.Text)
		}
	}
}

func (f firefox) evaluate(expression string) bidiResult {
	f.Helper()
	return f.call("script.evaluate", bidiObject{"expression": expression, "target": bidiObject{"context": f.tab}, "awaitPromise": true})
}

// until waits for a condition to hold on a page that has finished its work. A condition that throws does not hold.
func (f firefox) until(format string, values ...any) {
	f.Helper()
	condition := script("!$('#app').ariaBusy && !!("+format+")", values...)
	eventually(f.T, condition, func() bool {
		if problem := f.evaluate(script("$$('#problem, #frame-problem, #storage').map(e => e.textContent).join('')")).Result.Value; problem != "" {
			f.Fatalf("the page says: %v", problem)
		}
		return f.evaluate(condition).Result.Value == true
	})
}

func (f firefox) untilSolved(solution solver.Grid) {
	f.Helper()
	f.until("$$('.grid .cell').map(c => c.querySelector('span').textContent || c.firstChild.value).join('') === %v", solution.String())
}

func (f firefox) untilPhotoShows() {
	f.Helper()
	f.until("$('#view').checkVisibility() && await Object.assign(new Image(), { src: $('#paper').href.baseVal }).decode().then(() => true)")
}

// element scrolls to an element and returns a reference to it.
func (f firefox) element(selector string) bidiObject {
	f.Helper()
	found := f.evaluate(script("{ await document.fonts.ready; const e = $(%v); e.scrollIntoView({ block: 'nearest' }); return e; }", selector))
	if found.Result.SharedID == "" {
		f.Fatalf("the page has no %s", selector)
	}
	return bidiObject{"sharedId": found.Result.SharedID}
}

func (f firefox) upload(path string) {
	f.Helper()
	f.call("input.setFiles", bidiObject{"context": f.tab, "element": f.element("#file"), "files": []string{must(filepath.Abs(path))}})
}

func (f firefox) click(selector string) {
	f.Helper()
	f.perform("pointer",
		bidiObject{"type": "pointerMove", "x": 0, "y": 0, "origin": bidiObject{"type": "element", "element": f.element(selector)}},
		bidiObject{"type": "pointerDown", "button": 0}, bidiObject{"type": "pointerUp", "button": 0})
}

func (f firefox) press(key string) {
	f.Helper()
	f.perform("key", bidiObject{"type": "keyDown", "value": key}, bidiObject{"type": "keyUp", "value": key})
}

func (f firefox) perform(device string, actions ...bidiObject) {
	f.Helper()
	f.call("input.performActions", bidiObject{"context": f.tab, "actions": []bidiObject{{"type": device, "id": device, "actions": actions}}})
}
