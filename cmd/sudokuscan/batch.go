package main

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
)

// A task is what sets solve, read, hint and check apart.
type task struct {
	question report.Question
	tell     func(*reply, origin, *report.Answer) // prints an answer, unless it goes out as JSON
	suffix   string                               // of the files that -o writes into a folder
	prose    bool                                 // it prints sentences, not grids
}

// A batch is one run of a task over the inputs.
type batch struct {
	task
	options
	stdin    io.Reader
	inputs   *inputList
	console  *console
	scanners scannerPool
	drawings *output       // nil without -o
	stages   *output       // nil without --debug
	table    *report.Table // nil without --format table
	// unfinished is the book that has been told in part, if any.
	unfinished *book
}

func runBatch(cmd *cobra.Command, args []string, o options, t task) error {
	if err := o.validate(); err != nil {
		return err
	}
	b := &batch{task: t, options: o, stdin: cmd.InOrStdin(), scanners: newScannerPool(&o)}
	b.inputs = listInputs(args, b.stdin, o.output, o.debug)
	if err := b.openOutputs(cmd.OutOrStdout()); err != nil {
		return err
	}
	// Rating takes longer than solving, so it is left out where it would not be printed.
	b.question.Difficulty = o.json || o.asTable || t.question.Walkthrough || b.drawings != nil && b.drawings.isPDF
	b.question.Rating = o.rate
	b.openConsole(cmd.OutOrStdout(), cmd.ErrOrStderr())
	for _, link := range b.inputs.links {
		cmd.PrintErrf("sudokuscan: %s: left out, since it is a link to a folder; name it as an input to have it read\n", printable(link))
	}
	if len(args) == 0 && isTerminal(b.stdin) {
		cmd.PrintErrln("Type or paste a puzzle, and end with Ctrl-D.")
	}
	return b.run(cmd.Context())
}

func (b *batch) openOutputs(stdout io.Writer) (err error) {
	if b.output == standardStream && isTerminal(stdout) {
		return errors.New("-o - would write a picture to the terminal; redirect it, or give -o a file")
	}
	if b.output != "" {
		if b.drawings, err = newOutput(b.output, b.suffix, b.inputs); err != nil {
			return fmt.Errorf("-o %s: %s", printable(b.output), cause(err))
		}
	}
	if b.debug != "" {
		if b.stages, err = newOutputDir(b.debug, "stage", b.inputs); err != nil {
			return fmt.Errorf("--debug %s: %s", printable(b.debug), cause(err))
		}
	}
	return nil
}

func (b *batch) openConsole(stdout, stderr io.Writer) {
	c := &console{stdout: stdout, stderr: stderr, results: stdout}
	if b.output == standardStream {
		c.results = stderr
	}
	if b.question.Mode == report.Solve {
		c.grids = notation.NewSolutionEncoder(c.results)
	} else {
		c.grids = notation.NewPuzzleEncoder(c.results)
	}
	if c.rows = csv.NewWriter(c.results); b.asTable {
		b.table = &report.Table{Rated: b.rate}
		_ = c.rows.Write(b.table.Header()) // it goes into a buffer
	}
	if isTerminal(stderr) {
		c.progress = newProgress(stderr, len(b.inputs.all))
	}
	b.console = c
}

// run turns signals into an orderly stop, so that no temporary file is left.
func (b *batch) run(ctx context.Context) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// After a second of grace, another Ctrl-C ends the program at once.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })
	signal.Ignore(syscall.SIGPIPE)
	defer collectLessOften()()

	err := inOrder(ctx, b.workers(), b.submitInputs, b.print)
	err = errors.Join(err, b.print(b.conclude(ctx, err)), b.console.close(), ctx.Err())
	b.scanners.close()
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
func (b *batch) print(r *reply) error {
	if r.inTurn != nil {
		r.inTurn()
	}
	if len(r.pdf) > 0 {
		b.drawings.parts = append(b.drawings.parts, r.pdf...)
	}
	return b.console.print(r)
}

// conclude writes the PDF, or after an interruption ends the book that was under way.
func (b *batch) conclude(ctx context.Context, stopped error) *reply {
	r := &reply{}
	switch {
	case b.unfinished != nil:
		b.unfinished.gaps.Interrupted = true
		b.unfinished.finish(ctx, r)
	case stopped == nil && b.drawings != nil:
		if err := b.drawings.savePDF(ctx); err != nil && ctx.Err() == nil {
			fmt.Fprintln(&r.messages, "sudokuscan:", printable(err.Error()))
			r.worsen(failed)
		}
	}
	return r
}
