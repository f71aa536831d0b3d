package web

import (
	"encoding/base64"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/image/draw"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/solver"
)

// visitAll plays some visits on a screen.
func visitAll(t *testing.T, size screen, sets ...map[string]func(tab)) {
	t.Helper()
	t.Parallel()
	browser, s := openBrowser(t), start(t, Config{Workers: 1})
	for _, visits := range sets {
		for name, visit := range visits {
			t.Run(name, func(t *testing.T) { visit(openTab(browser, t, s, size)) })
		}
	}
}

func TestSweepBrowserOnADesktop(t *testing.T) {
	visitAll(t, desktop, everydayVisits, keepingVisits, mishaps)
}
func TestBrowser(t *testing.T) { visitAll(t, phone, everydayVisits) }

var everydayVisits = map[string]func(tab){
	"upload":       uploadsAPhoto,
	"large photo":  shrinksALargePhoto,
	"paste text":   pastesText,
	"paste, drop":  pastesAndDropsPictures,
	"type":         typesAPuzzle,
	"correct":      correctsADigit,
	"unsure":       confirmsDoubts,
	"hint":         playsToTheEnd,
	"check":        checksWork,
	"corners":      dragsCorners,
	"error":        meetsAnError,
	"share":        sharesAPuzzle,
	"no scripting": usesThePlainForm,
}

func cell(c solver.Cell) string { return fmt.Sprintf("[data-cell=%v]", c) }

func onPhoto(c solver.Cell) string { return fmt.Sprintf("[data-at=%v]", c) }

func (b tab) untilCloseUp() {
	b.Helper()
	b.until("$('#close-up').checkVisibility() && $('#close-up use').getBBox().width > 0")
}

// enterADigit switches to Check, and types the right digit into the first blank cell of newspaper.jpg.
func (b tab) enterADigit() solver.Cell {
	b.Helper()
	givens, solved := labels("newspaper")
	c := solver.Cell(strings.Index(givens.String(), "."))
	b.choose(game.Check)
	b.untilText("h1", "Nothing to check yet")
	b.click(cell(c))
	b.press(digitText(solved[c]))
	b.untilText("h1", "All correct so far")
	return c
}

func (b tab) untilSolved(picture string) {
	b.Helper()
	_, solved := labels(picture)
	b.untilText("#as-text", inRows(solved))
	b.until("$('h1').textContent === 'Solved' && $('#marks text.ink-answer, #photo > img')")
	b.wantShown(solved.String())
}

func uploadsAPhoto(b tab) {
	b.look("start")
	b.upload(images + "newspaper.jpg")
	b.untilSolved("newspaper")
	b.look("solved")
}

func shrinksALargePhoto(b tab) {
	small := must(jpeg.Decode(strings.NewReader(testFile("newspaper.jpg"))))
	large := image.NewRGBA(image.Rectangle{Max: small.Bounds().Size().Mul(3)})
	draw.NearestNeighbor.Scale(large, large.Rect, small, small.Bounds(), draw.Src, nil)
	file := must(os.Create(filepath.Join(b.TempDir(), "large.jpg")))
	defer file.Close()
	if err := jpeg.Encode(file, large, &jpeg.Options{Quality: 100}); err != nil {
		b.Fatal(err)
	}
	evaluate[bool](b, `{
		const send = XMLHttpRequest.prototype.send;
		XMLHttpRequest.prototype.send = function (form) { window.sent ??= form.get('image')?.size; send.call(this, form); };
		return true;
	}`)
	b.upload(file.Name())
	b.untilSolved("newspaper")
	if sent, size := evaluate[int64](b, "sent"), must(file.Stat()).Size(); sent > size/2 {
		b.Errorf("sent %d of the file's %d bytes", sent, size)
	}
}

func (b tab) paste(text string) {
	b.Helper()
	evaluate[bool](b, `{
		const clipboardData = new DataTransfer();
		clipboardData.setData('text/plain', %v);
		return document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
	}`, text)
}

