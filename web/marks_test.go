package web

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/sudokuscan/sudokuscan/internal/codec/layout"
	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
)

func TestBrowserMarksAndGrids(t *testing.T) {
	visitAll(t, phone, map[string]func(tab){
		"thermo":     drawsAThermo,
		"every mark": setsEveryMark,
		"Samurai":    playsASamurai,
		"letters":    playsInLetters,
	})
}

func (b tab) untilRules(r *rules.Rules) {
	b.Helper()
	b.until("$('#outline').dataset.variant === %v", link.FormatRules(r))
}

// drawsAThermo settles a puzzle that has two solutions without it.
func drawsAThermo(b tab) {
	small := must(rules.OfSize(4))
	b.choose(game.Solve)
	b.paste(`{"rules":{"size":4},"givens":"..343412..434321"}`)
	b.untilText("h1", "More than one solution")
	b.click("#change-rules")
	b.click("[data-tool=marks]")
	b.option("#mark-kind", "thermo")
	b.tapCells(small, 1, 0, 4, 8, 8) // the last is taken back
	b.untilRules(must(small.With(rules.Constraint{Kind: rules.Thermo, Cells: []int{1, 0, 4}})))
	b.until("$('h1').textContent === 'Solved' && $$('.picked').length === 3 && $('#statements').textContent.includes('from its bulb')")
	b.wantShown("2134341212434321")
	b.look("thermo-drawn")

	b.click("#mark-next")
	b.tapCells(small, 1, 2) // a second from the same bulb
	b.until("$$('#outline .ink-pencil').length === 2")
	b.click("#mark-remove")
	b.tapCells(small, 4)
	b.click("#mark-remove")
	b.untilText("h1", "More than one solution")
	b.click("#editor .undo")
	b.click("#rules-done")
	b.do(chromedp.Reload())
	b.wantShown("2134341212434321")
}

func setsEveryMark(b tab) {
	b.click("#change-rules")
	b.click("[data-tool=marks]")
	r := rules.Classic()
	for n, kind := range rules.ListedKinds() {
		first := n/4*18 + n%4*2
		cells := map[rules.Form][]int{rules.Each: {first}, rules.Edge: {first + 1, first}, rules.Area: {first, first + 9}, rules.Line: {first, first + 1, first + 9}}[kind.Form()]
		b.option("#mark-kind", string(kind))
		if b.tapCells(r, cells...); cells == nil {
			b.click("#mark-next")
		}
		r = must(r.With(rules.Constraint{Kind: kind, Cells: cells}))
		b.untilRules(r)
	}
	b.look("every-mark")
	for _, c := range r.Extras() {
		b.option("#mark-kind", string(c.Kind))
		switch form := c.Kind.Form(); form {
		case rules.Everywhere:
			b.click("#mark-next")
		case rules.Each, rules.Edge:
			b.tapCells(r, c.Cells...)
		default:
			b.tapCells(r, c.Cells[0])
			b.click("#mark-remove")
		}
	}
	b.untilRules(rules.Classic())
	b.click("[data-tool=kind]")
	b.option("#layout", link.FormatGrids(rules.Layouts()[0].Grids))
	b.until("$$('.grid .cell').length === 369 && $('#kind strong').textContent === 'Samurai Sudoku' && $$('[data-grid]').length === 6")
	b.look("samurai-editor")
}

// playsASamurai fills in a cell of each grid, takes a hint in the last, and finishes.
func playsASamurai(b tab) {
	r := must(rules.Description{Size: 9, Grids: rules.Layouts()[0].Grids}.Rules())
	solution := must(game.Game{Rules: r, Givens: make(rules.Digits, r.Len())}.Solve(b.Context())).Solution
	givens, blanks := slices.Clone(solution), []int(nil)
	for _, grid := range r.Grids() {
		blanks = append(blanks, r.Index(rules.Cell{Row: grid.Row + 4, Col: grid.Col + 5}))
		givens[blanks[len(blanks)-1]] = 0
	}
	b.choose(game.Check)
	b.paste(string(layout.AppendGrid(nil, notation.SDK, r, givens)))
	b.until("$('#kind strong').textContent === 'Samurai Sudoku' && $('[data-grid=all]').ariaPressed === 'true'")
	b.look("samurai-all")
	for n, cell := range blanks[:4] {
		b.click(fmt.Sprintf("[data-grid='%d']", n))
		b.tapCells(r, cell)
		b.press(digitText(solution[cell]%9 + 1))
		b.until("$('.selected.mistake')?.dataset.cell === %v && $('.selected').clientWidth > 30", r.Cell(cell).String())
		b.press(digitText(solution[cell]))
		b.untilText("h1", "All correct so far")
	}
	b.until("$('.rows').start === 13 && $('.columns').start === 1")
	b.look("samurai-one")
	b.choose(game.Hint)
	b.untilText(".detail", "Bottom right grid: in")
	b.until("$('[data-grid=\"4\"]').ariaPressed === 'true'")
	b.click(".next-stage")
	b.untilText("h1", "row\u00a017")
	b.look("samurai-hint")
	b.click("[value=fill]")
	b.untilText("h1", "Finished, and all correct")
	b.do(chromedp.Reload())
	b.wantShown(solution.String())
}

func playsInLetters(b tab) {
	b.choose(game.Check)
	b.paste(". . R W\nR W D O\nO . W R\nW R O D")
	b.until("$('#keys').textContent === 'DORW'")
	b.click("[data-cell=r1c1]")
	b.do(chromedp.KeyEvent("d"))
	b.until("$('.selected.entry input')?.value === 'D' && $('h1').textContent === 'All correct so far'")
	b.click("#change-rules")
	b.option("#symbols", "۱۲۳۴")
	b.until("$('.entry input')?.value === '۱' && $('#statements').textContent.includes('۴')")
}
