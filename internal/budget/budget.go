// Package budget bounds the solver's work by its guesses and not by the clock,
// so that a picture reads the same on a slow machine as on a fast one.
package budget

import (
	"context"
	"errors"
)

// ErrSpent is the error of a context whose guesses are used up.
var ErrSpent = errors.New("the solver has used up its guesses")

// Guesses returns a context that ends once it has been asked for its error so
// many times. The solver asks at each guess. It serves one goroutine.
func Guesses(parent context.Context, n int) context.Context { return &counted{parent, n} }

type counted struct {
	context.Context
	left int
}

func (c *counted) Err() error {
	if c.left--; c.left < 0 {
		return ErrSpent
	}
	return c.Context.Err()
}