func pastesText(b tab) {
	b.choose(game.Solve)
	b.paste(inRows(must(solver.Parse(puzzle))))
	b.untilText("h1", "Solved")
	b.wantShown(solution)
	b.look("typed")
	b.paste(puzzle[:40] + strings.Repeat(".", 41))
	b.untilText("h1", "More than one solution")
	b.look("ambiguous")
}

func pastesAndDropsPictures(b tab) {
	b.choose(game.Solve)
	const deliver = `{
		const transfer = new DataTransfer();
		transfer.items.add(new File([Uint8Array.from(atob(%v), c => c.charCodeAt())], 'picture'));
		return document.body.dispatchEvent(%v === 'paste'
			? new ClipboardEvent('paste', { clipboardData: transfer, bubbles: true })
			: new DragEvent('drop', { dataTransfer: transfer, bubbles: true }));
	}`
	evaluate[bool](b, deliver, base64.StdEncoding.EncodeToString([]byte(testFile("dark-app.png"))), "paste")
	b.untilSolved("dark-app")
	b.look("screenshot")
	evaluate[bool](b, deliver, base64.StdEncoding.EncodeToString([]byte(testFile("newspaper.jpg"))), "drop")
	b.untilSolved("newspaper")
}

func typesAPuzzle(b tab) {
	b.click(cell(0))
	b.do(chromedp.KeyEvent("9"+kb.Backspace+puzzle[:9]), chromedp.KeyEvent(kb.ArrowDown+kb.ArrowUp+"x"))
	b.press(puzzle[9:10])
	b.do(chromedp.KeyEvent(puzzle[10:]))
	b.wantShown(puzzle)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.untilText("h1", "Solved")
	b.wantShown(solution)
}

func correctsADigit(b tab) {
	givens, solved := labels("newspaper")
	clue := solver.Cell(strings.IndexAny(givens.String(), "123456789"))
	b.upload(images + "newspaper.jpg")
	b.untilSolved("newspaper")

	b.click(cell(clue))
	b.untilText("#inspector", english.Capital(wording.Place(classic.Cell(int(clue)))))
	b.untilCloseUp()
	repeated := strings.Trim(givens.String()[clue+1:clue.Row()*9+9], ".")[:1]
	b.press(repeated)
	b.untilText("h1", "No solution")
	b.until("$(%v).matches('.clash.selected')", cell(clue))
	b.until("$(%v).textContent === %v && $(%v)", onPhoto(clue)+" .typed", repeated, onPhoto(clue)+" .ink-paper ~ .ink-wrong")
	b.look("clash")

	b.do(chromedp.KeyEvent(digitText(givens[clue])))
	b.untilText("h1", "Solved")
	b.wantShown(solved.String())
}

func confirmsDoubts(b tab) {
	b.open("/?unsure=1&doubts=r1c2+r5c4+r9c1&clues=" + puzzle)
	b.untilText("h1", "Please check 3 cells")
	b.click("#review")
	b.untilText("#inspector", "Row 1, column 2")
	b.look("unsure")
	b.doubleTap("#inspector [value=confirm]")
	b.untilText("h1", "Please check 2 cells")
	b.untilText("#inspector", "Row 5, column 4")
	b.press(puzzle[39:40]) // the digit that is there already
	b.untilText("h1", "Please check 1 cell")
	b.click("[value=confirm-all]")
	b.untilText("h1", "Solved")
}

