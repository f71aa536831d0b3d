package rules

import "slices"

// This file has what else a doubtful [Part] may be.

// An Answer settles a doubt about a part.
type Answer struct {
	Label string
	Rules *Rules // as they are with it, which may be a draft
}

var meanings = map[PartKind][]Kind{
	PartLines: {Renban, Whisper, Palindrome}, PartShading: {Extra, Even, Odd}, PartDots: {Consecutive, Double},
}

// Meanings returns the kinds that such a part may stand for.
func (k PartKind) Meanings() []Kind { return meanings[k] }

// IsAssumption reports whether no better picture could settle such a part.
func (k PartKind) IsAssumption() bool { return meanings[k] != nil || k == PartAllShown }

// Meaning returns the kind that some rules take the part for, or nothing.
func (p Part) Meaning(r *Rules) Kind {
	for _, c := range r.Extras() {
		if slices.Contains(p.Kind.Meanings(), c.Kind) && slices.Contains(c.Cells, r.Index(p.Cells[0])) {
			return c.Kind
		}
	}
	return ""
}

// WhitenDots takes the black dots of some rules for white ones.
func WhitenDots(d *Description) { d.rename(Double, Consecutive) }

func (d *Description) rename(from, to Kind) {
	for i := range d.Constraints {
		if d.Constraints[i].Kind == from {
			d.Constraints[i].Kind = to
		}
	}
	if i := slices.Index(d.AllShown, from); i >= 0 {
		d.AllShown[i] = to
		d.AllShown = slices.Compact(slices.Sorted(slices.Values(d.AllShown)))
	}
}

// Answers returns those that make sense, if the part has just a few.
func (p Part) Answers(r *Rules) (answers []Answer) {
	offer := func(label string, change func(*Description)) {
		d := r.Describe()
		d.Constraints, d.AllShown = slices.Clone(d.Constraints), slices.Clone(d.AllShown)
		change(&d)
		if changed, err := d.Rules(); err == nil {
			answers = append(answers, Answer{label, changed})
		}
	}
	switch now := p.Meaning(r); {
	case now != "":
		for _, kind := range p.Kind.Meanings() {
			offer(kind.Label()+"s", func(d *Description) { d.rename(now, kind) })
		}
	case p.Kind == PartAllShown:
		offer("All are shown", func(*Description) {})
		offer("Only some", func(d *Description) { d.AllShown = nil })
	case p.Kind == PartSide:
		p.offerMarks(offer)
	case p.Kind == PartLink:
		offer("It runs there", func(d *Description) { d.extend(p.Cells[0], p.Cells[1]); d.extend(p.Cells[1], p.Cells[0]) })
		offer("It does not", func(d *Description) { d.cut(p.Cells) })
	}
	return answers
}

func (p Part) offerMarks(offer func(string, func(*Description))) {
	unmark := func(d *Description) {
		d.Constraints = slices.DeleteFunc(d.Constraints, func(c ConstraintDescription) bool {
			return c.Kind.Form() == Edge && slices.Contains(c.Cells, p.Cells[0]) && slices.Contains(c.Cells, p.Cells[1])
		})
	}
	with := func(kind Kind, cells ...Cell) func(*Description) {
		return func(d *Description) {
			unmark(d)
			d.Constraints = append(d.Constraints, ConstraintDescription{kind, cells})
		}
	}
	offer("No mark", unmark)
	for _, kind := range ShownKinds() {
		offer(kind.Label(), with(kind, p.Cells...))
	}
	for i, greater := range p.Cells {
		offer(greater.String()+" is greater", with(Greater, greater, p.Cells[1-i]))
	}
}

// extend has a line that ends in one cell go on to another.
func (d *Description) extend(end, to Cell) {
	for i, c := range d.Constraints {
		switch {
		case c.Kind.Form() != Line || slices.Contains(c.Cells, to):
		case c.Cells[len(c.Cells)-1] == end:
			d.Constraints[i].Cells = append(slices.Clip(c.Cells), to)
		case c.Cells[0] == end && slices.Contains(PartLines.Meanings(), c.Kind):
			d.Constraints[i].Cells = append([]Cell{to}, c.Cells...)
		}
	}
}

// cut parts the lines that run between two cells. What is left without its bulb or ring is dropped.
func (d *Description) cut(ends []Cell) {
	var kept []ConstraintDescription
	for _, c := range d.Constraints {
		from, to := slices.Index(c.Cells, ends[0]), slices.Index(c.Cells, ends[1])
		if c.Kind.Form() != Line || min(from, to) < 0 || max(from-to, to-from) > 1 {
			kept = append(kept, c)
			continue
		}
		for i, piece := range [][]Cell{c.Cells[:max(from, to)], c.Cells[max(from, to):]} {
			if len(piece) > 1 && (i == 0 || slices.Contains(PartLines.Meanings(), c.Kind)) {
				kept = append(kept, ConstraintDescription{c.Kind, piece})
			}
		}
	}
	d.Constraints = kept
}
