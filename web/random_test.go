package web

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
)

// watchdog delays every reply by up to 0.3 s. In window.fault it tells of an answer
// that shows, and of a grid or keypad that has moved other than at a tap or a key.
const watchdog = `{
	let [turn, resting, acting] = [0];
	const { send } = XMLHttpRequest.prototype;
	XMLHttpRequest.prototype.send = function (form) { setTimeout(() => this.readyState === 1 && send.call(this, form), (++turn * 97) % 300); };
	const $ = (selector) => document.querySelector(selector);
	const places = () => ` + placesOfGridAndKeys + `;
	window.scrolledByHand = () => { resting = places(); };
	for (const type of ['mousedown', 'click', 'keydown', 'beforeinput']) {
		addEventListener(type, () => { clearTimeout(acting); acting = setTimeout(() => { acting = 0; resting = places(); }); }, true);
	}
	const look = () => {
		if (resting && !acting && places() !== resting) window.fault ??= 'the grid and keys moved from ' + resting + ' to ' + places() + ' at ' + $('h1').textContent;
		if ([...document.querySelectorAll('.grid span')].some((span) => span.textContent)) window.fault ??= 'an answer shows';
	};
	new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
}`

func TestSweepARandomPlayer(t *testing.T) {
	const steps = 2000
	all := maps.Clone(kinds)
	all["Sudoku"] = synth.Variant{}
	for _, size := range []int{5, 6, 8, 10, 11, 13, 14, 15} {
		all[fmt.Sprint("size ", size)] = synth.Variant{Size: size, Loose: true, Jigsaw: slices.Contains([]int{5, 11, 13}, size)}
	}
	visits := map[string]func(tab){}
	for seed, name := range slices.Sorted(maps.Keys(all)) {
		visits[name] = func(b tab) {
			p := newPlayer(b, puzzleOf(all[name]), uint64(seed))
			for range steps/len(all) + 1 {
				p.step()
			}
			b.until("true")
			p.check("the last answer")
		}
	}
	visitAll(t, phone, visits)
}

// puzzleOf returns a puzzle of some kind. Where one would take long to make, its blanks are so few that they are soon filled.
func puzzleOf(kind synth.Variant) synth.Game {
	if !kind.Loose {
		return madeGame(kind)
	}
	size := kind.Size
	g := synth.Game{Solution: make(rules.Digits, size*size)}
	rows := make([]uint8, size*size)
	for c := range rows {
		rows[c] = uint8(c / size)
	}
	if g.Rules, _ = rules.OfSize(size); kind.Jigsaw {
		g.Rules = must(rules.Jigsaw(rows))
	}
	boxRows, boxCols := g.Rules.Box()
	for c := range g.Solution {
		shift := c / size
		if !kind.Jigsaw {
			shift = shift%boxRows*boxCols + shift/boxRows
		}
		g.Solution[c] = uint8((c+shift)%size + 1)
	}
	g.Givens = slices.Clone(g.Solution)
	for c := range g.Givens {
		if c < size || c%size == 0 {
			g.Givens[c] = 0
		}
	}
	return g
}

// A player acts on the page, and makes the same edits in a game of its own.
type player struct {
	tab
	*rand.Rand
	solution     rules.Digits
	game         game.Game
	past, future []game.Game
	selected     int // -1 for none
	mode         game.Mode
}

func newPlayer(b tab, g synth.Game, seed uint64) *player {
	must(chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: watchdog}))
	b.open(linkTo(g, game.Check))
	b.held.Store(true) // so it does not wait for answers
	return &player{tab: b, Rand: rand.New(rand.NewPCG(seed, 1)), solution: g.Solution, game: game.Game{Rules: g.Rules, Givens: g.Givens}, selected: -1, mode: game.Check}
}

