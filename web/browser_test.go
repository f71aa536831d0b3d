package web

import (
	"encoding/base64"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/image/draw"

	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/solver"
)

func TestBrowser(t *testing.T) {
	browser, s := openBrowser(t), start(t, Config{Workers: 1})
	for _, size := range screens {
		for name, visit := range map[string]func(tab){
			"upload":         uploadsAPhoto,
			"large photo":    shrinksALargePhoto,
			"paste text":     pastesText,
			"paste, drop":    pastesAndDropsPictures,
			"type":           typesAPuzzle,
			"correct":        correctsADigit,
			"unsure":         confirmsDoubts,
			"hint":           asksForHints,
			"change of mind": asksForAHintMidway,
			"check":          checksWork,
			"pick":           picksAPuzzle,
			"corners":        dragsCorners,
			"error":          meetsAnError,
			"share":          sharesAPuzzle,
			"no scripting":   usesThePlainForm,
		} {
			t.Run(size.name+"/"+name, func(t *testing.T) { visit(openTab(browser, t, s, size)) })
		}
	}
}

func cell(c solver.Cell) string { return fmt.Sprintf("[data-cell=%v]", c) }

func (b tab) untilSolved(picture string) {
	b.Helper()
	_, solved := labels(picture)
	b.untilText("#as-text", notation.Grid.Text(solved))
	b.until("$('h1').textContent === 'Solved' && $('#photo > img').naturalWidth > 0")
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
		XMLHttpRequest.prototype.send = function (form) { window.sent = form.get('image').size; send.call(this, form); };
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
	b.paste(notation.Grid.Text(must(solver.Parse(puzzle))))
	b.untilText("h1", "Solved")
	b.wantShown(solution)
	b.look("typed")
	b.do(chromedp.Reload())
	b.wantShown(solution)
	b.paste(puzzle[:40] + strings.Repeat(".", 41))
	b.untilText("h1", "More than one solution")
	b.look("ambiguous")
}

func pastesAndDropsPictures(b tab) {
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
	b.click(".pad [value='" + puzzle[9:10] + "']")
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
	first := evaluate[string](b, "$('#photo > img').src")

	b.click(cell(clue))
	b.untilText("#inspector", sentenceCase(placeOf(pageRules.Cell(int(clue)))))
	b.until("$('canvas').checkVisibility() && new Set($('canvas').getContext('2d').getImageData(0, 0, 96, 96).data).size > 30")
	repeated := strings.Trim(givens.String()[clue+1:clue.Row()*9+9], ".")[:1]
	b.click(".pad [value='" + repeated + "']")
	b.untilText("h1", "No solution")
	b.until("$(%v).matches('.clash.selected') && $('#photo > img').src !== %v", cell(clue), first)
	b.look("clash")

	b.click(cell(clue))
	b.do(chromedp.KeyEvent(digitText(givens[clue])))
	b.untilText("h1", "Solved")
	b.wantShown(solved.String())
}

func confirmsDoubts(b tab) {
	b.do(chromedp.Navigate(b.server.url + "/?unsure=1&doubts=r1c2+r5c4&clues=" + puzzle))
	b.untilText("h1", "Please check 2 cells")
	b.click("#review")
	b.untilText("#inspector", "Row 1, column 2")
	b.look("unsure")
	b.click("[value=confirm]")
	b.untilText("h1", "Please check 1 cell")
	b.untilText("#inspector", "Row 5, column 4")
	b.click("[value=confirm]")
	b.untilText("h1", "Solved")
}

func asksForHints(b tab) {
	sample := b.server.puzzlesIn(b.T, string(must(files.ReadFile("assets/sample.jpg"))), 1)[0]
	givens, solved := sample.Read, sample.Solution
	b.choose(report.Hint)
	b.do(chromedp.Reload()) // the choice is remembered
	b.click("[value=sample]")
	b.untilText("h1", "Write ")
	b.wantShown(givens.String())
	b.look("hint")

	target := evaluate[int](b, "$$('.grid .cell').indexOf($('.grid .next'))")
	b.untilText("h1", fmt.Sprintf("Write %d in row\u00a0%d", solved[target], target/9+1))
	b.click("[value=fill]")
	b.until("$(%v).matches('.entry') && $('.grid .next')", cell(solver.Cell(target)))
	givens[target] = solved[target]
	b.wantShown(givens.String())
}

func asksForAHintMidway(b tab) {
	free := b.server.occupy(b.T)
	b.upload(images + "newspaper.jpg")
	eventually(b.T, "the upload waits", func() bool { return b.server.queue.waiting.Load() > 0 })
	evaluate[bool](b, "($('[name=mode][value=hint]').click(), true)")
	b.look("progress")
	free()
	b.untilText("h1", "Write ")
}

