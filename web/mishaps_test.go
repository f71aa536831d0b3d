package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/solver"
)

func TestBrowserMishaps(t *testing.T) { visitAll(t, phone, mishaps) }

var mishaps = map[string]func(tab){
	"first paste":    pastesBeforeChoosing,
	"arrow keys":     arrowsPastCheck,
	"change of mind": asksForAHintMidway,
	"slow network":   playsOnASlowNetwork,
	"no network":     playsWithoutANetwork,
	"back to start":  goesBackAfterChoosing,
	"late corners":   leavesBeforeTheCornersAreRead,
	"keypad":         reachesTheKeypad,
}

const noAnswers = "!$('#marks text.ink-answer') && !$$('.grid span').some(s => s.textContent)"

func pastesBeforeChoosing(b tab) {
	b.paste(puzzle)
	b.untilText("h1", "What would you like?")
	b.wantShown(puzzle)
	b.look("question")
	b.do(chromedp.Reload())
	b.untilText("h1", "What would you like?")
	b.click("[data-mode=hint]")
	b.untilText("h1", "Where to look")
}

func goesBackAfterChoosing(b tab) {
	b.upload(images + "newspaper.jpg")
	b.untilSolved("newspaper")
	b.choose(game.Hint)
	b.untilText("h1", "Where to look")
	b.travel(-1)
	b.until("$('.fresh')")
	b.upload(images + "newspaper.jpg")
	b.until("$('h1').textContent.startsWith('Where to look') && " + noAnswers)
}

func leavesBeforeTheCornersAreRead(b tab) {
	b.upload(images + "newspaper.jpg")
	b.click("#mark-corners")
	b.slowly(func() {
		b.click("#read-frame")
		b.click(".restart")
		b.meanwhile("$('.fresh')")
	})
	b.until("$('.fresh')")
	b.wantShown(strings.Repeat(".", 81))
}

func arrowsPastCheck(b tab) {
	b.open("/?mode=hint&clues=" + puzzle)
	b.run("$('[name=mode]:checked').focus()")
	b.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowRight + kb.ArrowDown))
	b.untilText("h1", "Nothing to check yet")
	b.wantShown(puzzle)
}

func asksForAHintMidway(b tab) {
	b.slowly(func() {
		b.upload(images + "newspaper.jpg")
		b.meanwhile("$('#progress').checkVisibility()")
		b.choose(game.Hint)
		b.look("progress")
	})
	b.until("$('h1').textContent.startsWith('Where to look') && " + noAnswers)
}

func playsOnASlowNetwork(b tab) {
	b.open("/?mode=check&clues=" + puzzle)
	b.slowly(func() {
		b.click(cell(0))
		b.press("4")
		b.meanwhile("$('h1').textContent === 'Checking…'")
		if link := b.copied("#link"); !strings.Contains(link, "entries=40") {
			b.Errorf("the link lacks the entry: %s", link)
		}
		for _, c := range []solver.Cell{2, 6} {
			b.click(cell(c))
			b.click("#inspector [value=reveal]")
		}
	})
	b.untilText("h1", "1 mistake to fix")
	b.wantShown("4" + puzzle[1:2] + solution[2:3] + puzzle[3:6] + solution[6:7] + puzzle[7:])
}

func playsWithoutANetwork(b tab) {
	b.offline(func() {
		b.click("[value=sample]")
		b.untilText("#problem", "could not be reached")
	})
	b.upload(images + "newspaper.jpg")
	b.untilSolved("newspaper")
	givens, solved := labels("newspaper")
	blank := strings.Index(givens.String(), ".")
	b.offline(func() {
		b.choose(game.Check)
		b.until("$('h1').textContent === 'Not checked yet' && !$('#as-text').textContent && " + noAnswers)
		b.click(cell(solver.Cell(blank)))
		b.press(digitText(solved[blank]))
		b.untilText("h1", "Not checked yet")
		b.look("offline")

		b.click(".restart")
		b.click("#games .open")
		b.untilText("h1", "Not checked yet")
		next := solver.Cell(blank + 1 + strings.Index(givens.String()[blank+1:], "."))
		b.click(cell(next))
		b.press(digitText(solved[next]))
		b.until("$(%v).matches('.entry')", cell(next))
	})
	b.click("#retry")
	b.untilText("h1", "All correct so far")
}

const keysInReach = `[$('.grid .selected input'), ...$$('.pad button')].filter(e => e.checkVisibility()).every(e => {
	const box = e.getBoundingClientRect();
	return box.top >= 0 && box.bottom <= innerHeight && e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
})`

func reachesTheKeypad(b tab) {
	b.upload(images + "newspaper.jpg")
	b.untilSolved("newspaper")
	for _, turned := range []bool{false, true} {
		if turned {
			b.screen.width, b.screen.height = b.screen.height, b.screen.width
			b.do(chromedp.EmulateViewport(b.screen.width, b.screen.height, b.screen.options...))
		}
		for _, c := range []solver.Cell{0, 80, 4} {
			b.run("scrollTo(0, 0)")
			b.click(cell(c))
			b.until("$(%v).matches('.selected') && "+keysInReach, cell(c))
		}
	}
	b.look("turned")

	// The first tap scrolls another cell under the finger.
	b.open("/?mode=hint&clues=" + puzzle)
	b.doubleTap(cell(37))
	b.until("$(%v).matches('.selected')", cell(37))
}
