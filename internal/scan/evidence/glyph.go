package evidence

// A GlyphKind is what a glyph means.
type GlyphKind int

// The kinds of glyph, in the order of the glyph reader's outputs.
const (
	NoGlyph    GlyphKind = iota // paper, a stain, or what was rubbed out or shows through the page
	LargeDigit                  // a clue or an entry
	Note                        // a pencil mark
	Dot                         // that stands for one
	Letter
	StruckOut
	SumFigure // of a cage
	GlyphKinds
)

// GlyphDigits is how many digits, from 1, are read as glyphs.
const GlyphDigits = 9

// A Glyph is one thing that may be printed or written in a cell.
type Glyph struct {
	Box
	Kind        [GlyphKinds]float64  // the probability of each. It sums to 1
	Shape       [GlyphDigits]float64 // that of each digit, with 1 at index 0, going by its shape alone. It sums to 1
	Handwritten float64              // the log odds
	Contrast    float64              // of its ink, as a share of the paper's brightness
}

// Is reports whether the glyph is evidently of a kind.
func (g *Glyph) Is(kind GlyphKind) bool {
	const evidently = 0.85
	return g.Kind[kind] > evidently
}

// IsPlainly is Is with a probability that textures and print from the back of the page do not reach.
func (g *Glyph) IsPlainly(kind GlyphKind) bool {
	const beyondStains = 0.99
	return g.Kind[kind] > beyondStains
}

// AsNote returns the probability that the glyph is a note or a dot, given that it is no large digit.
func (g *Glyph) AsNote() float64 {
	const tiny = 1e-9
	return (g.Kind[Note] + g.Kind[Dot]) / (1 - g.Kind[LargeDigit] + tiny)
}

// reweigh multiplies the odds of one kind.
func (g *Glyph) reweigh(kind GlyphKind, factor float64) {
	total := 1 + (factor-1)*g.Kind[kind]
	g.Kind[kind] *= factor
	for i := range g.Kind {
		g.Kind[i] /= total
	}
}
