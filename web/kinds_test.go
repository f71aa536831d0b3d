package web

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

func TestBrowserKinds(t *testing.T) {
	visitAll(t, phone, map[string]func(tab){
		"photo of a Killer": correctsAKiller,
		"photo of a 6x6":    correctsASixBySix,
		"doubtful rules":    confirmsRules,
		"empty grid":        typesAJigsaw,
		"symbols":           typesOtherSymbols,
		"several":           playsSeveralKinds,
		"checkboxes":        ticksTheKinds,
		"hint above nine":   fillsInAHighDigit,
		"zoom":              zoomsIn,
	})
}

func TestSweepBrowserShowsEachKind(t *testing.T) {
	visitAll(t, phone, map[string]func(tab){"each": seesEachKind})
}

func (b tab) uploadMade(seed uint64, kind synth.Variant) synth.Game {
	b.Helper()
	made := new(synth.Maker).Make(seed, synth.Recipe{Variant: kind, CellSize: 70, Margin: 1, Wear: 0.1})
	b.uploadImage(made.Image)
	return made.Games[0]
}

func (b tab) uploadImage(img *image.RGBA) {
	b.Helper()
	path := filepath.Join(b.TempDir(), "made.jpg")
	if err := os.WriteFile(path, must(job.EncodePicture(img, job.JPEGType)).Body, 0o600); err != nil {
		b.Fatal(err)
	}
	b.upload(path)
}

func (b tab) tapCells(r *rules.Rules, cells ...int) {
	b.Helper()
	for _, i := range cells {
		b.click(fmt.Sprintf("[data-cell=%v]", r.Cell(i)))
	}
}

func (b tab) tapSum(sum int) {
	b.Helper()
	for _, figure := range strconv.Itoa(sum) {
		b.click(fmt.Sprintf("[data-figure='%c']", figure))
	}
}

// option picks from a list, whose pop-up is the system's and out of a test's reach.
func (b tab) option(list, value string) {
	b.Helper()
	b.centre(list)
	b.notePress(fmt.Sprintf("$(%q)", list))
	evaluate[bool](b, "Object.assign($(%v), { value: %v }).dispatchEvent(new Event('change', { bubbles: true }))", list, value)
}

func (b tab) untilSolution(g synth.Game) {
	b.Helper()
	b.until("$('h1').textContent === 'Solved'")
	var symbols strings.Builder
	for _, digit := range g.Solution {
		symbols.WriteString(g.Rules.Symbol(digit))
	}
	b.wantShown(symbols.String())
}

func correctsAKiller(b tab) {
	g := b.uploadMade(3, synth.Variant{Killer: true})
	b.untilSolution(g)
	b.until("$('#kind strong').textContent === 'Killer Sudoku' && $$('#marks text.ink-answer').length === %v", g.Rules.Len()-g.Givens.Count())
	b.look("killer-photo")

	cages := g.Rules.OfKind(rules.Cage)
	cage := cages[slices.IndexFunc(cages, func(c rules.Group) bool { return len(c.Cells) == 3 && c.Sum < 24 })]
	b.click("#change-rules")
	b.click("[data-tool=cages]")
	b.tapCells(g.Rules, cage.Cells[0])
	b.tapSum(cage.Sum + 1)
	b.untilText("#rules-fault", "must total 405, but they total 406")
	b.until("$('#editor .close-up').checkVisibility() && !$('#marks text.ink-answer') && $$('.picked').length === 3")
	b.look("killer-sum")

	b.do(chromedp.Reload())
	b.click("#fix-rules")
	b.click("[data-tool=cages]")
	b.tapCells(g.Rules, cage.Cells[1])
	b.click("#remove-cage")
	b.until("$$('#outline text').length === %v", len(cages)-1)
	b.tapCells(g.Rules, cage.Cells...)
	b.look("killer-cage")
	b.tapSum(cage.Sum)
	b.click("#rules-done")
	b.untilSolution(g)
	b.until("new URL(location).searchParams.get('variant') === %v", link.FormatRules(g.Rules))
}

