package logic

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// The techniques that are chains differ only in their shape.
var (
	skyscraper     = shaped(exactly(rowLinks, rowLinks), exactly(columnLinks, columnLinks))
	twoStringKite  = shaped(exactly(rowLinks, columnLinks))
	turbotFish     = shaped(exactly(houseLinks, houseLinks))
	emptyRectangle = shaped(exactly(either(houseLinks, groupedBoxLinks), lineLinks))
	wWing          = shaped(exactly(cellLinks, houseLinks, cellLinks))
	alsXYWing      = shaped(upTo(3, almostLockedSets))
)

func xChain(b *board, longest int) []*finding  { return shaped(upTo(longest, houseLinks))(b) }
func xyChain(b *board, longest int) []*finding { return shaped(upTo(longest, cellLinks))(b) }

func alternatingChain(b *board, longest int) []*finding {
	return shaped(turning(longest, cellLinks, houseLinks))(b)
}

func groupedChain(b *board, longest int) []*finding {
	return shaped(turning(longest, cellLinks, houseLinks, groupedLinks))(b)
}

func alsChain(b *board, longest int) []*finding {
	return shaped(turning(longest, houseLinks, groupedLinks, almostLockedSets))(b)
}

func fishChain(b *board, longest int) []*finding {
	return shaped(turning(longest, houseLinks, groupedLinks, almostLockedSets, fishLinks))(b)
}

func exactly(kinds ...linkKind) chainShape       { return chainShape{kinds, len(kinds), false} }
func upTo(longest int, kind linkKind) chainShape { return chainShape{[]linkKind{kind}, longest, false} }

func turning(longest int, kinds ...linkKind) chainShape {
	return chainShape{[]linkKind{either(kinds...)}, longest, true}
}

// shaped returns the technique that finds the chains of some shapes.
func shaped(shapes ...chainShape) func(*board) []*finding {
	return func(b *board) (found []*finding) {
		for _, shape := range shapes {
			for _, ch := range b.chains(shape) {
				found = append(found, ch.finding(b))
			}
		}
		return found
	}
}

// alsXZ finds chains of two almost locked sets. A loop of them also locks both sets,
// and may do so when its ends rule out nothing, so loops are looked for apart.
func alsXZ(b *board) []*finding {
	sets := almostLockedSets(b)
	found := shaped(upTo(2, func(*board) []strongLink { return sets }))(b)
	for i := range sets {
		var sees [len(b.places)]cellSet // by digit
		for _, n := range sets[i].nodes {
			sees[n.digit] = b.seenByAll(n.cells)
		}
		for j := range i {
			var shared rules.Set
			for _, n := range sets[j].nodes {
				if n.cells.within(sees[n.digit]) {
					shared |= digitOf(n.digit)
				}
			}
			if shared.Len() == 2 {
				found = append(found, loopOf(&sets[i], &sets[j], shared).finding(b))
			}
		}
	}
	return slices.DeleteFunc(found, func(f *finding) bool { return !slices.ContainsFunc(f.removes, b.has) })
}

// loopOf joins two sets that cannot both hold either of two digits.
func loopOf(first, second *strongLink, digits rules.Set) chain {
	x := lowest(digits)
	y := lowest(digits &^ digitOf(x))
	return chain{{first, first.nodeOf(x), first.nodeOf(y)}, {second, second.nodeOf(y), second.nodeOf(x)}}
}

// remotePairs finds an XY-Chain whose cells all have the same two candidates.
// Its ends then hold one each, so it rules out both.
func remotePairs(b *board) (found []*finding) {
	const fewest = 4 // two cells are a naked pair
	for rest := b.cellsWith(2); !rest.empty(); {
		pair := b.options[rest.first()]
		cells := b.limitedTo(pair, rest)
		if rest = rest.without(cells); cells.size() < fewest {
			continue
		}
		for _, ch := range b.chains(upTo(cells.size(), func(b *board) []strongLink { return b.twoCandidates(cells) })) {
			f := ch.finding(b)
			f.removes = []scope{{b.seenByAll(ch.start().cells.or(ch.end().cells)), pair}}
			f.tell = func(b *board) story { return ch.pairStory(b, pair) }
			found = append(found, f)
		}
	}
	return found
}

// A chain shows that its start or its end is true. The node that each inference
// makes true conflicts with the one that the next takes as false.
type chain []inference

// An inference uses a strong link: if from is false, to is true.
type inference struct {
	*strongLink
	from, to node
}

func (ch chain) start() node { return ch[0].from }
func (ch chain) end() node   { return ch[len(ch)-1].to }

// isLoop reports whether the ends conflict. Then exactly one of each two nodes that conflict is true.
func (ch chain) isLoop(l *ruleTables) bool {
	start, end := ch.start(), ch.end()
	if start.digit == end.digit {
		return start.cells.within(l.seenByAll(end.cells))
	}
	return start.cells == end.cells && start.cells.size() == 1
}

func (ch chain) finding(b *board) *finding {
	f := &finding{removes: b.conflictingBoth(ch.start(), ch.end()), tell: ch.story}
	isLoop := ch.isLoop(b.ruleTables)
	for i, step := range ch {
		f.premises = append(f.premises, step.premise())
		f.length += step.length()
		if isLoop {
			f.removes = slices.Concat(f.removes, step.locks(b))
			if i > 0 {
				f.removes = append(f.removes, b.conflictingBoth(ch[i-1].to, step.from)...)
			}
		}
	}
	return f
}

// locks returns what a link rules out as part of a loop, in which one of its two ends is false and so its other nodes are true.
func (step inference) locks(b *board) (ruledOut []scope) {
	for _, n := range step.nodes {
		if n != step.from && n != step.to {
			ruledOut = append(ruledOut, scope{b.seenByAll(n.cells), digitOf(n.digit)})
		}
	}
	return ruledOut
}

// conflictingBoth returns the candidates that cannot be true with either of two nodes.
func (l *ruleTables) conflictingBoth(m, n node) (both []scope) {
	for _, s := range l.conflicting(m) {
		for _, t := range l.conflicting(n) {
			if common := (scope{s.cells.and(t.cells), s.digits & t.digits}); !common.cells.empty() && common.digits != 0 {
				both = append(both, common)
			}
		}
	}
	return both
}

// conflicting returns the node's digit in the cells that see it, and the other digits of its one cell.
func (l *ruleTables) conflicting(n node) (scopes [2]scope) {
	scopes[0] = scope{l.seenByAll(n.cells), digitOf(n.digit)}
	if n.cells.size() == 1 {
		scopes[1] = scope{n.cells, ^digitOf(n.digit)}
	}
	return scopes
}
