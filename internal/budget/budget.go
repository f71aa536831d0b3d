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
func Guesses(parent context.Context, n int) *Context { return &Context{Context: parent, most: n} }

// A Context counts the solver's guesses.
type Context struct {
	context.Context
	spent, most int
}

// Spent returns how many there have been.
func (c *Context) Spent() int { return min(c.spent, c.most) }

// Err counts one more.
func (c *Context) Err() error {
	if c.spent++; c.spent > c.most {
		return ErrSpent
	}
	return c.Context.Err()
}
