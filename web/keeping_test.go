package web

import (
	"fmt"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/solver"
)

func TestBrowserKeepsWork(t *testing.T) { visitAll(t, phone, keepingVisits) }

var keepingVisits = map[string]func(tab){
	"reload":          reloadsAndGoesBack,
	"draft":           reloadsADraft,
	"pdf":             picksFromAPDF,
	"undo":            undoesAndMindsClues,
	"copied text":     pastesCopiedText,
	"list":            reopensAndDeletesGames,
	"two tabs":        playsInTwoTabs,
	"storage refused": playsWithoutStorage,
	"storage full":    playsOnAFullDevice,
	"storage short":   givesUpPicturesFirst,
	"storage closed":  outlastsAClosedConnection,
	"many games":      keepsHundreds,
	"export":          exportsAndImports,
	"link again":      opensALinkAgain,
	"other corners":   marksAnotherPuzzle,
}

// untilKept waits for a picture's game, with the entry that enterADigit made.
func (b tab) untilKept(entry solver.Cell) {
	b.Helper()
	b.until("$('h1').textContent === 'All correct so far' && $(%v).matches('.entry') && $(%v)", cell(entry), onPhoto(entry)+" .typed")
	b.click(cell(entry))
	b.untilCloseUp()
}

func reloadsAndGoesBack(b tab) {
	b.upload(images + "newspaper.jpg")
	entry := b.enterADigit()
	b.do(chromedp.Reload())
	b.untilKept(entry)

	b.paste(puzzle)
	b.until("$('h1').textContent === 'Nothing to check yet' && !$('#view')")
	b.choose(game.Solve)
	b.untilText("h1", "Solved")
	b.travel(-1)
	b.untilKept(entry) // and in Check, as it was left
	b.travel(1)
	b.untilText("h1", "Solved")
	b.wantShown(solution)

	b.travel(-1)
	b.untilKept(entry)
	b.do(chromedp.Navigate("about:blank"))
	b.travel(-1)
	b.untilKept(entry)
	b.click("#undo")
	b.untilText("h1", "Nothing to check yet")
}

func reloadsADraft(b tab) {
	for _, key := range []string{"5", "4", "erase", "3", "0", "7"} {
		b.press(key)
	}
	typed := "53.7" + strings.Repeat(".", 77)
	b.wantShown(typed)
	b.look("draft")
	b.click(cell(0))
	b.press("6")
	b.press("erase")
	b.wantShown("." + typed[1:])
	b.click(cell(0))
	b.press("5")
	b.do(chromedp.Reload())
	b.until("true")
	b.wantShown(typed)
	b.upload(images + "newspaper.jpg")
	b.untilSolved("newspaper")
	b.travel(-1)
	b.until("$('.fresh')")
	b.wantShown(typed)
}