func (p *player) step() {
	r, roll := p.game.Rules, p.IntN(100)
	digit := uint8(1 + p.IntN(r.Size()))
	switch {
	case roll < 24 || p.selected < 0:
		p.selectOpenCell()
	case roll < 44:
		p.press(p.solution[p.selected : p.selected+1].String())
		p.edit(game.Edit{Action: game.Write, Digit: p.solution[p.selected]})
	case roll < 50:
		p.typeSymbol(digit)
		p.edit(game.Edit{Action: game.Write, Digit: digit})
	case roll < 62:
		p.click("#noting")
		p.press(rules.Digits{digit}.String())
		if p.click("#noting"); p.game.Read()[p.selected] == 0 {
			p.edit(game.Edit{Action: game.Note, Digit: digit})
		}
	case roll < 72:
		p.do(chromedp.KeyEvent(kb.Backspace))
		p.edit(game.Edit{Action: game.Erase})
	case roll < 84:
		p.retrace("#undo", &p.past, &p.future)
	case roll < 90:
		p.retrace("#redo", &p.future, &p.past)
	case roll < 92:
		p.check("all before a reload")
		p.do(chromedp.Reload())
		p.selected = -1
	case roll < 95:
		p.mode = map[game.Mode]game.Mode{game.Check: game.Hint, game.Hint: game.Check}[p.mode]
		p.choose(p.mode)
		p.selected = -1
	case p.mode == game.Hint:
		p.followHint()
	}
	p.check(fmt.Sprint("a roll of ", roll))
}

func (p *player) selectOpenCell() {
	for p.selected = -1; p.selected < 0 || p.game.Givens[p.selected] != 0; {
		p.selected = p.IntN(p.game.Rules.Len())
	}
	p.tapCells(p.game.Rules, p.selected)
}

func (p *player) typeSymbol(digit uint8) {
	key := p.game.Rules.Symbol(digit)
	if p.game.Rules.Symbols() == rules.Numbers {
		key = rules.Digits{digit}.String() + kb.Escape
		p.selectOpenCell() // or a 1 before it would make it ten more
	}
	p.do(chromedp.KeyEvent(key))
}

// edit makes some edits in the selected cell, as one step if they change anything.
func (p *player) edit(edits ...game.Edit) {
	before := p.game
	for _, e := range edits {
		e.Cell, e.Playing = p.game.Rules.Cell(p.selected), true
		p.game = must(p.game.Edit(e))
	}
	if link.Address(&before, "") != link.Address(&p.game, "") {
		p.past, p.future = append(p.past, before), nil
	}
}

func (p *player) retrace(button string, from, to *[]game.Game) {
	if p.click(button); len(*from) > 0 {
		*to, p.game, *from = append(*to, p.game), (*from)[len(*from)-1], (*from)[:len(*from)-1]
	}
	p.selected = -1
}

func (p *player) followHint() {
	p.until("true")
	if !evaluate[bool](p.tab, "!!$('[name=turn][value=digit]')") {
		return // there is a mistake, or nothing left
	}
	p.click("[name=turn][value=digit]")
	p.until("$('[value=fill]')")
	fill := evaluate[struct {
		Index int `json:",string"`
		Notes string
	}](p.tab, "({ ...$('[value=fill]').dataset })")
	p.click("[value=fill]")
	notes := make([]rules.Set, p.game.Rules.Len())
	copy(notes, must(link.ParseSets(p.game.Rules, fill.Notes)))
	p.selected = fill.Index
	p.edit(game.Edit{Action: game.Write, Digit: p.solution[p.selected]}, game.Edit{Action: game.PruneNotes, Notes: notes})
	p.selected = -1
}

func (p *player) check(after string) {
	p.Helper()
	p.meanwhile("history.state")
	got := evaluate[[2]string](p.tab, `[(await import('/assets/link.js')).linkOf(history.state.game.puzzles[0].sheet), window.fault ?? '']`)
	if want := link.Address(&p.game, ""); got[0] != want || got[1] != "" {
		p.Fatalf("after %s, the game is\n%s, want\n%s\n%s", after, got[0], want, got[1])
	}
}
