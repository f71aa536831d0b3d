package rulefit

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A drawing is the marks that one choice at each spot makes.
type drawing struct {
	shown       []spot             // those that show something, each as it was chosen
	constraints []rules.Constraint // whose meaning is plain
	lines       []line             // without a bulb or a ring
	strange     []int              // the cells with a ring and no arrow, or with some other shape
	unexplained []Part
	loops       int // thermos and arrows that come back to themselves, as no real one does
}

// drawing takes the runner-up at the spots that are repaired, if any are.
func (g GridSigns) drawing(spots []spot, isRepaired []bool) *drawing {
	d, badges := &drawing{}, make([]evidence.Badge, len(g.Marks))
	if spots == nil {
		return d
	}
	links := map[evidence.Link]*web{evidence.Stroke: newWeb(g.Size), evidence.Shaft: newWeb(g.Size)}
	for i, s := range spots {
		if isRepaired != nil && isRepaired[i] {
			s.best = s.next
		}
		if s.best == 0 {
			continue
		}
		switch d.shown = append(d.shown, s); s.Kind {
		case rules.PartBadge:
			badges[s.Cells[0]] = evidence.Badge(s.best)
		case rules.PartLink:
			links[evidence.Link(s.best)].add(s)
		default:
			d.addSide(s)
		}
	}
	d.addLines(links[evidence.Stroke], links[evidence.Shaft], badges)
	d.addBadges(badges, g.Filled)
	return d
}

var sideKinds = map[evidence.SideMark]rules.Kind{
	evidence.HollowDot: rules.Consecutive, evidence.FilledDot: rules.Double, evidence.LetterV: rules.V, evidence.LetterX: rules.X,
	evidence.PointsOn: rules.Greater, evidence.PointsBack: rules.Greater,
}

func (d *drawing) addSide(s spot) {
	switch mark := evidence.SideMark(s.best); mark {
	case evidence.OtherMark:
		d.unexplained = append(d.unexplained, s.Part)
	case evidence.PointsBack:
		d.add(rules.Greater, s.Cells[1], s.Cells[0])
	default:
		d.add(sideKinds[mark], s.Cells...)
	}
}

// addLines clears the badges that they start from.
func (d *drawing) addLines(strokes, shafts *web, badges []evidence.Badge) {
	for _, kind := range []struct {
		rules.Kind
		links *web
		start evidence.Badge
	}{{rules.Thermo, strokes, evidence.Disc}, {rules.Arrow, shafts, evidence.Ring}, {rules.Arrow, shafts, evidence.Disc}} {
		lines := kind.links.linesFrom(func(c int) bool { return badges[c] == kind.start })
		for _, l := range lines {
			d.add(kind.Kind, l.cells...)
			if badges[l.cells[0]] = evidence.NoBadge; kind.links.loopsBack(l) {
				d.loops++
			}
		}
	}
	d.lines = strokes.plainLines()
	d.unexplained = slices.Concat(d.unexplained, strokes.loose(), shafts.loose())
}

// addBadges passes over a shape that only digits have, as where an app sets its clues on discs.
func (d *drawing) addBadges(badges []evidence.Badge, filled []bool) {
	var isRule [evidence.Badges]bool
	for c, badge := range badges {
		isRule[badge] = isRule[badge] || !filled[c]
	}
	d.shown = slices.DeleteFunc(d.shown, func(s spot) bool {
		return s.Kind == rules.PartBadge && badges[s.Cells[0]] != evidence.NoBadge && !isRule[badges[s.Cells[0]]]
	})
	for c, badge := range badges {
		switch {
		case badge == evidence.NoBadge, !isRule[badge]:
		case badge == evidence.Disc:
			d.add(rules.Odd, c)
		case badge == evidence.Square:
			d.add(rules.Even, c)
		default:
			d.strange = append(d.strange, c)
		}
	}
}

func (d *drawing) add(kind rules.Kind, cells ...int) {
	d.constraints = append(d.constraints, rules.Constraint{Kind: kind, Cells: cells})
}

func (d *drawing) has(kind rules.Kind) bool {
	return slices.ContainsFunc(d.constraints, func(c rules.Constraint) bool { return c.Kind == kind })
}

func (d *drawing) fill(description *rules.Description) {
	for _, c := range d.constraints {
		describe(description, c.Kind, c.Cells)
	}
}

func describe(d *rules.Description, kind rules.Kind, cells []int) {
	named := convert(cells, func(c int) rules.Cell { return rules.CellAt(image.Pt(c%d.Size, c/d.Size)) })
	d.Constraints = append(d.Constraints, rules.ConstraintDescription{Kind: kind, Cells: named})
}

// weight is the log odds that there are any marks. One or two may be a stain or a player's, and no puzzle has so few.
func (d *drawing) weight() (odds float64) {
	const fewest, byChance = 3, 2
	if len(d.shown) < fewest {
		return 0
	}
	for _, s := range d.shown {
		odds += max(s.lead-byChance, 0)
	}
	return odds
}
