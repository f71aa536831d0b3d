package web

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
	"github.com/sudokuscan/sudokuscan/web/internal/live"
)

// plainHost is a name for the test's server that, like an address on the Wi-Fi, is no secure context.
const plainHost = "sudokuscan.test"

func TestBrowserCamera(t *testing.T) {
	t.Parallel()
	c := film(synth.Recipe{}, 20)
	backwards := slices.Clone(c.frames)
	slices.Reverse(backwards) // so the clip loops without a jump
	file := filepath.Join(t.TempDir(), "clip.mjpeg")
	if err := os.WriteFile(file, []byte(strings.Join(slices.Concat(c.frames, backwards), "")), 0o600); err != nil {
		t.Fatal(err)
	}
	browser := openBrowser(t,
		chromedp.Flag("use-fake-device-for-media-stream", true), chromedp.Flag("use-file-for-fake-video-capture", file),
		chromedp.Flag("host-resolver-rules", "MAP "+plainHost+" 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	for name, visit := range map[string]func(viewer){
		"solve":      solvesInView,
		"hint":       getsALiveHint,
		"keep":       keepsTheBestFrame,
		"refusal":    refusesTheCamera,
		"restart":    outlastsARestart,
		"full":       waitsForRoom,
		"hidden":     hidesTheView,
		"no grid":    looksAtNothing,
		"plain HTTP": comesOverPlainHTTP,
		"hung":       waitsForAHungServer,
		"muted":      losesTheCamera,
		"Samurai":    pointsAtASamurai,
	} {
		t.Run(name, func(t *testing.T) {
			v := viewer{openTab(browser, t, start(t, Config{Workers: 1, LiveViews: 1}), phone), c}
			v.permit(cdpbrowser.PermissionSettingGranted)
			visit(v)
		})
	}
}

// A viewer has a phone whose camera shows a clip.
type viewer struct {
	tab
	clip clip
}

func (v viewer) permit(setting cdpbrowser.PermissionSetting) {
	must(chromedp.CallBrowser(v.ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
		Permission: &cdpbrowser.PermissionDescriptor{Name: "camera"}, Setting: setting, BrowserContextID: chromedp.FromContext(v.ctx).BrowserContextID,
	}))
}

func (v viewer) untilSaid(phrase string) {
	v.Helper()
	v.untilText("#live [role=status]", phrase)
}

func (v viewer) untilAnswerSticks() {
	v.Helper()
	answers := ""
	for c, digit := range v.clip.Givens {
		if digit == 0 {
			answers += digitText(v.clip.Solution[c])
		}
	}
	v.until("$('#live [role=status]').textContent.includes('Solved') && $$('#live text.ink-answer').map(a => a.textContent).join('') === %v", answers)
}

// stop does something to a running view, and checks that the camera and the traffic end.
func (v viewer) stop(action func()) {
	v.Helper()
	v.run("window.stream = $('#live video').srcObject")
	v.until("stream.active")
	action()
	v.until("!stream.active && !$('#live text.ink-answer')")
	eventually(v.T, "no more frames come", func() bool { return v.server.views.Count() == 0 })
}

func (v viewer) coverLens() {
	v.run(`const draw = CanvasRenderingContext2D.prototype.drawImage;
		CanvasRenderingContext2D.prototype.drawImage = function (source, ...rest) {
			if (source instanceof HTMLVideoElement) this.fillRect(...rest);
			else draw.call(this, source, ...rest);
		}`)
}

func solvesInView(v viewer) {
	v.until("!$('#live-open').hidden && $('#live-note').hidden")
	v.look("live-start")
	v.click("#live-open")
	v.untilAnswerSticks()
	v.until("$('#live-outline').points.length === 4")
	v.look("live-solved")

	const place = "$('#live text.ink-answer').parentNode.getAttribute('transform')"
	before := evaluate[string](v.tab, place)
	v.until(place+" !== %v", before)

	v.do(chromedp.EmulateViewport(v.screen.height, v.screen.width, v.screen.options...))
	v.screen.width = v.screen.height
	v.untilAnswerSticks()
	v.look("live-turned")
	v.stop(func() { v.click("#live-close") })
}

func getsALiveHint(v viewer) {
	v.choose(game.Hint)
	v.run(`new MutationObserver(() => { window.spoilt ||= !!$('#live text.ink-answer'); }).observe($('#live'), { childList: true, subtree: true })`)
	v.click("#live-open")
	v.untilSaid("Where to look")
	v.until("$('#live .ink-marker')")
	v.look("live-hint")
	v.click("[name=live-mode][value=check] + span")
	v.untilSaid("Nothing to check yet")
	v.until("!$('#live .ink-marker') && window.spoilt === false")
	v.click("[name=live-mode][value=hint] + span")
	v.untilSaid("Where to look")

	v.click("[name=live-mode][value=solve] + span")
	v.untilAnswerSticks()
	if evaluate[bool](v.tab, "($('[name=live-mode][value=hint]').click(), !!$('#live text.ink-answer'))") {
		v.Error("the solution stays after Hint is chosen")
	}
	v.click("#live-keep")
	v.until("$('h1').textContent.startsWith('Where to look') && " + noAnswers)
}

