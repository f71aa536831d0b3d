package ocr

import (
	"context"
	"errors"
	"sync"
)

// A Pool lends Readers to a number of goroutines at once. It loads one only when all the others are lent.
type Pool struct {
	turns  chan struct{} // a token for each Reader that is not lent, loaded or not
	closed chan struct{}
	close  func() error

	mutex sync.Mutex
	idle  []*Reader
}

// ErrClosed is the error of a Pool that has been closed.
var ErrClosed = errors.New("the readers are closed")

// NewPool loads the first Reader, so that a fault shows at once.
func NewPool(size int) (*Pool, error) {
	first, err := NewReader()
	if err != nil {
		return nil, err
	}
	p := &Pool{turns: make(chan struct{}, size), closed: make(chan struct{}), idle: []*Reader{first}}
	for range size {
		p.turns <- struct{}{}
	}
	p.close = sync.OnceValue(p.drain)
	return p, nil
}

// Take waits for a Reader, which the caller has to put back.
func (p *Pool) Take(ctx context.Context) (*Reader, error) {
	select {
	case <-p.turns:
	case <-p.closed:
		return nil, ErrClosed
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if r := p.popIdle(); r != nil {
		return r, nil
	}
	r, err := NewReader()
	if err != nil {
		p.turns <- struct{}{}
	}
	return r, err
}

func (p *Pool) popIdle() (r *Reader) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		r, p.idle = p.idle[last], p.idle[:last]
	}
	return r
}

// PutBack ends a loan.
func (p *Pool) PutBack(r *Reader) {
	p.mutex.Lock()
	p.idle = append(p.idle, r)
	p.mutex.Unlock()
	p.turns <- struct{}{}
}

// IsBusy reports whether Take would have to wait.
func (p *Pool) IsBusy() bool { return len(p.turns) == 0 }

// Close waits for the Readers that are lent, and frees them all.
func (p *Pool) Close() error { return p.close() }

func (p *Pool) drain() (err error) {
	close(p.closed)
	for range cap(p.turns) {
		<-p.turns
	}
	for _, r := range p.idle {
		err = errors.Join(err, r.Close())
	}
	return err
}