// writePDF puts each test picture on a page, as a scanner does. Poppler rebuilds the missing index.
func writePDF(t *testing.T, pictures ...string) string {
	t.Helper()
	var kids, pages strings.Builder
	for i, name := range pictures {
		data, first := testFile(name), 3+3*i
		size := must(jpeg.DecodeConfig(strings.NewReader(data)))
		drawing := fmt.Sprintf("%d 0 0 %d 0 0 cm /Photo Do", size.Width, size.Height)
		fmt.Fprintf(&kids, "%d 0 R ", first)
		fmt.Fprintf(&pages, "%d 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 %d %d]/Contents %d 0 R/Resources<</XObject<</Photo %d 0 R>>>>>> endobj\n",
			first, size.Width, size.Height, first+1, first+2)
		fmt.Fprintf(&pages, "%d 0 obj <</Length %d>> stream\n%s\nendstream endobj\n", first+1, len(drawing), drawing)
		fmt.Fprintf(&pages, "%d 0 obj <</Subtype/Image/Width %d/Height %d/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode/Length %d>> stream\n%s\nendstream endobj\n",
			first+2, size.Width, size.Height, len(data), data)
	}
	path := filepath.Join(t.TempDir(), "book.pdf")
	if err := os.WriteFile(path, fmt.Appendf(nil, "%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Kids[%s]/Count %d>> endobj\n%strailer <</Root 1 0 R>>\n%%%%EOF\n",
		&kids, len(pictures), &pages), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func picksFromAPDF(b tab) {
	b.upload(writePDF(b.T, "two-puzzles.jpg", "newspaper.jpg"))
	b.untilText("#picker", "3 puzzles found")
	b.run(`const send = XMLHttpRequest.prototype.send;
		XMLHttpRequest.prototype.send = function (form) { window.readAgain ||= form.get('do') === 'take'; send.call(this, form); }`)
	first := evaluate[string](b, "$('#view').getAttribute('viewBox')")
	b.click("[data-pick='1']")
	b.until("$('#view').getAttribute('viewBox') !== %v && $('#view').viewBox.baseVal.width < 0.6 * $('#paper').width.baseVal.value", first)
	b.look("pick")

	b.click("[data-pick='2']")
	b.untilSolved("newspaper")
	entry := b.enterADigit()
	for _, pick := range []string{"2", "0", "2"} {
		b.click("[data-pick='" + pick + "']")
	}
	b.untilKept(entry)
	b.until("window.readAgain === false")

	b.do(chromedp.Reload())
	b.untilKept(entry)
	b.untilText("#picker [aria-current=true]", "Puzzle 3, page 2")
	b.until("$('#picker [aria-current=true]').getBoundingClientRect().right <= innerWidth")
	shown := evaluate[string](b, "$('#paper').getAttribute('href').slice(-200)")
	b.click("#mark-corners")
	b.until("$('#frame img').src.endsWith(%v)", shown)
	b.click("#read-frame")
	b.untilKept(entry)
}

func undoesAndMindsClues(b tab) {
	b.open("/?mode=check&clues=" + puzzle)
	clue := solver.Cell(1)
	b.click(cell(clue))
	b.press("4")
	b.untilText("#notice", "That is a clue")
	b.wantShown(puzzle)
	b.look("guarded")

	b.click("#unlock")
	b.press("erase")
	b.until("!$(%v).matches('.clue')", cell(clue))
	b.press(puzzle[1:2])
	b.until("$(%v).matches(':is(.clue, .entry):focus-within') && !$('.grid .mistake')", cell(clue))

	b.click("#undo")
	b.wantShown(".." + puzzle[2:])
	b.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	b.wantShown(puzzle)
	b.click("#redo")
	b.wantShown(".." + puzzle[2:])

	b.open("/?mode=check&unsure=1&doubts=r1c1&clues=" + puzzle)
	b.click(cell(0))
	b.press("4")
	b.until("$('h1').textContent === '1 mistake to fix' && $(%v).matches('.entry')", cell(0))
}

func pastesCopiedText(b tab) {
	b.open("/?mode=check&entries=4" + strings.Repeat("0", 80) + "&clues=" + puzzle)
	text := b.copied("#copy-text")
	b.click(".restart")
	b.until("$('.fresh')")
	b.paste(text)
	b.until("$(%v).matches('.entry') && $$('.grid .clue').length === %v", cell(0), 81-strings.Count(puzzle, "."))

	b.open("/?mode=solve&unsure=1&doubts=r1c2&clues=" + puzzle)
	b.choose(game.Solve)
	text = b.copied("#copy-text")
	b.click(".restart")
	b.until("$('.fresh')")
	b.paste(text)
	b.untilText("h1", "Please check 1 cell")
}

func reopensAndDeletesGames(b tab) {
	b.upload(images + "newspaper.jpg")
	entry := b.enterADigit()
	b.paste(puzzle)
	b.untilText("h1", "Nothing to check yet")
	b.open("/")
	b.until("$$('#games li').length === 2")
	b.untilText("#games", "may clear them")
	b.doubleTap("#games .delete")
	b.until("$$('#games li').length === 2")
	b.look("games")
	b.click("#games .delete")
	b.until("$$('#games li').length === 1")
	b.click("#games .open")
	b.untilKept(entry)

	// An older history entry of the same game must not undo what was played since.
	b.click("#undo")
	b.untilText("h1", "Nothing to check yet")
	b.travel(-3)
	b.until("history.state.game.hasPicture && $('#view') && !$('.grid .entry') && $('#redo').ariaDisabled === 'false'")

	// A game from a later version of the page is left alone.
	b.run(`const database = await new Promise(resolve => { indexedDB.open('sudokuscan').onsuccess = ({ target }) => resolve(target.result); });
		await new Promise(resolve => { database.transaction('games', 'readwrite').objectStore('games').put({ version: 3, id: 'x' }, 'x').transaction.oncomplete = resolve; })`)
	b.open("/")
	b.until("$$('#games li').length === 1")
}

func playsInTwoTabs(b tab) {
	b.open("/?mode=check&clues=" + puzzle)
	b.click(cell(0))
	b.press(solution[:1])
	b.untilText("h1", "All correct so far")

	other := b
	ctx, closeOther := chromedp.NewContext(b.ctx) // in the same profile
	defer closeOther()
	other.ctx = ctx
	if err := chromedp.Do(ctx); err != nil {
		b.Fatal(err)
	}
	other.open("/")
	other.click("#games .open")
	other.untilText("h1", "All correct so far")
	other.click(cell(2))
	other.press(solution[2:3])
	other.untilText("#verdict", fmt.Sprint(strings.Count(puzzle, ".")-2, " cells to go"))

	b.run("dispatchEvent(new Event('focus'))")
	b.until("$(%v).matches('.entry')", cell(2))
}

func playsWithoutStorage(b tab) {
	must(chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }",
	}))
	b.open("/")
	b.upload(images + "newspaper.jpg")
	entry := b.enterADigit()
	b.untilKept(entry)
	b.untilText("#storage", "does not let the page keep games")
	b.look("no-storage")
	b.do(chromedp.Reload())
	b.until("$(%v).matches('.entry')", cell(entry))
}

