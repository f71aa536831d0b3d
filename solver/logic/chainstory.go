package logic

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

func (ch chain) story(b *board) story {
	s := story{start: ch.start().cells}
	for i, step := range ch {
		opening := "Suppose"
		if i > 0 {
			opening, s.links = "Then", append(s.links, b.link(ch[i-1].to, step.from, false))
		}
		s.working = append(s.working, step.words(b, opening))
		s.because = s.because.or(step.from.cells).or(step.to.cells).or(step.set)
		s.links = append(s.links, b.link(step.from, step.to, true))
		s.highlights = append(s.highlights, b.madeTrue(FirstColour, step.to, i+1)...)
	}
	for _, step := range ch {
		s.highlights = append(s.highlights, b.highlight(SecondColour, step.from.cells, digitOf(step.from.digit))...)
	}
	for _, step := range ch {
		premise := step.premise()
		s.highlights = append(s.highlights, b.highlight(Pattern, premise.cells, premise.digits)...)
	}
	truths := convert(ch, func(step inference) string { return b.isTrue(step.to) })
	s.text = b.say("If %v, then %v. %v", b.isFalse(ch.start()), english.List(truths), ch.conclusion(b))
	if ch.isLoop(b.ruleTables) {
		s.links = append(s.links, b.link(ch.end(), ch.start(), false))
	}
	return s
}

func (ch chain) conclusion(b *board) string {
	start, end := ch.start(), ch.end()
	switch isLoop := ch.isLoop(b.ruleTables); {
	case start == end:
		return b.say("So %v either way.", b.isTrue(end))
	case isLoop && slices.ContainsFunc(ch, func(step inference) bool { return len(step.nodes) > 2 }):
		return "That closes a loop, so each dashed link has a true end, and each set keeps its other digits."
	case isLoop:
		return "That closes a loop, so each dashed link has a true end."
	case start.digit == end.digit:
		return b.say("So %v.", b.isTrue(node{start.digit, start.cells.or(end.cells)}))
	}
	return b.say("So either %v, or %v.", b.isTrue(start), b.isTrue(end))
}

// pairStory tells a chain of remote pairs.
func (ch chain) pairStory(b *board, pair rules.Set) story {
	s := ch.story(b)
	cells := convert(ch, func(step inference) string { return b.say("%v", step.set) })
	s.text = b.say("Only %v fit in %v, and each of these sees the next, so the two digits take turns. The two ends hold one each.",
		pair, english.List(cells))
	return s
}

// words gives an inference as a line of the working.
func (step inference) words(b *board, opening string) string {
	then := b.isTrue(step.to)
	var why string
	switch {
	case step.house != nil:
		why = b.say("%v has no other place for it", step.house)
	case step.base != nil:
		why = "otherwise " + b.shortfall(step.to.digit, step.base, step.cover)
	case step.set.size() == 1:
		then, why = b.say("it is %v", step.to.digit), "it has no other candidate"
	default:
		why = b.say("%v must hold %v between them", step.set, b.optionsOf(step.set)&^digitOf(step.from.digit))
	}
	return b.say("%v %v. So %v: %v.", opening, b.isFalse(step.from), then, why)
}

func (l *ruleTables) isTrue(n node) string {
	return l.say("%v is %v", anyOf(n.cells), n.digit)
}

func (l *ruleTables) isFalse(n node) string {
	if n.cells.size() == 1 {
		return l.say("%v is not %v", n.cells, n.digit)
	}
	return l.say("%v are not %v", n.cells, n.digit)
}

func (b *board) link(from, to node, strong bool) Link {
	return Link{b.marks(from.scope()), b.marks(to.scope()), strong}
}

// madeTrue highlights a node that a line of the working makes true.
func (b *board) madeTrue(role Role, n node, line int) []Highlight {
	return convert(b.marks(n.scope()), func(m Candidate) Highlight { return Highlight{m, role, line} })
}
