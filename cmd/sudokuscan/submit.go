package main

import (
	"bufio"
	"errors"
	"io"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/picture"
)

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