func playsOnAFullDevice(b tab) {
	b.run(`IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }`)
	b.upload(images + "newspaper.jpg")
	b.untilKept(b.enterADigit())
	b.untilText("#storage", "no room left")
}

func givesUpPicturesFirst(b tab) {
	b.upload(images + "newspaper.jpg")
	entry := b.enterADigit()
	b.open("/")
	b.run(`const { put, delete: remove } = IDBObjectStore.prototype;
		IDBObjectStore.prototype.put = function (...all) { if (window.isFull) throw new DOMException('', 'QuotaExceededError'); return put.apply(this, all); };
		IDBObjectStore.prototype.delete = function (id) { window.isFull = false; return remove.call(this, id); };
		window.isFull = true`)
	b.paste(puzzle)
	b.untilText("#storage", "lost their pictures")
	b.open("/")
	b.click("#games li:nth-child(2) .open")
	b.until("$(%v).matches('.entry') && !$('#view')", cell(entry))
}

func outlastsAClosedConnection(b tab) {
	b.open("/?mode=check&clues=" + puzzle)
	b.run(`navigator.storage.persist = async () => { window.asked = true; };
		const { transaction } = IDBDatabase.prototype;
		IDBDatabase.prototype.transaction = function (...all) { if (!window.wasClosed) this.close(); window.wasClosed = true; return transaction.apply(this, all); }`)
	b.enter(0)
	b.until("window.asked && !$('#storage').textContent")
	b.click(".wordmark")
	b.untilText("#games", "cells to go")
}

// enter writes the right digit into a cell of the test puzzle.
func (b tab) enter(c solver.Cell) {
	b.Helper()
	b.click(cell(c))
	b.press(solution[c : c+1])
	b.untilText("h1", "All correct so far")
}

