package main

import (
	"context"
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
	scanner  lazyScanner
	drawings *output // nil without -o
	stages   *output // nil without --debug
}

func runBatch(cmd *cobra.Command, args []string, o options, t task) error {
	if err := o.validate(); err != nil {
		return err
	}
	// Rating takes longer than solving, so it is left out where it would not be printed.
	t.question.Difficulty, t.question.Rating = o.json || t.question.Walkthrough, o.rate
	b := &batch{task: t, options: o, stdin: cmd.InOrStdin()}
	b.inputs = listInputs(args, b.stdin, o.output, o.debug)
	if err := b.openOutputs(cmd.OutOrStdout()); err != nil {
		return err
	}
	b.openConsole(cmd.OutOrStdout(), cmd.ErrOrStderr())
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

	err := inOrder(ctx, b.workers(), b.submitInputs, b.console.print)
	err = errors.Join(err, b.console.close())
	b.scanner.close()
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