func keepsTheBestFrame(v viewer) {
	v.click("#live-open")
	v.untilAnswerSticks()
	v.stop(func() { v.click("#live-keep") })
	v.until("$('h1').textContent === 'Solved' && $('#marks text.ink-answer')")
	v.wantShown(v.clip.Solution.String())
	v.look("live-kept")
	v.download()
	link := v.copied("#link")

	v.do(chromedp.Reload())
	v.choose(game.Check)
	blank := slices.Index(v.clip.Givens, 0)
	v.click(cell(solver.Cell(blank)))
	v.untilCloseUp()
	v.press(digitText(v.clip.Solution[blank]))
	v.untilText("h1", "All correct so far")

	v.do(chromedp.Navigate("about:blank"), chromedp.Navigate(link))
	v.untilText("h1", "Solved")
	v.wantShown(v.clip.Solution.String())
}

func refusesTheCamera(v viewer) {
	v.permit(cdpbrowser.PermissionSettingDenied)
	v.click("#live-open")
	v.untilSaid("The camera is not allowed")
	v.until("$('#live-keep').disabled")
	v.look("live-refused")
	v.permit(cdpbrowser.PermissionSettingGranted)
	v.click("#live-resume")
	v.untilAnswerSticks()
}

func outlastsARestart(v viewer) {
	v.expectFailures(live.Path)
	v.click("#live-open")
	v.untilAnswerSticks()
	v.server.stop()
	v.untilSaid("Reconnecting")
	v.until("!$('#live text.ink-answer') && !$('#live-keep').disabled")
	v.look("live-reconnecting")
	v.server = startAt(v.T, strings.TrimPrefix(v.server.url, "http://"), Config{Workers: 1})
	v.untilAnswerSticks()
}

func waitsForRoom(v viewer) {
	v.expectFailures(live.Path)
	stop := v.server.keepViewing(v.T, "other")
	v.click("#live-open")
	v.untilSaid("all the live views")
	v.look("live-full")
	stop()
	v.untilAnswerSticks()
}

func hidesTheView(v viewer) {
	setHidden := func(hidden bool) {
		evaluate[bool](v.tab, "Object.defineProperty(document, 'hidden', { value: %v, configurable: true }).dispatchEvent(new Event('visibilitychange'))", hidden)
	}
	v.click("#live-open")
	v.untilAnswerSticks()
	v.stop(func() { setHidden(true) })
	setHidden(false)
	v.untilAnswerSticks()
}

func looksAtNothing(v viewer) {
	v.holdTheMinute()
	v.click("#live-open")
	v.untilAnswerSticks()
	v.coverLens()
	v.untilSaid("Find more light")
	v.until("!$('#live text.ink-answer') && !$('#live-outline').points.length && $('#live-keep').disabled")
	v.stop(func() { v.run("endMinute()") })
	v.untilSaid("No grid was seen for a minute")
	v.look("live-paused")
}

func comesOverPlainHTTP(v viewer) {
	v.server.url = strings.Replace(v.server.url, "127.0.0.1", plainHost, 1)
	v.open("/")
	v.until("$('#live-note').checkVisibility() && $('#live-open').hidden && $('label.camera').checkVisibility()")
	v.look("live-plain-http")
	v.chooseFile("camera", images+"newspaper.jpg")
	v.untilSolved("newspaper")
}

// holdTheMinute lets a test end the view's minute of patience with endMinute().
func (v viewer) holdTheMinute() {
	v.run("const set = setTimeout; window.setTimeout = (act, time, ...rest) => (time === 60_000 ? void (window.endMinute = act) : set(act, time, ...rest))")
}

func waitsForAHungServer(v viewer) {
	v.holdTheMinute()
	v.click("#live-open")
	v.untilAnswerSticks()
	v.run("window.fetch = () => new Promise(resolve => { window.reply = resolve; })")
	v.until("$('#live-status').textContent === 'Waiting for the server' && !$('#live text.ink-answer')")
	v.run(`window.fetch = async () => Response.json({ message: 'Bad gateway' }, { status: 502 }); reply(fetch())`)
	v.untilSaid("Reconnecting")
	v.run("endMinute()")
	v.untilSaid("The server did not answer for a minute")
}

func losesTheCamera(v viewer) {
	v.click("#live-open")
	v.untilAnswerSticks()
	v.run("Object.defineProperty(MediaStreamTrack.prototype, 'muted', { get: () => window.isMuted }); window.isMuted = true")
	v.until("$('#live-status').textContent === 'The camera is interrupted' && !$('#live text.ink-answer')")
	v.run("window.isMuted = false")
	v.untilAnswerSticks()
}

func pointsAtASamurai(v viewer) {
	evaluate[bool](v.tab, `{
		const shown = await createImageBitmap(new Blob([Uint8Array.from(atob(%v), c => c.charCodeAt())]));
		const draw = CanvasRenderingContext2D.prototype.drawImage;
		CanvasRenderingContext2D.prototype.drawImage = function (source, x, y, ...size) {
			if (source instanceof HTMLVideoElement) draw.call(this, shown, x, y, Math.min(...size), Math.min(...size));
		};
		return true;
	}`, must(job.EncodePicture(samurai(), job.JPEGType)).Body)
	v.click("#live-open")
	v.until("$$('#live text.ink-answer').length > 200")
}
