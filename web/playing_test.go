package web

import (
	"fmt"
	"image"
	"image/draw"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

func TestBrowserPlaying(t *testing.T) {
	visitAll(t, phone, map[string]func(tab){
		"backspace":      takesBackKeys,
		"wrong clue":     erasesAWrongClue,
		"switch":         switchesCluesAndEntries,
		"doubts":         settlesDoubtsAtAGlance,
		"corners":        keepsConfirmations,
		"holds still":    isAnsweredLate,
		"secret text":    pastesACheckGame,
		"mode":           hasItsModeRemembered,
		"spreadsheet":    pastesCells,
		"Samurai":        photographsASamurai,
		"a plain line":   saysWhatALineMeans,
		"cancel":         cancelsAnUpload,
		"opened offline": opensAGameOffline,
		"each choice":    answersTheQuestion,
	})
}

func TestSweepPhotographedPuzzlesArePlayedToTheEnd(t *testing.T) {
	visitAll(t, phone, map[string]func(tab){
		"Killer": func(b tab) { playsAPhotoToTheEnd(b, "killer", synth.Variant{Killer: true}) },
		"16×16":  func(b tab) { playsAPhotoToTheEnd(b, "16", synth.Variant{Size: 16, Symbols: rules.Hex}) },
	})
}

func playsAPhotoToTheEnd(b tab, name string, kind synth.Variant) {
	b.choose(game.Check)
	g := b.uploadMade(1, kind)
	b.untilText("h1", "Nothing to check yet")
	b.look(name + "-start")
	left := len(g.Givens) - g.Givens.Count()
	for c, digit := range g.Solution {
		if g.Givens[c] != 0 {
			continue
		}
		b.tapCells(g.Rules, c)
		b.click(fmt.Sprintf(".pad [data-key='%s']", rules.Digits{digit}))
		if left--; left == 30 {
			b.untilText("h1", "All correct so far")
			b.look(name + "-late")
		}
	}
	b.until("$('#verdict.finished')")
	b.look(name + "-end")
}

func TestBrowserWithoutTime(t *testing.T) {
	t.Parallel()
	b := openTab(openBrowser(t), t, start(t, Config{Workers: 1, Timeout: time.Nanosecond}), phone)
	b.open(linkTo(madeGame(kinds["Killer Sudoku"]), game.Check))
	b.untilText("h1", "Solving took too long")
	b.slowly(func() {
		b.click(".again")
		b.meanwhile("$('h1').textContent === 'Checking…'")
	})
}

func takesBackKeys(b tab) {
	b.click(cell(79))
	b.do(chromedp.KeyEvent("12" + kb.Backspace))
	b.wantShown(strings.Repeat(".", 79) + "1.")
	b.click(cell(0))
	b.do(chromedp.KeyEvent("345"))
	for _, blank := range []solver.Cell{3, 40} { // after a tap it erases that cell, and no other
		b.click(cell(blank))
		b.do(chromedp.KeyEvent(kb.Backspace))
	}
	b.wantShown("345" + strings.Repeat(".", 76) + "1.")
	b.click("#update")
	b.untilText("h1", "More than one solution")
}

func erasesAWrongClue(b tab) {
	b.open("/?mode=check&clues=4" + puzzle[1:])
	b.untilText("h1", "No solution")
	b.click(cell(0))
	b.press("erase")
	b.untilText("h1", "Nothing to check yet")
	b.press("4")
	b.untilText("h1", "1 mistake to fix")
}

func switchesCluesAndEntries(b tab) {
	b.open("/?mode=check&clues=4" + puzzle[1:])
	b.click(cell(0))
	b.click("#to-entry")
	b.untilText("h1", "1 mistake to fix")
	b.click("#to-clue")
	b.untilText("h1", "No solution")
}

// doubt gives the game on show some doubts, as a poor picture would.
func (b tab) doubt(cells ...string) {
	b.Helper()
	evaluate[bool](b, `{
		const { game } = history.state;
		game.puzzles[0].sheet.doubts = %v;
		history.replaceState({ game: { ...game, updated: Date.now() } }, '');
		return true;
	}`, cells)
	b.do(chromedp.Reload())
}

func settlesDoubtsAtAGlance(b tab) {
	givens, _ := labels("newspaper")
	blank, clue := solver.Cell(slices.Index(givens[:], 0)), solver.Cell(strings.IndexAny(givens.String(), "123456789"))
	b.upload(images + "newspaper.jpg")
	b.untilSolved("newspaper")
	b.doubt(blank.String(), clue.String(), "r5c5", "r9c9")
	b.until("$$('.doubt-item use').filter(use => use.getBBox().width > 0).length === 4")
	b.until("$(`.doubt-item[data-index='${%v}'] strong`).textContent === %v", int(clue), digitText(givens[clue]))
	b.look("doubts")
	b.click(".doubt-item[data-index='" + strconv.Itoa(int(blank)) + "']")
	b.until("$(%v).matches('.selected') && $('#inspector span').textContent === 'Hard to read. It was taken for a blank'", cell(blank))
	b.click("[value=confirm-all]")
	b.until("!$('.doubt-item, .grid .doubt')")
}

func keepsConfirmations(b tab) {
	wrong := evaluate[string](b, `{
		const [{ keepingEdits }, { sheetIn }, { edited }] = await Promise.all(['reread', 'link', 'edit'].map(name => import('/assets/' + name + '.js')));
		const read = sheetIn(new URLSearchParams({ clues: %v, doubts: 'r1c1 r1c2 r1c4' }));
		read.place = { mesh: [], digits: read.clues, notes: '', variant: '' };
		const sheet = edited(read, { action: 'confirm', cell: 0 }, { action: 'confirm', cell: 1 }, { action: 'switch', cell: 4 });
		const { doubts, entries } = keepingEdits(read, { sheet, past: [read] });
		return doubts + ' ' + entries.slice(0, 5);
	}`, strings.ReplaceAll(puzzle, ".", "0"))
	if wrong != "r1c4 00007" {
		b.Errorf("the doubts and entries of a second reading are %s", wrong)
	}
}

const placesOfGridAndKeys = "['.grid', '#keys button'].map(part => $(part).getBoundingClientRect().top).join()"

func isAnsweredLate(b tab) {
	for _, m := range []game.Mode{game.Solve, game.Hint, game.Check} {
		b.open("/?mode=" + string(m) + "&clues=" + puzzle)
		var places string
		b.slowly(func() {
			b.click(cell(0))
			b.press("4")
			places = evaluate[string](b, placesOfGridAndKeys)
			b.meanwhile("$('h1').textContent === 'Checking…' && "+placesOfGridAndKeys+" === %v", places)
		})
		b.until("$('h1').textContent !== 'Checking…' && "+placesOfGridAndKeys+" === %v", places)
		b.until("!$('#notice').textContent || $('#notice').getBoundingClientRect().top >= $('.grid').getBoundingClientRect().bottom")
		b.click("#undo")
	}
}

func pastesACheckGame(b tab) {
	text := textOf(do(b.server.get("/?mode=check&clues=" + puzzle)))
	b.click("#open-paste")
	b.click("#text")
	evaluate[bool](b, "document.execCommand('insertText', false, %v)", text)
	b.click("#read-text")
	b.until("$('h1').textContent === 'Nothing to check yet' && " + noAnswers)

	if page := b.server.press(map[string][]string{}, "text", text, "mode", "solve"); answerPattern.MatchString(page.body) {
		b.Error("without JavaScript, the solution shows")
	}
}

func hasItsModeRemembered(b tab) {
	b.run("Object.defineProperty(document, 'cookie', { set() {}, get: () => '' })") // as if Safari had let the script's own expire
	b.choose(game.Hint)
	eventually(b.T, "the server has set the cookie", func() bool {
		cookies := must(chromedp.Call(b.ctx, network.GetCookies, network.GetCookiesParams{})).Cookies
		return len(cookies) == 1 && cookies[0].Value == "hint"
	})
	do(b.server.raw("/?remember=check", "")).want(b.T, http.StatusNoContent)
}

func pastesCells(b tab) {
	var rows []string
	for row := range slices.Chunk(strings.Split(puzzle, ""), 9) {
		rows = append(rows, strings.ReplaceAll(strings.Join(row, "\t"), ".", ""))
	}
	b.choose(game.Solve)
	evaluate[bool](b, `{
		const clipboardData = new DataTransfer();
		clipboardData.setData('text/plain', %v);
		clipboardData.items.add(new File(['a picture of the cells'], 'image.png', { type: 'image/png' }));
		return document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
	}`, strings.Join(rows, "\r\n"))
	b.untilText("h1", "Solved")
	b.until("!$('#file').accept") // which would hide some of the formats
}

func samurai() *image.RGBA {
	made := new(synth.Maker).Make(2, synth.Recipe{Variant: synth.Variant{Layout: "Samurai"}, CellSize: 28, Margin: 1}).Image
	even := image.NewRGBA(image.Rect(0, 0, 640, 640))
	draw.Draw(even, even.Rect, made, image.Point{}, draw.Src)
	return even
}

func photographsASamurai(b tab) {
	b.choose(game.Solve)
	b.uploadImage(samurai())
	b.until("$('h1').textContent === 'Solved' && $$('.grid .cell').length === 369")
	b.look("samurai-photo")
}

func saysWhatALineMeans(b tab) {
	b.choose(game.Solve)
	made := synth.NewGame(1, synth.Recipe{Variant: synth.Variant{Marks: [3]rules.Kind{rules.Renban}}})
	b.uploadImage(must(game.Game{Rules: made.Rules, Givens: made.Givens}.Print(b.Context(), game.ShowNothing)))
	b.until("$('h1').textContent === 'What do the lines mean?' && $('#question .primary').textContent === 'Renbans'")
	b.look("line-question")
	b.click("#question button:last-child")
	b.until("!$('#question button') && $('#statements').textContent.includes('both ways') && $('h1').textContent !== 'Solved'")
	b.click("#undo")
	b.click("#question .primary")
	b.untilSolution(made)
}

func cancelsAnUpload(b tab) {
	b.slowly(func() {
		b.upload(images + "newspaper.jpg")
		b.click("#cancel")
		b.meanwhile("!$('#app').ariaBusy && $('#progress').hidden && $('.fresh') && !$('#problem').textContent")
	})
	b.run("const set = setTimeout; window.setTimeout = (act, time) => set(act, time === 300_000 ? 0 : time)")
	b.slowly(func() {
		b.upload(images + "newspaper.jpg")
		b.meanwhile("$('#progress').hidden && $('#problem').textContent.includes('did not answer')")
	})
}

func opensAGameOffline(b tab) {
	b.open("/?mode=check&clues=" + puzzle)
	b.enter(0)
	b.open("/")
	b.offline(func() {
		b.click("#games .open")
		b.until("$('h1').textContent === 'Not checked yet' && !$('#source').checkVisibility() && $('.restart').checkVisibility()")
		b.look("opened-offline")
	})
}

func answersTheQuestion(b tab) {
	for m, headline := range map[string]string{"check": "Nothing to check yet", "solve": "Solved"} {
		b.open("/")
		b.run("document.cookie = 'mode=; max-age=0'")
		b.open("/")
		b.paste(puzzle)
		b.click("[data-mode=" + m + "]")
		b.untilText("h1", headline)
	}
}
