package settle

import "math"

// A step is a reading whose first cells, in the search's order, are decided.
type step struct {
	search    *search
	previous  *step // nil if none is
	digit     uint8 // the clue in the last of them, or 0
	decided   int
	clues     int
	dismissed bool // it takes a digit for a mistake that looks like a clue and breaks no rule
	cost      float64
	invented  bool // it has a clue that the readers did not see
}

// then returns the step that decides one more cell.
func (at *step) then(digit uint8, cost float64) *step {
	next := *at
	next.previous, next.digit, next.decided, next.cost = at, digit, at.decided+1, cost
	if digit != 0 {
		next.clues++
	}
	return &next
}

// steps is a heap with the cheapest on top.
type steps []*step

func (q steps) Len() int           { return len(q) }
func (q steps) Less(i, j int) bool { return q[i].cost < q[j].cost }
func (q steps) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *steps) Push(x any)        { *q = append(*q, x.(*step)) }

func (q steps) cheapest() float64 {
	if len(q) == 0 {
		return math.Inf(1)
	}
	return q[0].cost
}

func (q *steps) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
