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

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
)

// A task is what sets solve, read, hint and check apart.
type task struct {
	answer func(context.Context, sudokuscan.Puzzle) (report.Puzzle, error)
	tell   func(*reply, origin, *report.Puzzle) // prints an answer, unless it goes out as JSON

	show         sudokuscan.Show // what -o draws
	suffix       string          // of the files that -o writes into a folder
	solutions    bool            // its grids are solutions, not puzzles
	prose        bool            // it prints sentences, not grids
	mistakesFail bool
}

// A batch is one run of a task over the inputs.
type batch struct {
	task
	options
	stdin    io.Reader
	inputs   *inputList
	console  *console
	scanner  lazyScanner
	drawings *gallery // nil without -o
	stages   *gallery // nil without --debug
}

func runBatch(cmd *cobra.Command, args []string, o options, t task) error {
	if err := o.validate(); err != nil {
		return err
	}
	b := &batch{task: t, options: o, stdin: cmd.InOrStdin()}
	b.inputs = listInputs(args, b.stdin, o.output, o.debug)
	if err := b.openGalleries(cmd.OutOrStdout()); err != nil {
		return err
	}
	b.openConsole(cmd.OutOrStdout(), cmd.ErrOrStderr())
	if len(args) == 0 && isTerminal(b.stdin) {
		cmd.PrintErrln("Type or paste a puzzle, and end with Ctrl-D.")
	}
	return b.run(cmd.Context())
}

func (b *batch) openGalleries(stdout io.Writer) (err error) {
	if b.output == standardStream && isTerminal(stdout) {
		return errors.New("-o - would write a picture to the terminal; redirect it, or give -o a file")
	}
	if b.output != "" {
		if b.drawings, err = newGallery(b.output, b.suffix, b.inputs); err != nil {
			return fmt.Errorf("-o %s: %s", printable(b.output), cause(err))
		}
	}
	if b.debug != "" {
		if b.stages, err = newFolderGallery(b.debug, "stage", b.inputs); err != nil {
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
	if b.solutions {
		c.grids = notation.NewSolutionWriter(c.results)
	} else {
		c.grids = notation.NewPuzzleWriter(c.results)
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