func playsToTheEnd(b tab) {
	sample := b.server.puzzlesIn(b.T, string(must(files.ReadFile("assets/sample.jpg"))), 1)[0]
	grid, solved := slices.Clone(sample.Read), sample.Solution
	b.choose(game.Hint)
	b.do(chromedp.Reload()) // the choice is remembered
	b.click("[value=sample]")
	b.untilText("h1", "Where to look")
	b.until("$('#marks .ink-marker') && !$('.grid .next, #marks path.ink-answer')")
	b.look("hint")
	b.doubleTap("[name=turn][value=digit]")
	b.untilText("h1", "Write ")
	b.wantShown(grid.String())

	target := solver.Cell(evaluate[int](b, "$$('.grid .cell').indexOf($('.grid .next'))"))
	b.untilText("h1", fmt.Sprintf("Write %d in row\u00a0%d", solved[target], target/9+1))
	b.doubleTap("[value=fill]")
	b.until("$(%v).matches('.entry') && $('h1').textContent === 'Where to look'", cell(target))
	b.until("$(%v).textContent === %v", onPhoto(target)+" .typed", digitText(solved[target]))
	grid[target] = solved[target]
	b.wantShown(grid.String())

	b.choose(game.Check)
	b.untilText("h1", "All correct so far")
	for c, digit := range grid {
		if digit == 0 {
			b.click(cell(solver.Cell(c)))
			b.do(chromedp.KeyEvent(digitText(solved[c])))
		}
		if c == len(grid)/2 {
			b.look("playing")
		}
	}
	b.untilText("h1", "Finished, and all correct")
	b.until("$$('#marks .typed').length === %v && $('#marks .ink-green')", strings.Count(sample.Read.String(), "."))
	b.look("finished")
}

func checksWork(b tab) {
	_, solved := labels("pencil")
	written := must(solver.Parse(strings.Join(strings.Fields(testFile("pencil.txt")), "")))
	var wrong solver.Cell
	for written[wrong] == 0 || written[wrong] == solved[wrong] {
		wrong++
	}
	b.choose(game.Check)
	b.upload(images + "pencil.jpg")
	b.untilText("h1", "1 mistake to fix")
	b.wantShown(written.String())
	b.click(cell(wrong) + ".mistake")
	b.look("check")

	b.doubleTap("#inspector [value=reveal]")
	b.until("$('h1').textContent === 'All correct so far' && $(%v).matches('.entry:focus-within')", cell(wrong))
	written[wrong] = solved[wrong]
	b.wantShown(written.String())
	b.click("#undo")

	b.choose(game.Solve)
	b.untilText("h1", "Solved, with 1 mistake")
	b.look("mistake")
	b.choose(game.Check)
	b.untilText("h1", "1 mistake to fix")
	b.click(cell(wrong))
	b.press(digitText(solved[wrong]))
	b.untilText("h1", "All correct so far")
	b.wantShown(written.String())
}

func dragsCorners(b tab) {
	b.upload(images + "no-grid.jpg")
	b.untilText("h1", "Where is the puzzle?")
	b.untilText("#verdict", "No Sudoku found")
	b.look("no-grid")
	b.click("#read-frame")
	b.untilText("#frame-problem", "That area could not be read")
	b.click("#cancel-frame")
	b.untilText("h1", "Stuck on a Sudoku?")

	corners := b.server.puzzlesIn(b.T, testFile("newspaper.jpg"), 1)[0].Corners
	width := must(jpeg.DecodeConfig(strings.NewReader(testFile("newspaper.jpg")))).Width
	b.upload(images + "newspaper.jpg")
	b.untilSolved("newspaper")
	entry := b.enterADigit()
	b.click("#mark-corners")
	b.click("#cancel-frame")
	b.until("$('#view') && $(%v).matches('.entry')", cell(entry))

	b.click("#mark-corners")
	for i, corner := range corners {
		handle := fmt.Sprintf(".handle:nth-of-type(%d)", i+1)
		left := "parseFloat($(%v).style.left) - 100 * %v / %v"
		b.until("Math.abs("+left+") < 0.5", handle, corner[0], width)
		x, y := b.centre(handle)
		b.notePress(fmt.Sprintf("$(%q)", handle))
		b.do(chromedp.DragAndDropXY(x, y, x+3, y))
		b.until(left+" > 0.5", handle, corner[0], width)
	}
	b.look("corners")
	b.click("#read-frame")
	b.until("$('#view') && $('h1').textContent === 'All correct so far' && $(%v).matches('.entry')", cell(entry))
}

