package logic

import (
	"math/bits"
	"slices"
)

// This file is the one search behind every chain.
//
// Suppose that a candidate, the target, is true. The nodes that conflict with it
// are then false. A strong link with a false node makes its other nodes true, and
// those make further nodes false. If a node comes true that conflicts with the
// target, the target is ruled out.
//
// The search is breadth-first, so it finds the shortest chain for each target.
// It follows 64 targets at once, one to a bit.

// A chainShape says which chains to look for.
type chainShape struct {
	kinds   []linkKind // of the first link, the second and so on; the last serves for all that follow
	longest int        // in strong links
	// turns lets a true node make the other digits of its cell false, and not only its own digit elsewhere.
	turns bool
}

// targets is a set of the targets that are being followed.
type targets uint64

// A chainGraph is the strong links of a shape, with their nodes numbered.
type chainGraph struct {
	*board
	chainShape
	links     [][]numberedLink // for each of the shape's kinds
	nodes     []node
	sees      []cellSet // by node
	conflicts [][]int   // by node: those that cannot be true with it
}

type numberedLink struct {
	*strongLink
	numbers []int
}

// A level holds, by node, the targets that make it false before one more link, and true after it.
type level struct{ off, on []targets }

// chains returns the shortest chain of a shape for each candidate that one rules out.
func (b *board) chains(shape chainShape) (found []chain) {
	g := newChainGraph(b, shape)
	for batch := range slices.Chunk(b.candidates(scope{b.blanks, b.allDigits}), 64) {
		found = append(found, g.search(batch)...)
	}
	return found
}

func newChainGraph(b *board, shape chainShape) *chainGraph {
	g := &chainGraph{board: b, chainShape: shape}
	byKind := convert(shape.kinds, func(kind linkKind) []strongLink { return kind(b) })
	room := 2 * len(byKind[0])
	numbers := make(map[node]int, room)
	g.nodes, g.sees = make([]node, 0, room), make([]cellSet, 0, room)
	for _, links := range byKind {
		numbered := make([]numberedLink, len(links))
		for i := range links {
			numbered[i] = numberedLink{&links[i], g.number(links[i].nodes, numbers)}
		}
		g.links = append(g.links, numbered)
	}
	g.findConflicts()
	return g
}

// number enters nodes in the graph. It leaves out one that conflicts with nothing, which no chain can use.
func (g *chainGraph) number(nodes []node, numbers map[node]int) []int {
	numbered := make([]int, 0, len(nodes))
	for _, n := range nodes {
		sees := g.seeingAll(n.cells, g.places[n.digit])
		if sees.empty() && !g.turnsAt(n) {
			continue
		}
		i, known := numbers[n]
		if !known {
			i = len(g.nodes)
			numbers[n], g.nodes, g.sees = i, append(g.nodes, n), append(g.sees, sees)
		}
		numbered = append(numbered, i)
	}
	return numbered
}

func (s *chainShape) turnsAt(n node) bool { return s.turns && n.cells.size() == 1 }

func (g *chainGraph) findConflicts() {
	ofDigit, inCell := make([][]int, len(g.places)), make([][]int, g.rules.Len())
	for i, n := range g.nodes {
		ofDigit[n.digit] = append(ofDigit[n.digit], i)
		if c := n.cells.first(); g.turnsAt(n) {
			inCell[c] = append(inCell[c], i)
		}
	}
	g.conflicts = make([][]int, len(g.nodes))
	all := make([]int, 0, 8*len(g.nodes)) // one array for all the lists, which is much quicker
	for i, n := range g.nodes {
		first := len(all)
		for _, j := range ofDigit[n.digit] {
			if g.nodes[j].cells.within(g.sees[i]) {
				all = append(all, j)
			}
		}
		for _, j := range inCell[n.cells.first()] {
			if j != i && g.turnsAt(n) {
				all = append(all, j)
			}
		}
		g.conflicts[i] = all[first:]
	}
}

// rivals returns, by node, those of some targets that conflict with it.
func (g *chainGraph) rivals(batch []candidate) []targets {
	var ofDigit [len(g.places)]targets
	var inCell [maxCells]targets
	for bit, c := range batch {
		ofDigit[c.digit] |= 1 << bit
		inCell[c.cell] |= 1 << bit
	}
	rivals := make([]targets, len(g.nodes))
	for i, n := range g.nodes {
		if ofDigit[n.digit] != 0 {
			for c := range g.sees[i].all() {
				rivals[i] |= inCell[c] & ofDigit[n.digit]
			}
		}
		if g.turnsAt(n) {
			rivals[i] |= inCell[n.cells.first()] &^ ofDigit[n.digit]
		}
	}
	return rivals
}

func (g *chainGraph) search(batch []candidate) (found []chain) {
	rivals := g.rivals(batch)
	reached := make([]targets, len(g.nodes))
	var levels []level
	for off, open := rivals, ^targets(0); open != 0 && len(levels) < g.longest; {
		on := g.follow(g.linksAt(len(levels)), off)
		levels, off = append(levels, level{off, on}), make([]targets, len(g.nodes))
		var spreading targets
		for i := range on {
			for hits := on[i] & open & rivals[i]; hits != 0; hits &= hits - 1 {
				found = append(found, g.traceChain(levels, i, 1<<bits.TrailingZeros64(uint64(hits))))
			}
			open &^= on[i] & rivals[i]
			if on[i] &= open &^ reached[i]; on[i] != 0 {
				reached[i] |= on[i]
				spreading |= on[i]
				for _, j := range g.conflicts[i] {
					off[j] |= on[i]
				}
			}
		}
		open &= spreading
	}
	return found
}

func (g *chainGraph) linksAt(depth int) []numberedLink { return g.links[min(depth, len(g.links)-1)] }

// follow returns, by node, the targets that make another node of one of its links false.
func (g *chainGraph) follow(links []numberedLink, off []targets) []targets {
	on := make([]targets, len(off))
	for _, link := range links {
		var once, twice targets
		for _, i := range link.numbers {
			twice |= once & off[i]
			once |= off[i]
		}
		for _, i := range link.numbers {
			on[i] |= once&^off[i] | twice
		}
	}
	return on
}

// traceChain walks back from the node that a target has just made true.
func (g *chainGraph) traceChain(levels []level, to int, target targets) chain {
	ch := make(chain, len(levels))
	for depth := len(levels) - 1; depth >= 0; depth-- {
		link, from := g.linkInto(to, g.linksAt(depth), func(i int) bool { return levels[depth].off[i]&target != 0 })
		ch[depth] = inference{link, g.nodes[from], g.nodes[to]}
		if depth > 0 {
			causes := g.conflicts[from]
			to = causes[slices.IndexFunc(causes, func(i int) bool { return levels[depth-1].on[i]&target != 0 })]
		}
	}
	return ch
}

// linkInto returns the simplest link that leads from a false node to another.
func (g *chainGraph) linkInto(to int, links []numberedLink, isOff func(node int) bool) (best *strongLink, from int) {
	for _, link := range links {
		if !slices.Contains(link.numbers, to) || best != nil && link.length() >= best.length() {
			continue
		}
		if i := slices.IndexFunc(link.numbers, func(i int) bool { return i != to && isOff(i) }); i >= 0 {
			best, from = link.strongLink, link.numbers[i]
		}
	}
	return best, from
}
