package synth

import (
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// appStyle is the theme of a Sudoku app.
type appStyle struct {
	dice
	quirks                   quirks
	maker                    *Maker
	dark                     bool
	window, board            colour
	clueInk, entryInk, alarm colour
	highlight, accent        colour
}

func (m *Maker) newApp(d dice, q quirks, dark bool) *appStyle {
	// level turns a distance from the theme's extreme into a brightness.
	level := func(lo, hi float64) float64 {
		if dark {
			return d.between(lo, hi)
		}
		return 255 - d.between(lo, hi)
	}
	a := &appStyle{dice: d, quirks: q, maker: m, dark: dark, alarm: colour{225, 50, 55}}
	a.board = d.tinted(level(0, 30), d.between(0, 8))
	if d.chance(0.3) {
		a.board = d.tinted(level(25, 90), d.between(10, 50))
	}
	a.window = a.board
	if d.chance(0.5) {
		a.window = d.tinted(d.between(20, 245), d.between(0, 60))
	}
	a.clueInk = d.tinted(level(185, 255), d.between(0, 18))
	a.entryInk = d.tinted(level(135, 190), d.between(55, 110))
	a.highlight = a.board.towards(d.tinted(level(90, 140), d.between(0, 90)), d.between(0.12, 0.5))
	a.accent = d.tinted(level(50, 170), d.between(30, 110))
	if q.has(0.2) { // a theme in strong or middling colours
		a.board = q.tinted(q.between(50, 215), q.between(20, 80))
		a.clueInk = legibleOn(a.board, a.board.towards(grey(255-level(0, 1)), q.between(0.45, 1)))
		a.highlight = a.board.towards(grey(oneOf(q.dice, []float64{0, 255})), q.between(0.1, 0.6))
	}
	return a
}

// background draws the window, with a title and a keypad where there is room.
func (a *appStyle) background(s sheet, _, height float64) {
	s.fill(a.window)
	ink := legibleOn(a.window, a.clueInk)
	keys := newFace(a.dice, a.maker.font(a.dice), s.cell*0.5)
	y, boxed := height+0.5+a.between(0.25, 1), a.chance(0.6)
	for digit := uint8(1); digit <= 9; digit++ {
		if boxed {
			s.tile(float64(digit)-0.5, y, 0.9, 0.1, 0.03, ink)
		}
		s.stamp(keys.digit(digit), float64(digit)-0.5, y, ink, 1)
	}
	newFace(a.dice, keys.font, s.cell*0.3).prose(a.dice, s, 0, -1.1, 5, -0.3, ink, 1)
}

// inkFor returns the colour of a cell's digit. Half of the mistakes are shown up.
func (a *appStyle) inkFor(p *Game, c int, digit uint8) colour {
	switch {
	case digit != p.Solution[c] && a.chance(0.5):
		return a.alarm
	case p.Entries[c] != 0:
		return a.entryInk
	}
	return a.clueInk
}

func (a *appStyle) grid(s sheet, p *Game, d *decor) {
	q := a.quirks
	backs := a.cellColours(s, p, d)
	a.drawBoard(s, backs, d)
	d.draw(s, a.clueInk)
	d.drawCursor(s, a.accent)
	font := a.font()
	height := s.cell * d.fitted(q.digitHeight(digitHeight(a.dice, s.cell), s.cell))
	clues := q.restyle(newFace(a.dice, font, height))
	entries := clues
	if a.chance(0.3) {
		entries = newFace(a.dice, a.maker.font(a.dice), height*a.between(0.9, 1.05))
	}
	dx, dy := a.about(0.015), a.about(0.035)
	discs, discDigit, shadow := a.IntN(14), a.digit(), a.chance(0.08)
	disc, rounding := a.between(0.78, 0.96), oneOf(a.dice, []float64{0.5, 0.5, 0.15})
	tokens, crowded := q.tokens(height/s.cell), q.has(0.03) && height < 0.5*s.cell
	if d.variant.Killer { // they would hide the sums
		tokens, discs = nil, 6+discs
	}
	for c, digit := range p.Read() {
		x, y := s.centreOf(c)
		if digit == 0 {
			continue
		}
		x, y = d.clearOfSum(c, x, y, height/s.cell)
		face, ink, back := clues, a.inkFor(p, c, digit), backs[c]
		if p.Entries[c] != 0 {
			face = entries
		}
		if crowded && q.chance(0.3) { // a note that is left beside the digit
			note := q.digit()
			p.add(c, Glyph{Kind: evidence.Note, Digit: note, Box: s.stamp(newFace(q.dice, font, 0.4*height).digit(note), x-0.33, y-0.33, ink, 0.7)})
		}
		switch {
		case tokens != nil:
			back = tokens(s, x, y, digit)
		case discs == 0 && p.Givens[c] != 0, discs <= 2 && digit == discDigit:
			back = a.accent
			s.tile(x, y, disc, disc*rounding, 0, back)
		case discs == 4 && digit == discDigit: // selected text
			back = a.accent
			s.rect(x-0.24, y-0.4, 0.48, 0.8, back, 1)
		case discs == 5 && digit == discDigit: // lit up in the other polarity
			back, ink = a.board.towards(grey(128), 0.7), grey(255-a.clueInk.brightness())
			s.tile(x, y, 0.96, 0.05, 0, back)
		case discs == 3 && p.Givens[c] != 0:
			s.tile(x, y, disc, disc*rounding, 0.03, ink)
		}
		if shadow {
			s.stamp(face.symbol(d.symbol(digit)), x+dx+0.03, y+dy+0.03, grey(255-ink.brightness()), 0.6)
		}
		p.add(c, Glyph{Kind: evidence.LargeDigit, Digit: digit, Box: s.stamp(face.symbol(d.symbol(digit)), x+dx, y+dy, legibleOn(back, ink), 1)})
	}
	a.maker.addNotes(q, s, p, func(caged bool) (noter, int) { return a.maker.newAppNoter(q, s, height/s.cell, caged, a.dark) })
	q.scribble(s, p, font, a.clueInk)
}

// font returns the app's font, which now and then imitates handwriting.
func (a *appStyle) font() *Font {
	font := a.maker.font(a.dice)
	if len(a.maker.HandFonts) > 0 && a.chance(0.04) {
		font = oneOf(a.dice, a.maker.HandFonts)
	}
	return font
}

// cellColours shades boxes or clues, and highlights what a selected cell sees.
func (a *appStyle) cellColours(s sheet, p *Game, d *decor) []colour {
	backs, size := make([]colour, s.rules.Len()), s.rules.Size()
	pattern, selected, selecting := a.IntN(6), a.IntN(s.rules.Len()), a.chance(0.6)
	read, sameDigit := p.Read(), a.digit()
	for c := range backs {
		backs[c] = a.board.towards(d.tints[c], d.depthAt(c))
		if !d.hasTints() && (pattern == 0 && d.isInOddBox(c) || pattern == 1 && p.Givens[c] != 0) {
			backs[c] = a.highlight
		}
		switch {
		case !selecting:
		case d.hasTints() && pattern > 1 && c != selected:
		case c == selected || read[c] == sameDigit && pattern%2 == 1:
			backs[c] = a.accent
		case c/size == selected/size || c%size == selected%size, d.litRegion && s.rules.Region(c) == s.rules.Region(selected):
			backs[c] = backs[c].towards(a.accent, 0.25)
		}
	}
	if q := a.quirks; q.has(0.3) && !d.colouredCages && !d.colouredRegions { // warnings, and a player's colouring
		for range 1 + q.IntN(12) {
			backs[q.IntN(s.rules.Len())] = a.board.towards(q.vivid(), q.between(0.4, 1))
		}
	}
	return backs
}

// drawBoard draws the cells as tiles, or between lines.
func (a *appStyle) drawBoard(s sheet, backs []colour, d *decor) {
	whole := s.side()
	strong := a.board.towards(a.clueInk, a.between(0.35, 1))
	tiled, side, rounding := a.chance(0.2), a.between(0.82, 0.96), a.between(0, 0.18)
	ground := a.board
	tiled = d.allowsTiles(tiled || a.quirks.has(0.12))
	if tiled {
		ground = a.board.towards(a.clueInk, a.between(0.15, 0.8))
		if q := a.quirks; q.has(0.5) {
			ground, rounding = a.board.towards(grey(oneOf(q.dice, []float64{0, 255})), q.between(0.1, 0.6)), q.between(0, 0.45)
		}
	}
	apart := tiled && a.quirks.has(0.3) // each cell has an outline of its own, as in a Futoshiki
	if apart {
		ground, side, rounding = a.board, a.quirks.between(0.66, 0.92), oneOf(a.quirks.dice, []float64{0, 0, 0.1, 0.33})
	}
	s.rect(-0.05, -0.05, whole+0.1, whole+0.1, ground, 1)
	for c, back := range backs {
		if x, y := s.centreOf(c); tiled {
			if s.tile(x, y, side, rounding, 0, back); apart {
				s.tile(x, y, side, rounding, 0.03, strong)
			}
		} else if back != ground {
			s.rect(x-0.5, y-0.5, 1, 1, back, 1)
		}
	}
	if a.chance(0.12) { // wood, cloth or a picture behind the board
		for range 60 {
			s.smudge(a.between(0, whole), a.between(0, whole), a.between(0.1, 0.9), grey(a.between(0, 255)), a.between(0, 0.2))
			s.rect(a.between(0, whole), 0, a.between(0.01, 0.06), whole, grey(a.between(0, 255)), a.between(0, 0.08))
			s.tile(a.between(0, whole), a.between(0, whole), a.between(0.1, 0.8), 0.05, 0, a.board.towards(grey(a.between(0, 255)), 0.2))
		}
	}
	pixel := 1 / s.cell
	thin := ruling{width: max(a.between(0.008, 0.05), 0.6*pixel), colour: a.board.towards(strong, a.between(0.25, 1))}
	thick := ruling{width: max(a.between(0.025, 0.11), pixel), colour: strong}
	border := thick
	switch kind := a.IntN(12); {
	case tiled:
		thin.width, border.width, thick.colour = 0, 0, ground
		if apart {
			thick.colour = strong
		} else if a.quirks.variety > 0 { // or the gaps between the tiles would hide it
			thick.width += 1 - side
		}
		if d.variant.Jigsaw {
			thick = ruling{width: 1.2 - side, colour: legibleOn(ground, strong)}
		}
	case kind == 0:
		thin.dashes = 4 + a.IntN(6)
	case kind == 1:
		thin.gap, border.width = a.between(0.08, 0.2), 0
	case kind == 2:
		border.width = 0
	}
	thin, thick = a.quirks.rerule(thin, thick, a.board, a.window, d)
	thin = d.thinLines(thin, a.board)
	s.rule(thin, d.boxLines(thin, thick), border)
	if a.chance(0.4) { // the cursor
		x, y := s.centreOf(a.IntN(s.rules.Len()))
		s.tile(x, y, a.between(0.85, 1.05), a.between(0, 0.2), a.between(0.04, 0.11), a.accent)
	}
}

// tokens may return a function that draws the disc or tile on which a digit stands, and returns its colour.
func (q quirks) tokens(digitHeight float64) func(s sheet, x, y float64, digit uint8) colour {
	if !q.has(0.12) {
		return nil
	}
	var colours [rules.MaxSize + 1]colour
	for digit, several := 0, q.chance(0.6); digit < len(colours); digit++ {
		if colours[digit] = colours[0]; digit == 0 || several && digit < 10 {
			colours[digit] = q.vivid()
		}
	}
	side := min(q.between(1.35*digitHeight, 1.2), 0.98)
	rounding, rim, gloss := oneOf(q.dice, []float64{0.5, 0.5, 0.2, 0.05}), max(q.between(-0.06, 0.07), 0), max(q.between(-0.5, 0.6), 0)
	return func(s sheet, x, y float64, digit uint8) colour {
		s.tile(x, y, side, side*rounding, 0, colours[digit])
		if rim > 0 {
			s.tile(x, y, side, side*rounding, rim, colours[digit].towards(grey(0), 0.5))
		}
		s.smudge(x-side/6, y-side/5, side/3, grey(255), gloss)
		return colours[digit]
	}
}