func checksWork(b tab) {
	_, solved := labels("pencil")
	written := must(solver.Parse(strings.Join(strings.Fields(testFile("pencil.txt")), "")))
	var wrong solver.Cell
	for written[wrong] == 0 || written[wrong] == solved[wrong] {
		wrong++
	}
	b.choose(report.Check)
	b.upload(images + "pencil.jpg")
	b.untilText("h1", "1 mistake to fix")
	b.wantShown(written.String())
	b.click(cell(wrong) + ".mistake")
	b.look("check")

	b.click("#inspector [value=reveal]")
	b.untilText(cell(wrong), digitText(solved[wrong]))
	written[wrong] = solved[wrong]
	b.wantShown(written.String())

	b.choose(report.Solve)
	b.untilText("h1", "Solved, with 1 mistake")
	b.look("mistake")
	b.choose(report.Check)
	b.untilText("h1", "1 mistake to fix")
	b.click(".pad [value='" + digitText(solved[wrong]) + "']")
	b.untilText("h1", "All correct so far")
	b.wantShown(written.String())
}

func picksAPuzzle(b tab) {
	b.upload(images + "two-puzzles.jpg")
	b.until("$$('#picker a').length === 2")
	first := b.shown()
	b.click("[data-pick='1']")
	b.until("$('[aria-current=true]').dataset.pick === '1' && $('h1').textContent === 'Solved' && $('#photo > img')")
	if b.shown() == first {
		b.Error("the second puzzle shows the first one's digits")
	}
	b.look("pick")
}

func dragsCorners(b tab) {
	b.upload(images + "no-grid.jpg")
	b.untilText("#verdict", "No grid found")
	b.until("$('#frame .handle').style.left")
	b.look("no-grid")

	corners := b.server.puzzlesIn(b.T, testFile("newspaper.jpg"), 1)[0].Corners
	b.upload(images + "newspaper.jpg")
	b.click("[value=frame]")
	b.untilText("h1", "Where is the puzzle?")
	for i, corner := range corners {
		handle := fmt.Sprintf(".handle:nth-of-type(%d)", i+1)
		b.centre("#frame")
		x, y := b.centre(handle)
		to := evaluate[[2]float64](b, `{
			const box = $('#frame').getBoundingClientRect(), scale = box.width / $('#frame').dataset.width;
			return [box.x + %v * scale, box.y + %v * scale];
		}`, corner[0], corner[1])
		b.do(chromedp.DragAndDropXY(x, y, to[0], to[1]))
		b.until("Math.abs(parseFloat($(%v).style.left) - 100 * %v / $('#frame').dataset.width) < 1", handle, corner[0])
	}
	b.look("corners")
	b.click("#read-frame")
	b.untilSolved("newspaper")
}

func meetsAnError(b tab) {
	b.click(cell(0))
	b.do(chromedp.KeyEvent("53"))
	b.click("#paste summary")
	b.do(chromedp.SendKeys(chromedp.ID("text"), puzzle[1:]))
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
}

func sharesAPuzzle(b tab) {
	b.upload(images + "newspaper.jpg")
	b.untilSolved("newspaper")
	folder := b.TempDir()
	must(chromedp.CallBrowser(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: folder, BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	}))
	b.click("[value=download]")
	eventually(b.T, "the picture is saved", func() bool {
		data, _ := os.ReadFile(filepath.Join(folder, "sudoku.jpg"))
		return strings.HasSuffix(string(data), "\xff\xd9")
	})

	// As on a phone over plain HTTP, where only the older way to copy exists.
	evaluate[bool](b, `{
		Object.defineProperty(navigator, 'clipboard', {});
		addEventListener('copy', ({ target }) => { window.copied = target.value; });
		return true;
	}`)
	b.click("#copy-text")
	b.until("window.copied === $('#as-text').textContent")
	b.click("#link")
	b.until("copied.startsWith('http')")
	solved := b.shown()
	b.do(chromedp.Navigate(evaluate[string](b, "copied")))
	b.until("$$('.tools a').length === 3")
	b.wantShown(solved)
}

func usesThePlainForm(b tab) {
	must(chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}))
	b.do(chromedp.Reload())
	b.upload(images + "newspaper.jpg")
	b.look("plain")
	b.click("#upload")
	b.untilSolved("newspaper")
	b.look("plain-solved")

	givens, solved := labels("newspaper")
	b.choose(report.Check)
	b.click("#update")
	b.untilText("h1", "Nothing to check yet")
	blank := solver.Cell(strings.Index(givens.String(), "."))
	b.click(cell(blank))
	b.do(chromedp.KeyEvent(digitText(solved[blank]%9+1) + kb.Enter))
	b.untilText("h1", "1 mistake to fix")
}