func keepsHundreds(b tab) {
	b.open("/?mode=check&clues=" + puzzle)
	b.enter(0)
	b.run(`const { transact } = await import('/assets/database.js');
		const { game } = history.state;
		const [puzzle] = game.puzzles;
		const untouched = { ...puzzle, sheet: puzzle.past[0], past: [] };
		const finished = { ...puzzle, finished: true, sheet: { ...puzzle.sheet, entries: '1'.repeat(81) } };
		await transact('readwrite', games => [...Array(620).keys()].map(i => games.put({
			...game, id: 'g' + i, updated: game.updated + 1 + i, mode: i % 2 ? 'solve' : 'check', puzzles: [i % 2 ? untouched : finished],
		}, 'g' + i)).pop())`)
	for range 2 {
		b.upload(images + "no-grid.jpg")
		b.untilText("h1", "Where is the puzzle?")
	}
	b.click(".wordmark")
	b.until("['unfinished', 'finished', 'solved', 'failed'].map(state => $$('#games li.' + state).length).join() === '1,310,300,1'")
	b.click("#to-games")
	b.until("$('#games-title').getBoundingClientRect().top < innerHeight")
	b.look("many-games")
}

func exportsAndImports(b tab) {
	b.upload(images + "newspaper.jpg")
	entry := b.enterADigit()
	b.click(".restart")
	file := b.saved("#export", "sudokuscan-games.jsonl", "}\n")
	b.chooseFile("import", file)
	b.untilText("#imported", "0 added, 1 here already")
	b.click("#games .delete")
	b.click("#games .delete")
	b.until("!$('#games li')")

	b.chooseFile("import", images+"pencil.txt")
	b.untilText("#imported", "no file of exported games")
	saved := "\ufeff" + strings.ReplaceAll(string(must(os.ReadFile(file))), "\n", "\r\n") + `{"game": {"version": 2, "id": "x", "puzzles": [{}]}}` + "\n{"
	if err := os.WriteFile(file, []byte(saved), 0o600); err != nil {
		b.Fatal(err)
	}
	b.chooseFile("import", file)
	b.untilText("#imported", "1 added, 2 damaged")
	b.click("#games .open")
	b.untilKept(entry)
	b.download()
}

func opensALinkAgain(b tab) {
	address := "/?mode=check&clues=" + puzzle
	b.open(address)
	b.enter(0)
	b.do(chromedp.Navigate("about:blank"))
	b.open(address + ".") // as at the end of a sentence
	b.until("$(%v).matches('.entry')", cell(0))
	b.enter(2)
	b.paste("Try this: " + b.server.url + address + ".")
	b.until("$$('.grid .entry').length === 2 && $('#undo').ariaDisabled === 'false'")
	b.open("/")
	b.until("$$('#games li').length === 1")

	b.open("/?mode=check&entries=" + strings.Repeat("0", 80) + "6&clues=" + puzzle) // a friend's game
	b.until("$$('.grid .entry').length === 1 && $(%v).matches('.entry')", cell(80))
}

func marksAnotherPuzzle(b tab) {
	second := b.server.puzzlesIn(b.T, testFile("two-puzzles.jpg"), 2)[1]
	size := must(jpeg.DecodeConfig(strings.NewReader(testFile("two-puzzles.jpg"))))
	b.choose(game.Check)
	b.upload(images + "two-puzzles.jpg")
	b.click(".grid .secret")
	b.click("#inspector [value=reveal]")
	b.untilText("h1", "All correct so far")
	b.click("#mark-corners")
	for i, corner := range second.Corners {
		x, y := b.centre(fmt.Sprintf(".handle:nth-of-type(%d)", i+1))
		frame := evaluate[[3]float64](b, "{ const { x, y, width } = $('#frame').getBoundingClientRect(); return [x, y, width]; }")
		scale := frame[2] / float64(size.Width)
		b.do(chromedp.DragAndDropXY(x, y, frame[0]+scale*float64(corner[0]), frame[1]+scale*float64(corner[1])))
	}
	b.click("#read-frame")
	b.untilText("h1", "Nothing to check yet")
	b.wantShown(second.Read.String())
	b.click("[data-pick='0']")
	b.untilText("h1", "All correct so far")
}