func correctsASixBySix(b tab) {
	g := b.uploadMade(1, synth.Variant{Size: 6})
	b.untilSolution(g)
	b.until("$('#keys').textContent === '123456'")
	clue := strings.IndexAny(g.Givens.String(), "123456")
	b.tapCells(g.Rules, clue)
	b.untilCloseUp()
	b.press(digitText(g.Givens[clue]%6 + 1))
	b.until("$('#marks .typed') && $('.selected input').value === %v", digitText(g.Givens[clue]%6+1))
	b.look("six")
	b.press(digitText(g.Givens[clue]))
	b.untilSolution(g)

	b.click("#change-rules")
	b.option("#size", "5×5")
	b.until("$$('.grid .cell').length === 25 && $('#kind strong').textContent === '5×5 jigsaw Sudoku' && $('#view')")
	b.look("six-as-five")
	b.click("#editor .undo")
	b.click("#editor .redo")
	b.until("$$('.grid .cell').length === 25")
	b.click("#editor .undo")
	b.untilSolution(g)
	b.click("#mark-corners")
	b.click("#read-frame")
	b.until("$('#view')")
	b.untilSolution(g)
}

func confirmsRules(b tab) {
	g := madeGame(synth.Variant{Size: 6, Killer: true})
	b.open(linkTo(g, game.Solve) + "&unsure=1&doubts=r1c1&part-doubts=sum-r1c1+cage-r3c3-r3c4")
	b.untilText("h1", "Please check the rules")
	cages := g.Rules.OfKind(rules.Cage)
	first := cages[slices.IndexFunc(cages, func(c rules.Group) bool { return c.Cells[0] == 0 })]
	b.click("#review")
	b.untilText("#group-tool", fmt.Sprintf("Is the sum %d?", first.Sum))
	b.look("doubtful-sum")
	b.click("#confirm-sum")
	b.untilText("#inspector", "Check the cage border between r3c3 and r3c4")
	b.click("#undo")

	// The keys are for the sum, and write no clue.
	b.tapCells(g.Rules, 0)
	b.do(chromedp.KeyEvent("12"))
	b.until("$('#group-tool strong').textContent.startsWith('Sum 12') && $('.grid input').value === %v", digitText(g.Givens[0]))
	b.click("#erase-figure")
	b.untilText("#group-tool", "Sum 1,")
	b.click("#erase-figure")
	b.tapSum(first.Sum)
	b.look("typed-sum")
	b.until("$$('.grid .doubt').length === 2")
	b.click("#rules-done")
	b.untilText("#inspector", "Check the cage border between r3c3 and r3c4")
	b.click("#change-part")
	b.until("$('[data-tool=cages]').ariaPressed === 'true' && $('.picked')")
	b.click("#rules-done")
	b.click("#inspector [value=confirm]")
	b.untilSolution(g)
}

func typesAJigsaw(b tab) {
	r := must(rules.Jigsaw([]uint8("aaababbbccddccdd")))
	b.click("#change-rules")
	b.option("#size", "4×4")
	b.untilText("#kind", "4×4 Sudoku")
	b.look("kind")
	b.click("[data-tool=regions]")
	b.tapCells(r, 0, 2)
	b.untilText("#rules-fault", "The region at r1c1 has 5 cells, not 4")
	b.look("regions")
	b.click("#shape")
	b.tapCells(r, 6)
	b.do(chromedp.KeyEvent(kb.ArrowLeft + kb.Enter))
	b.until("$('#kind strong').textContent === '4×4 jigsaw Sudoku' && !$('#rules-fault').textContent")
	b.click("#rules-done")
	b.do(chromedp.Reload())
	b.tapCells(r, 0)
	b.do(chromedp.KeyEvent("..543...1.2" + kb.Enter)) // 5 is no digit here
	b.untilText("h1", "Solved")
	b.wantShown("2143342112344312")
	b.until("$('.grid input').ariaLabel.includes('Region from r1c1')")
	b.click(".restart")
	b.until("$$('.grid .cell').length === 81 && $('#games').textContent.includes('4×4 jigsaw Sudoku')")
}

func typesOtherSymbols(b tab) {
	const firstCells = "$$('.grid input').slice(0, 6).map(input => input.value).join() === %v"
	b.click("#change-rules")
	b.option("#size", "16×16")
	b.option("#symbols", "numbers")
	b.tapCells(classic, 0)
	b.do(chromedp.KeyEvent("161 19.b"))
	b.until(firstCells, "16,1,1,9,,11")
	b.click("#change-rules")
	b.option("#symbols", "hex")
	b.tapCells(classic, 4)
	b.do(chromedp.KeyEvent("0"))
	b.until(firstCells, "F,0,0,8,0,A")
}

