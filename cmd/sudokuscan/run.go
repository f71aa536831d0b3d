package main

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/batch"
	"github.com/sudokuscan/sudokuscan/internal/codec/table"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/notation"
)

// A task is what sets solve, read, hint and check apart.
type task struct {
	question game.Question
	tell     func(*reply, origin, *game.Answer) // prints an answer, unless it goes out as JSON
	suffix   string                             // of the files that -o writes into a folder
	prose    bool                               // it prints sentences, not grids
}

// A run is one of a task over the inputs.
type run struct {
	task
	options
	stdin   io.Reader
	inputs  *inputList
	console *console
	// scanner is made when the first picture turns up, so that text waits for no models.
	scanner  func() (*sudokuscan.Scanner, error)
	drawings *output      // nil without -o
	stages   *output      // nil without --debug
	rows     *table.Table // nil without --format table
	// unfinished is the book that has been told in part, if any.
	unfinished *book
}

// A job makes one reply, and a submitter hands it to the workers unless the run has been stopped.
type (
	job       = batch.Job[*reply]
	submitter = func(job) bool
)

func runTask(cmd *cobra.Command, args []string, o options, t task) error {
	if err := o.validate(); err != nil {
		return err
	}
	b := &run{task: t, options: o, stdin: cmd.InOrStdin()}
	b.scanner = sync.OnceValues(func() (*sudokuscan.Scanner, error) {
		return sudokuscan.New(sudokuscan.Config{Workers: o.workers(), Timeout: o.Timeout})
	})
	b.inputs = listInputs(args, b.stdin, o.output, o.debug)
	if err := b.openOutputs(cmd.OutOrStdout()); err != nil {
		return err
	}
	// Rating takes longer than solving, so it is left out where it would not be printed.
	b.question.Difficulty = o.json || o.asTable || t.question.Walkthrough || b.drawings != nil && b.drawings.isPDF
	b.question.Rating = o.rate
	b.openConsole(cmd.OutOrStdout(), cmd.ErrOrStderr())
	for _, link := range b.inputs.links {
		cmd.PrintErrf("sudokuscan: %s: left out, since it is a link to a folder; name it as an input to have it read\n", english.Printable(link))
	}
	if len(args) == 0 && isTerminal(b.stdin) {
		cmd.PrintErrln("Type or paste a puzzle, and end with Ctrl-D.")
	}
	return b.work(cmd.Context())
}

func (b *run) openOutputs(stdout io.Writer) (err error) {
	if b.output == standardStream && isTerminal(stdout) {
		return errors.New("-o - would write a picture to the terminal; redirect it, or give -o a file")
	}
	if b.output != "" {
		if b.drawings, err = newOutput(b.output, b.suffix, b.inputs); err != nil {
			return fmt.Errorf("-o %s: %s", english.Printable(b.output), cause(err))
		}
	}
	if b.debug != "" {
		if b.stages, err = newOutputDir(b.debug, "stage", b.inputs); err != nil {
			return fmt.Errorf("--debug %s: %s", english.Printable(b.debug), cause(err))
		}
	}
	return nil
}

func (b *run) openConsole(stdout, stderr io.Writer) {
	c := &console{stdout: stdout, stderr: stderr, results: stdout}
	if b.output == standardStream {
		c.results = stderr
	}
	if b.question.Mode == game.Solve {
		c.grids = notation.NewSolutionEncoder(c.results)
	} else {
		c.grids = notation.NewPuzzleEncoder(c.results)
	}
	if c.rows = csv.NewWriter(c.results); b.asTable {
		b.rows = &table.Table{Rated: b.rate}
		header := b.rows.Header()
		header[0] = table.ByteOrderMark + header[0]
		_ = c.rows.Write(header) // it goes into a buffer
	}
	if isTerminal(stderr) {
		c.progress = newProgress(stderr, len(b.inputs.all))
	}
	b.console = c
}

// work turns signals into an orderly stop, so that no temporary file is left.
func (b *run) work(ctx context.Context) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// After a second of grace, another Ctrl-C ends the program at once.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })
	signal.Ignore(syscall.SIGPIPE)
	defer collectLessOften()()

	err := batch.InOrder(ctx, b.workers(), b.submitInputs, b.print)
	err = errors.Join(err, b.print(b.conclude(ctx, err)), b.console.close(), ctx.Err())
	switch {
	case errors.Is(err, context.Canceled):
		return exitError{interrupted}
	case errors.Is(err, syscall.EPIPE):
		return exitError{pipeClosed}
	case err != nil:
		return fmt.Errorf("cannot write the results: %s", cause(err))
	case b.console.status != allSolved:
		return exitError{b.console.status}
	}
	return nil
}

// print takes the replies in the order of the inputs.
func (b *run) print(r *reply) error {
	if r.inTurn != nil {
		r.inTurn()
	}
	for _, part := range r.pdf {
		b.drawings.pdf.Add(part)
	}
	return b.console.print(r)
}

// conclude writes the PDF, or after an interruption ends the book that was under way.
func (b *run) conclude(ctx context.Context, stopped error) *reply {
	r := &reply{}
	switch {
	case b.unfinished != nil:
		b.unfinished.Interrupted = true
		b.unfinished.finish(r)
	case stopped == nil && b.drawings != nil:
		if err := b.drawings.savePDF(ctx); err != nil && ctx.Err() == nil {
			fmt.Fprintln(&r.messages, "sudokuscan:", english.Printable(err.Error()))
			r.worsen(failed)
		}
	}
	return r
}
