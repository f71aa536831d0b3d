package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/picture"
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
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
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

func (b *batch) submitInputs(submit func(job) bool) {
	for _, in := range b.inputs.all {
		if !b.submitInput(in, submit) {
			return
		}
	}
}

// submitInput tells pictures from text by their first bytes.
func (b *batch) submitInput(in *input, submit func(job) bool) bool {
	file, err := in.open(b.stdin)
	if err != nil {
		return submit(b.failedJob(in, err))
	}
	defer func() { _ = file.Close() }() // it was only read
	content := bufio.NewReaderSize(file, 64<<10)
	head, err := peekHead(content)
	switch {
	case err != nil:
		return submit(b.failedJob(in, err))
	case picture.Recognised(head):
		return submit(b.pictureJob(in, content))
	default:
		return b.submitText(in, content, submit)
	}
}

// peekHead returns the first 512 bytes. It settles for fewer that end a line,
// since whoever sent them may be waiting for the answer.
func peekHead(content *bufio.Reader) ([]byte, error) {
	const size, signature = 512, 16
	for want := signature; ; want = content.Buffered() + 1 {
		_, err := content.Peek(want)
		head, _ := content.Peek(min(content.Buffered(), size))
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return nil, err
		case len(head) == 0:
			return nil, &sudokuscan.Error{Code: sudokuscan.UnsupportedFormat, Message: "it is empty; give a picture, a PDF or puzzle text"}
		case errors.Is(err, io.EOF), len(head) == size, head[len(head)-1] == '\n':
			return head, nil
		}
	}
}

// whole returns the origin of an input as a whole.
func (b *batch) whole(in *input) origin {
	return origin{input: in, format: cmp.Or(b.format, notation.Grid), inBatch: len(b.inputs.all) > 1}
}

func (b *batch) failedJob(in *input, err error) job {
	return func(context.Context) *reply {
		r := &reply{progress: float64(in.index + 1)}
		b.fail(r, b.whole(in), err)
		return r
	}
}

// fail reports an input or a typed puzzle that gave no result.
func (b *batch) fail(r *reply, at origin, err error) {
	failure, ok := errors.AsType[*sudokuscan.Error](err)
	if !ok {
		failure = &sudokuscan.Error{Code: sudokuscan.Unreadable, Message: "cannot read it: " + cause(err)}
	}
	r.warn(origin{input: at.input}, failure.Message)
	if failure.Code == sudokuscan.NoGrid {
		r.worsen(notSolved)
	} else {
		r.worsen(failed)
	}
	switch {
	case b.json:
		r.addJSON(report.Line{File: at.input.name, Line: at.line, Puzzles: []report.Puzzle{}, Error: failure})
	case at.inBatch && at.format != "" && !b.prose:
		record := notation.Record{Format: at.format, Failure: string(failure.Code)}
		if at.line == 0 {
			record.Note = at.String()
		}
		r.records = append(r.records, record)
	}
}

// deliver reports the puzzles of a picture or PDF, or one typed puzzle.
func (b *batch) deliver(ctx context.Context, r *reply, at origin, puzzles ...sudokuscan.Puzzle) {
	answers := make([]report.Puzzle, len(puzzles))
	for i, p := range puzzles {
		var err error
		if answers[i], err = b.answer(ctx, p); err != nil {
			b.fail(r, at, err)
			return
		}
		if p.Status != sudokuscan.Solved || b.mistakesFail && len(p.Mistakes) > 0 {
			r.worsen(notSolved)
		}
	}
	if b.json {
		r.addJSON(report.Line{File: at.input.name, Line: at.line, Puzzles: answers})
		return
	}
	for i := range answers {
		b.tell(r, at.within(puzzles, i), &answers[i])
	}
}

// within returns the origin of one of an input's puzzles.
func (at origin) within(puzzles []sudokuscan.Puzzle, i int) origin {
	at.page, at.inBatch = puzzles[i].Page, at.inBatch || len(puzzles) > 1
	onPage := 0
	for j := range puzzles {
		if puzzles[j].Page == at.page {
			onPage++
		}
		if j == i {
			at.nth = onPage
		}
	}
	if onPage == 1 {
		at.nth = 0
	}
	return at
}

func (r *reply) addJSON(line report.Line) {
	if err := json.NewEncoder(&r.text).Encode(line); err != nil {
		r.complain(origin{input: &input{name: line.File}}, err)
	}
}

// complain reports a result that could not be written.
func (r *reply) complain(at origin, err error) {
	if err != nil {
		r.warn(at, err.Error())
		r.worsen(failed)
	}
}