func playsSeveralKinds(b tab) {
	killer, small := madeGame(kinds["Killer Sudoku"]), madeGame(kinds["4×4 Sudoku"])
	b.choose(game.Hint)
	b.paste(jsonOf(killer) + jsonOf(small))
	b.untilText("#picker", "Puzzle 1: Killer Sudoku")
	b.look("several")
	b.click("[name=turn][value=digit]")
	b.until("$('#diagram .ink-small[stroke-dasharray]')")
	b.look("killer-hint")
	b.click("[value=fill]")
	b.until("$('.grid .entry')")
	b.click("[data-pick='1']")
	b.choose(game.Solve)
	b.untilSolution(small)
	b.click("[data-pick='0']")
	b.untilSolution(killer)
	b.until("$('.grid .entry') && $('#outline:not(.outdated) text')")
}

func seesEachKind(b tab) {
	for name, kind := range kinds {
		g := madeGame(kind)
		b.open(linkTo(g, game.Solve))
		b.untilSolution(g)
		b.look(name)
		b.choose(game.Check)
		b.click("[value=notes]")
		blank := strings.LastIndex(g.Givens.String(), ".")
		b.tapCells(g.Rules, blank)
		b.press(g.Solution[blank : blank+1].String())
		b.untilText("h1", "All correct so far")
		b.until(keysInReach)
		b.look(name + "-playing")
	}
}

func ticksTheKinds(b tab) {
	b.click("#change-rules")
	b.click("#diagonals")
	b.untilText("#kind", "Diagonal Sudoku")
	b.click("#windows")
	b.untilText("#kind", "Diagonal Windoku")
	b.run("$('#diagonals').focus()")
	b.do(chromedp.KeyEvent(" "))
	b.until("$('#kind strong').textContent === 'Windoku' && !$('#diagonals').checked")

	b.click("#killer")
	b.tapCells(classic, 0, 1)
	b.until("$('#kind strong').textContent.includes('Killer') && !$('#rules-fault').textContent") // a cage needs no sum yet
	b.click("[data-tool=kind]")
	b.click("#killer")
	b.until("$('#kind strong').textContent === 'Windoku'")
	b.option("#box", "Jigsaw")
	b.until("history.state.game.puzzles[0].sheet.variant.includes('regions')")
}

func fillsInAHighDigit(b tab) {
	g := madeGame(kinds["12×12 Sudoku"])
	entries := slices.Clone(g.Solution)
	for c, digit := range entries {
		if digit == 11 && g.Givens[c] == 0 {
			entries[c] = 0
			break
		}
	}
	b.open(link.Address(&game.Game{Rules: g.Rules, Givens: g.Givens, Entries: entries}, game.Hint))
	b.click(nextStage)
	b.untilText("h1", "Write 11")
	b.click("[value=fill]")
	b.do(chromedp.Reload())
	b.untilText("h1", "Finished, and all correct")
}

func zoomsIn(b tab) {
	const width = "$(%v).getBoundingClientRect().width"
	g := madeGame(kinds["16×16 Sudoku"])
	b.open(linkTo(g, game.Check))
	b.click("[value=notes]")
	before, dock := evaluate[float64](b, width, ".grid"), evaluate[float64](b, "$('#dock').offsetTop")
	b.click("#zoom-grid")
	b.until(width+" > 1.9 * %v && $('#dock').offsetTop === %v", ".grid", before, dock)
	blank := strings.LastIndex(g.Givens.String(), ".")
	b.tapCells(g.Rules, blank)
	b.press(g.Solution[blank : blank+1].String())
	b.until("$('.selected.entry') && " + keysInReach)
	b.look("zoomed")
	b.click("#zoom-grid")
	b.until(width+" === %v", ".grid", before)

	b.upload(images + "newspaper.jpg")
	b.click("#zoom-photo")
	b.until(width+" > 1.9 * %v", "#view", before)
	b.click("#mark-corners")
	b.click("#zoom-frame")
	b.until(width+" > 1.9 * "+width, "#frame", "#photo .window")
	b.look("zoomed-corners")
	b.click("#read-frame")
	b.until("$('#view') && $('h1').textContent === 'Nothing to check yet'")
}
