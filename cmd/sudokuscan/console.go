package main

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/sudokuscan/sudokuscan/notation"
)

// A console prints replies, with a progress bar below them on a terminal.
type console struct {
	stdout, stderr io.Writer
	results        io.Writer // stdout, unless a picture goes there
	grids          *notation.Encoder
	rows           *csv.Writer
	progress       *progress // nil if there is no terminal or no batch
	midLine        bool      // a line of JSON is under way on the terminal, so there is no room for the bar
	status         exitStatus
}

func (c *console) print(r *reply) error {
	c.status = max(c.status, r.status)
	if r.messages.Len() > 0 || c.progress != nil && isTerminal(c.results) {
		c.progress.clear()
	}
	for _, g := range r.grids {
		if err := c.grids.Encode(g.item()); err != nil {
			return err
		}
	}
	if r.text.Len() > 0 {
		c.midLine = !bytes.HasSuffix(r.text.Bytes(), []byte("\n")) && isTerminal(c.results)
	}
	_, textErr := r.text.WriteTo(c.results)
	_, pictureErr := r.picture.WriteTo(c.stdout)
	err := errors.Join(textErr, pictureErr, c.grids.Flush(), c.rows.WriteAll(r.rows))
	_, _ = r.messages.WriteTo(c.stderr) // there is nowhere to report a failure
	if !c.midLine {
		c.progress.show(r.progress, r.place)
	}
	return err
}

func (c *console) close() error {
	c.progress.clear()
	return c.grids.Close()
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// progress is a bar that makes way for other output. Its methods do nothing on
// nil, and ignore errors, since the results do not depend on it.
type progress struct {
	bar    *progressbar.ProgressBar
	inputs int
	shown  time.Time // zero while the bar is not on the screen
}

const stepsPerInput = 1000

func newProgress(terminal io.Writer, inputs int) *progress {
	return &progress{inputs: inputs, bar: progressbar.NewOptions(inputs*stepsPerInput,
		progressbar.OptionSetWriter(terminal), progressbar.OptionSetWidth(30))}
}

func (p *progress) show(done float64, place string) {
	if p == nil || done <= 0 || done >= float64(p.inputs) || time.Since(p.shown) < 100*time.Millisecond {
		return
	}
	if place == "" || p.inputs > 1 {
		place = strings.TrimSuffix(fmt.Sprintf("file %d of %d, %s", int(done)+1, p.inputs, place), ", ")
	}
	_ = p.bar.Set(int(done * stepsPerInput))
	p.bar.Describe(place)
	p.shown = time.Now()
}

func (p *progress) clear() {
	if p != nil && !p.shown.IsZero() {
		_ = p.bar.Clear()
		p.shown = time.Time{}
	}
}
