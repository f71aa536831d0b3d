package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

func TestBrowserTeaching(t *testing.T) {
	visitAll(t, phone, map[string]func(tab){
		"stages":      followsAHint,
		"told once":   isToldAStepOnce,
		"notes":       keepsNotes,
		"note doubts": confirmsNotes,
	})
}

const (
	nextStage = "#verdict .primary"

	pictureAndSentenceInSight = `$('#diagram svg').getBoundingClientRect().top > -1 && !$('#notice').textContent &&
		$('#diagram svg').getBoundingClientRect().bottom <= $('h1').getBoundingClientRect().top &&
		$('.detail').getBoundingClientRect().bottom <= $('#verdict .actions').getBoundingClientRect().top &&
		$('#verdict .primary').getBoundingClientRect().bottom <= innerHeight`
)

// untilFirstNotes waits for the notes of r1c1.
func (b tab) untilFirstNotes(digits string) {
	b.Helper()
	b.until("$(%v).textContent === %v", cell(0)+" small", digits)
}

func followsAHint(b tab) {
	hint := steppedHint(b.T)
	first := hint.Deductions[0]
	b.open("/?mode=hint&clues=" + steppedPuzzle)
	b.untilText(".detail", first.Nudge)
	b.click("[value=notes]")
	b.look("nudge")
	b.doubleTap(nextStage)
	b.untilText(".detail", first.Text)
	b.until(pictureAndSentenceInSight+"&& $$('#diagram .ink-red').length === %v && $$('.working li').length === %v", len(first.Removes), len(first.Working))
	b.until("document.activeElement === $(%v)", nextStage)
	b.look("step")
	b.click(".back")
	b.untilText("h1", "Where to look")

	b.click("#skip")
	b.until("$('h1').textContent.startsWith('Write ') && $('#diagram text.ink-answer') && " + pictureAndSentenceInSight)
	b.look("digit")
	b.click(nextStage)
	b.until("$('h1').textContent === 'Where to look' && $(%v).matches('.entry')", "[data-cell="+hint.Cells[0].String()+"]")
	gone := first.Removes[0]
	b.until("!$(%v).textContent.includes(%v)", "[data-cell="+gone.Cell.String()+"] small", gone.Digit)
}

func isToldAStepOnce(b tab) {
	hint := steppedHint(b.T)
	first, second := hint.Deductions[0], hint.Deductions[1]
	b.open("/?mode=hint&clues=" + steppedPuzzle)
	b.click(nextStage)
	b.untilText(".detail", first.Text)
	b.do(chromedp.Reload())
	b.untilText(".detail", first.Text)

	b.click("#leave-lesson")
	b.click(cell(solver.Cell(strings.Index(steppedPuzzle, "."))))
	b.do(chromedp.KeyEvent("n1"))
	b.untilText(".detail", second.Nudge)
	b.do(chromedp.Reload())
	b.untilText(".detail", second.Nudge)
	b.click("#undo")
	b.untilText(".detail", first.Nudge)
	b.click("#redo")
	b.untilText(".detail", second.Nudge)

	b.click(cell(0))
	b.click("#unlock")
	b.do(chromedp.KeyEvent("5" + steppedPuzzle[:1]))
	b.untilText(".detail", first.Nudge)
}

func keepsNotes(b tab) {
	b.open("/?mode=check&clues=" + puzzle)
	b.click(cell(0))
	b.click("#noting")
	b.press("6")
	b.press("4")
	b.do(chromedp.KeyEvent("11n"))
	b.untilFirstNotes("46")
	b.run(`document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: '$', code: 'Digit4', shiftKey: true, bubbles: true }))`)
	b.untilFirstNotes("6")
	b.click("#undo")
	b.until("$('.selected input').ariaLabel.endsWith('Notes: 4 6')")

	b.do(chromedp.KeyEvent("6"))
	b.untilFirstNotes("")
	b.do(chromedp.KeyEvent(kb.Backspace))
	b.untilFirstNotes("46")
	b.do(chromedp.KeyEvent(kb.Backspace))
	b.untilFirstNotes("")

	b.click("[value=notes]")
	b.untilText("h1", "No mistakes so far")
	b.click(cell(0))
	b.do(chromedp.KeyEvent("n6"))
	b.until("$('h1').textContent === 'Notes to fix in 1 cell' && $(%v).matches('.wrong-notes')", cell(0))
	b.look("notes")
	b.do(chromedp.Reload())
	b.untilFirstNotes("4")
	do(b.server.get(strings.TrimPrefix(b.copied("#link"), b.server.url))).want(b.T, 200, "Notes to fix in 1 cell")
}

func confirmsNotes(b tab) {
	notes := classic.Candidates(must(rules.ParseDigits(puzzle)))
	notes[0] = rules.SetOf(4)
	b.open("/?mode=check&note-doubts=r1c1+r2c2&notes=" + link.FormatSets(notes) + "&clues=" + puzzle)
	b.click("#review")
	b.until("$(%v).matches('.selected.note-doubt:not(.wrong-notes)')", cell(0))
	b.look("note-doubts")
	b.click("#inspector [value=confirm]")
	b.until("$(%v).matches('.wrong-notes') && $('.selected.note-doubt')", cell(0))
}
