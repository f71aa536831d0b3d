package vision

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

const (
	// stampSide, in pixels, and stampSpan, in cells, measure the middle of a cell, where its digit is.
	stampSide, stampSpan = 12, 0.64
	// Above pencilShare of the usual ink's contrast a cell may hold a faint digit, and above inkedShare it plainly holds one.
	pencilShare, inkedShare = 0.14, 0.55
	// fadedShare of a cell's contrast is the most that is left without its digit.
	fadedShare = 0.5
	// likerBy is how much more a digit must be like another cell's than like its own, to be another digit.
	likerBy = 0.2
	// hiddenLikeness separates a tile that something hides from one in which a digit has come or gone.
	hiddenLikeness = 0.4
	// mostChanged of its inked cells separates a grid that is being played from another grid, or from a slip by a cell.
	mostChanged = 0.25
	// leastInView is the share of its cells by which a grid can be known.
	leastInView = 0.25
)

// stamps are what a grid's cells show, without reading them.
type stamps []patch

func (p *Picture) stamps(m geometry.Mesh) stamps {
	all := make(stamps, m.Size()*m.Size())
	source, cut := p.levelFor(m.CellSize(), stampSide/stampSpan), image.NewGray(image.Rect(0, 0, stampSide, stampSide))
	for c := range all {
		source.cut(m.CellSquare(c, stampSpan), cut.Pix, stampSide)
		all[c].fill(cut, image.Point{}, stampSide)
	}
	return all
}

// usualInk returns the contrast of a stamp with a digit, among some cells.
func (s stamps) usualInk(cells []int) float64 {
	const amongDigits = 0.9 // of the cells, by contrast
	var contrasts []float64
	for _, c := range cells {
		contrasts = append(contrasts, s[c].contrast)
	}
	slices.Sort(contrasts)
	return max(contrasts[int(amongDigits*float64(len(contrasts)))], 1)
}

// compare names the cells that have changed since, and reports whether it is still the same grid.
// It goes by the cells whose surroundings are somewhat like what they were, as they are not under a thumb or glare.
func (s stamps) compare(now stamps, surroundings []float64) (match Match, same bool) {
	var cells []int
	for c, likeness := range surroundings {
		if likeness > hiddenLikeness {
			cells = append(cells, c)
		}
	}
	if float64(len(cells)) < leastInView*float64(len(s)) {
		return Match{}, false
	}
	inkThen, inkNow, inked, changed := s.usualInk(cells), now.usualInk(cells), 0, 0
	for _, c := range cells {
		was, is := s[c].contrast/inkThen, now[c].contrast/inkNow
		own, isInked := s[c].likeness(&now[c]), max(was, is) > inkedShare
		differs := max(was, is) > pencilShare && min(was, is) < fadedShare*max(was, is) && own < fairLikeness ||
			isInked && s.hasLiker(&now[c], own+likerBy, pencilShare*inkThen)
		if differs {
			match.Changed = append(match.Changed, c)
		}
		if isInked {
			if inked++; differs {
				changed++
			}
		}
	}
	match.Contrast = inkNow / inkThen
	return match, float64(changed) < mostChanged*float64(inked)
}

// hasLiker reports whether a stamp has more than some likeness to any cell of some contrast.
// Blur makes every digit less like itself, but hardly more like another.
func (s stamps) hasLiker(stamp *patch, likeness, contrast float64) bool {
	return likeness < 1 && slices.ContainsFunc(s, func(other patch) bool { return other.contrast > contrast && other.likeness(stamp) > likeness })
}
