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
	run := &run{task: t, options: o, stdin: cmd.InOrStdin()}
	run.sheets.Always = cmd.Flags().Changed("per-page")
	run.scanner = sync.OnceValues(func() (*sudokuscan.Scanner, error) {
		return sudokuscan.New(sudokuscan.Config{Workers: o.workers(), Timeout: o.Timeout})
	})
	run.inputs = listInputs(args, run.stdin, o.output, o.debug)
	if err := run.openOutputs(cmd.Context(), cmd.OutOrStdout()); err != nil {
		return err
	}
	// Rating takes longer than solving, so it is left out where it would not be printed.
	run.question.Difficulty = o.json || o.asTable || t.question.Walkthrough || run.drawings != nil && run.drawings.isPDF
	run.question.Rating, run.question.Count = o.rate, o.count
	run.openConsole(cmd.OutOrStdout(), cmd.ErrOrStderr())
	for _, link := range run.inputs.links {
		cmd.PrintErrf("sudokuscan: %s: left out, since it is a link to a folder; name it as an input to have it read\n", english.Printable(link))
	}
	if len(args) == 0 && isTerminal(run.stdin) {
		cmd.PrintErrln("Type or paste a puzzle, and end with Ctrl-D.")
	}
	return run.work(cmd.Context())
}

func (run *run) openOutputs(ctx context.Context, stdout io.Writer) (err error) {
	if run.output == standardStream && isTerminal(stdout) {
		return errors.New("-o - would write a picture to the terminal; redirect it, or give -o a file")
	}
	if run.output != "" {
		if run.drawings, err = newOutput(run.output, run.suffix, run.inputs); err == nil && run.output != standardStream {
			run.drawings.force, run.drawings.pdf.Layout = run.force, run.sheets
			err = run.drawings.claim(ctx)
		}
		if err != nil {
			return fmt.Errorf("-o %s: %s", english.Printable(run.output), cause(err))
		}
	}
	if run.debug != "" {
		if run.stages, err = newOutputDir(run.debug, "stage", run.inputs); err != nil {
			return fmt.Errorf("--debug %s: %s", english.Printable(run.debug), cause(err))
		}
		run.stages.force = run.force
	}
	return nil
}

func (run *run) openConsole(stdout, stderr io.Writer) {
	c := &console{stdout: stdout, stderr: stderr, results: stdout}
	if run.output == standardStream {
		c.results = stderr
	}
	if run.question.Mode == game.Solve {
		c.grids = notation.NewSolutionEncoder(c.results)
	} else {
		c.grids = notation.NewPuzzleEncoder(c.results)
	}
	if c.rows = csv.NewWriter(c.results); run.asTable {
		run.rows = &table.Table{Rated: run.rate, Counted: run.count}
		header := run.rows.Header()
		header[0] = table.ByteOrderMark + header[0]
		_ = c.rows.Write(header) // it goes into a buffer
	}
	if isTerminal(stderr) {
		c.progress = newProgress(stderr, len(run.inputs.all))
	}
	run.console = c
}

// work turns signals into an orderly stop, so that no temporary file is left.
func (run *run) work(ctx context.Context) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// After a second of grace, another Ctrl-C ends the program at once.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })
	signal.Ignore(syscall.SIGPIPE)
	defer collectLessOften()()

	err := batch.InOrder(ctx, run.workers(), run.submitInputs, run.print)
	err = errors.Join(err, run.print(run.conclude(ctx, err)), run.console.close(), ctx.Err())
	switch {
	case errors.Is(err, context.Canceled):
		return exitError{interrupted}
	case errors.Is(err, syscall.EPIPE):
		return exitError{pipeClosed}
	case err != nil:
		return fmt.Errorf("cannot write the results: %s", cause(err))
	case run.console.status != allSolved:
		return exitError{run.console.status}
	}
	return nil
}

// print takes the replies in the order of the inputs.
func (run *run) print(r *reply) error {
	if r.inTurn != nil {
		r.inTurn()
	}
	for _, part := range r.pdf {
		run.drawings.pdf.Add(part)
	}
	return run.console.print(r)
}

// conclude writes the PDF, or after an interruption ends the book that was under way.
func (run *run) conclude(ctx context.Context, stopped error) *reply {
	r := &reply{}
	switch {
	case run.unfinished != nil:
		run.unfinished.Interrupted = true
		run.unfinished.finish(r)
	case stopped == nil && run.drawings != nil:
		if err := run.drawings.savePDF(ctx); err != nil && ctx.Err() == nil {
			fmt.Fprintln(&r.messages, "sudokuscan:", english.Printable(err.Error()))
			r.worsen(failed)
		}
	}
	return r
}
