package synth

// quirks is the chance behind all that is unusual in a picture. It has dice of
// its own, so a recipe without Variety gives the same picture whatever is added here.
type quirks struct {
	dice
	variety    float64
	mixedNotes bool
	// showsRules is set for a variant, on which stray cages and letters would mean something.
	showsRules bool
}

func newQuirks(seed uint64, r Recipe) quirks {
	return quirks{newDice(^seed), r.Variety, r.MixedNotes, r.Variant != Variant{}}
}

// has decides on a quirk that so large a share of the most varied pictures have.
func (q quirks) has(share float64) bool { return q.chance(share * q.variety) }

// vivid returns a colour of any hue and brightness.
func (q quirks) vivid() colour { return q.tinted(q.between(50, 225), q.between(30, 120)) }

// restyle may give a face the looks of a heading or a game: hollow, leaning, narrow or wide.
func (q quirks) restyle(f *face) *face {
	switch {
	case q.has(0.05) && f.pose.height > 16:
		f.hollow, f.spread = true, max(f.pose.height*q.between(0.035, 0.07), 0.9)
	case q.has(0.03):
		f.pose.slant = q.between(0.1, 0.25)
	case q.has(0.04):
		f.pose.stretch = oneOf(q.dice, []float64{q.between(0.6, 0.75), q.between(1.25, 1.45)})
	}
	return f
}

// digitHeight may replace the usual height of print, in cells, by a very small one.
func (q quirks) digitHeight(usual, cell float64) float64 {
	const fewestPixels = 8.5
	if q.has(0.16) {
		return max(q.between(0.21, 0.37), fewestPixels/cell)
	}
	return usual
}