func meetsAnError(b tab) {
	b.click(cell(0))
	b.do(chromedp.KeyEvent("53"))
	b.click("#paste summary")
	b.click("#text")
	b.do(chromedp.KeyEvent(puzzle[1:]))
	b.click("#paste button")
	b.untilText("#problem", "80 cells")
	b.until("$('#text').value === %v", puzzle[1:])
	b.look("error")

	cut := filepath.Join(b.TempDir(), "cut.jpg")
	if err := os.WriteFile(cut, []byte(testFile("newspaper.jpg")[:2000]), 0o600); err != nil {
		b.Fatal(err)
	}
	b.upload(cut)
	b.untilText("#problem", "cut off")
	b.wantShown("53" + strings.Repeat(".", 79))

	b.upload(images + "newspaper.jpg")
	b.untilSolved("newspaper")
	b.until("!$('#problem').textContent")
}

func (b tab) download() {
	b.Helper()
	b.saved("[value=download]", "sudoku.jpg", "\xff\xd9")
}

// saved presses a button that saves a file, and returns its path once it has its ending.
func (b tab) saved(button, name, ending string) string {
	b.Helper()
	folder := b.TempDir()
	must(chromedp.CallBrowser(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: folder, BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	}))
	b.click(button)
	eventually(b.T, name+" is saved", func() bool {
		data, _ := os.ReadFile(filepath.Join(folder, name))
		return strings.HasSuffix(string(data), ending)
	})
	return filepath.Join(folder, name)
}

func sharesAPuzzle(b tab) {
	b.upload(images + "newspaper.jpg")
	b.untilSolved("newspaper")
	b.download()

	if text := b.copied("#copy-text"); text != evaluate[string](b, "$('#as-text').textContent") {
		b.Errorf("copied %q", text)
	}
	solved, link := b.shown(), b.copied("#link")
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(link))
	b.until("$$('.tools a').length === 4")
	b.wantShown(solved)
	b.click("#open-text")
	b.until("$('#as-text').checkVisibility()")

	// These lead away from the page, so only where they would lead is checked.
	b.run("addEventListener('click', event => { window.followed = event.target.closest('a')?.href; event.preventDefault(); })")
	b.click(".tool")
	b.until("followed.startsWith('https://')")
	b.click("#api")
	b.until("followed.endsWith('/openapi.yaml')")
}

func usesThePlainForm(b tab) {
	must(chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}))
	b.do(chromedp.Reload())
	b.upload(images + "newspaper.jpg")
	b.look("plain")
	b.click("#upload")
	b.untilSolved("newspaper")
	b.until("$('#photo > img').naturalWidth > 0")
	b.look("plain-solved")

	// A digit that is typed while switching to Check is the player's.
	givens, solved := labels("newspaper")
	blank := solver.Cell(strings.Index(givens.String(), "."))
	b.choose(game.Check)
	b.click(cell(blank))
	b.do(chromedp.KeyEvent(digitText(solved[blank]%9 + 1)))
	b.click("#update")
	b.untilText("h1", "1 mistake to fix")
	b.click("#reveal-one")
	b.untilText("h1", "All correct so far")

	// To type the hint's digit and have it filled in too gives no other away.
	b.open("/?mode=hint&clues=" + puzzle)
	b.click(nextStage)
	b.until("$('.grid .next')")
	next := solver.Cell(evaluate[int](b, "$$('.grid .cell').indexOf($('.grid .next'))"))
	b.click(cell(next))
	b.do(chromedp.KeyEvent(solution[next : next+1]))
	b.click("[value=fill]")
	b.until("$('h1').textContent === 'Where to look' && $$('.grid .entry').length === 1")

	b.open("/")
	b.upload(images + "two-puzzles.jpg")
	b.click("#upload")
	b.click(".choice + .choice")
	b.until("location.search.includes('clues=') && $('h1').textContent === 'Where to look'")

	b.open("/?mode=hint&clues=" + steppedPuzzle)
	b.click("[value=notes]")
	b.untilText("[value=notes]", "Tidy")
	b.click("[name=turn][value='1']")
	b.until("$('.kicker').textContent.startsWith('Step 1 of') && $('.grid i') && " + pictureAndSentenceInSight)
	b.look("plain-step")
}
