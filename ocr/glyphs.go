package ocr

import (
	"cmp"
	_ "embed" // for the model
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/vision"
)

//go:embed models/glyphs.onnx
var glyphsModel []byte

// The glyph reader answers for each spot of a fine cut-out, in one plane for each output. See training/glyphs.py.
const (
	spotsAcross = evidence.FineSide / 4
	spots       = spotsAcross * spotsAcross
	spotSize    = evidence.Span / spotsAcross // in cells

	spotShapes  = int(evidence.GlyphKinds) // after the kinds
	spotHand    = spotShapes + evidence.GlyphDigits
	spotBox     = spotHand + 1
	spotOutputs = spotBox + 4
	usualGlyph  = 0.3 // cells, to which it gives the logarithms of sizes
)

// faintestGlyph is the least probability of one for which a spot is heard.
const faintestGlyph = 0.003

// readGlyphs returns all that may be printed or written in a cell, the surest first.
func (r *Reader) readGlyphs(cell *vision.Cell) (glyphs []evidence.Glyph, err error) {
	planes, err := r.glyphs.Run(new(cell.FineCutout())[:], image.Pt(evidence.FineSide, evidence.FineSide))
	if err != nil {
		return nil, err
	}
	for _, group := range grouped(sightings(planes)) {
		glyph := glyphOf(group)
		glyph.Contrast = cell.Contrast(glyph.Box)
		glyphs = append(glyphs, glyph)
	}
	return glyphs, nil
}

// A sighting is what one spot says of the glyph on it.
type sighting struct {
	evidence.Box
	present float64
	scores  [spotOutputs]float64
}

// sightings returns those of all spots that see anything, the surest first.
func sightings(planes []float32) (all []sighting) {
	for spot := range spots {
		var s sighting
		for i := range s.scores {
			s.scores[i] = float64(planes[i*spots+spot])
		}
		if s.present = 1 - math.Exp(s.scores[evidence.NoGlyph]-stats.LogSum(s.scores[:spotShapes]...)); s.present < faintestGlyph {
			continue
		}
		box := s.scores[spotBox:]
		s.Box = evidence.Box{
			X:     (float64(spot%spotsAcross)+0.5+box[0])*spotSize - evidence.Span/2,
			Y:     (float64(spot/spotsAcross)+0.5+box[1])*spotSize - evidence.Span/2,
			Width: usualGlyph * math.Exp(box[2]), Height: usualGlyph * math.Exp(box[3]),
		}
		all = append(all, s)
	}
	slices.SortStableFunc(all, func(a, b sighting) int { return cmp.Compare(b.present, a.present) })
	return all
}

// grouped puts the sightings together that point at one glyph.
func grouped(all []sighting) (groups [][]sighting) {
	const (
		// A share of the smaller one's size, and at least so many cells, part one glyph from its neighbour in a tight run.
		apart, leastApart = 0.42, 0.058
	)
	for _, s := range all {
		i := slices.IndexFunc(groups, func(group []sighting) bool {
			first := &group[0]
			across, down := max(apart*min(first.Width, s.Width), leastApart), max(apart*min(first.Height, s.Height), leastApart)
			return math.Hypot((first.X-s.X)/across, (first.Y-s.Y)/down) < 1
		})
		if i < 0 {
			groups = append(groups, []sighting{s})
		} else {
			groups[i] = append(groups[i], s)
		}
	}
	return groups
}

// glyphOf has the place and the presence of the surest sighting, and the mean of what they all say it is.
func glyphOf(group []sighting) evidence.Glyph {
	var mean [spotOutputs]float64
	total := 0.0
	for _, s := range group {
		total += s.present
		for i, score := range s.scores {
			mean[i] += (score - mean[i]) * s.present / total
		}
	}
	g := evidence.Glyph{Box: group[0].Box, Handwritten: mean[spotHand]}
	stats.Softmax(g.Shape[:], mean[spotShapes:spotHand], 1)
	stats.Softmax(g.Kind[1:], mean[1:spotShapes], group[0].present)
	g.Kind[evidence.NoGlyph] = 1 - group[0].present
	return g
}
