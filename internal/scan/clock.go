package scan

import (
	"slices"
	"time"
)

// A Clock adds up the time that each step takes.
type Clock struct {
	Steps []Step // in the order in which they first ended
}

// A Step is the time that one step took in all.
type Step struct {
	Name string
	Took time.Duration
}

// time starts timing a step, and returns the function that stops it.
func (c *Clock) time(name string) (stop func()) {
	start := time.Now()
	return func() {
		i := slices.IndexFunc(c.Steps, func(s Step) bool { return s.Name == name })
		if i < 0 {
			i, c.Steps = len(c.Steps), append(c.Steps, Step{Name: name})
		}
		c.Steps[i].Took += time.Since(start)
	}
}
