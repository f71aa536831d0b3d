package synth

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sudokuscan/sudokuscan/rules"
)

// The digits of other scripts that a page may be printed in.
const (
	Arabic  rules.Symbols = "١٢٣٤٥٦٧٨٩"
	Persian rules.Symbols = "۱۲۳۴۵۶۷۸۹"
	Chinese rules.Symbols = "一二三四五六七八九"
)

// ParseScriptFont reads what a font has of those digits.
func ParseScriptFont(data []byte) (*Font, error) {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return nil, err
	}
	f := &Font{outlines: map[rune]sfnt.Segments{}}
	for _, char := range Arabic + Persian + Chinese {
		if index, _ := parsed.GlyphIndex(nil, char); index != 0 {
			if outline, _ := parsed.LoadGlyph(nil, index, fixed.I(256), nil); len(outline) > 0 {
				f.outlines[char] = outline
			}
		}
	}
	if len(f.outlines) == 0 {
		return nil, errors.New("the font has none of those digits")
	}
	return f, nil
}

// withScript returns a maker whose one font has some symbols, as high as its digits. Without script fonts it takes DejaVu Sans.
// Such fonts are few, so for training each symbol is bent a little.
func (m *Maker) withScript(seed uint64, symbols string, isWarped bool) *Maker {
	if symbols[0] < utf8.RuneSelf {
		return m
	}
	fonts := m.ScriptFonts
	if fonts == nil {
		spare, _ := ParseScriptFont(dejavusans.TTF) // it is part of the program
		fonts = []*Font{spare}
	}
	d := newDice(seed + 1<<41)
	script := oneOf(d, slices.DeleteFunc(slices.Clone(fonts), func(f *Font) bool {
		return strings.ContainsFunc(symbols, func(char rune) bool { return f.outlines[char] == nil })
	}))
	font, with := *m.font(d), *m
	font.outlines, with.Fonts = maps.Clone(font.outlines), []*Font{&font}
	last, _ := utf8.DecodeLastRuneInString(symbols)
	from, to := script.outlines[last].Bounds(), font.outlines['8'].Bounds()
	scale := font.height / float64(from.Max.Y-from.Min.Y)
	for _, char := range symbols {
		font.outlines[char] = slices.Clone(script.outlines[char])
		bend, wave, phase := 0.0, d.between(2, 6)/font.height, d.between(0, 2*math.Pi)
		if isWarped {
			bend = d.between(0, 0.09) * font.height
		}
		for i := range font.outlines[char] {
			for k, p := range font.outlines[char][i].Args {
				x, y := scale*float64(p.X), scale*float64(p.Y-from.Min.Y)
				x, y = x+bend*math.Sin(wave*y+phase), y+bend*math.Sin(wave*x+3*phase)
				font.outlines[char][i].Args[k] = fixed.Point26_6{X: fixed.Int26_6(x), Y: to.Min.Y + fixed.Int26_6(y)}
			}
		}
	}
	return &with
}
