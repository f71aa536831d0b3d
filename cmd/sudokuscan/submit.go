package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/picture"
)

func (run *run) submitInputs(ctx context.Context, submit submitter) {
	for _, in := range run.inputs.all {
		if !run.submitInput(ctx, in, submit) {
			return
		}
	}
}

// submitInput tells pictures from text by their first bytes.
func (run *run) submitInput(ctx context.Context, in *input, submit submitter) bool {
	file, err := in.open(run.stdin)
	if err != nil {
		return submit(run.failedJob(in, err))
	}
	defer func() { _ = file.Close() }() // it was only read
	content := bufio.NewReaderSize(file, 64<<10)
	head, err := peekHead(content)
	if err == nil && !picture.Recognised(head) {
		return run.submitText(in, content, submit)
	}
	var data []byte
	if err == nil {
		data, err = readPicture(content, in.size())
	}
	if err != nil {
		return submit(run.failedJob(in, err))
	}
	return run.submitBook(ctx, in, data, submit)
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
			return nil, &sudokuscan.Error{Code: sudokuscan.CorruptInput, Message: "it is empty; give a picture, a PDF or puzzle text"}
		case errors.Is(err, io.EOF), len(head) == size, head[len(head)-1] == '\n':
			return head, nil
		}
	}
}

func readPicture(content io.Reader, size int64) ([]byte, error) {
	tooLarge := &sudokuscan.Error{
		Code:    sudokuscan.TooLarge,
		Message: fmt.Sprintf("the file is over %d MiB; save a smaller copy", picture.MaxBytes>>20),
	}
	if size > picture.MaxBytes {
		return nil, tooLarge
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(content, picture.MaxBytes+1)); err != nil {
		return nil, err
	}
	if data.Len() > picture.MaxBytes {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}
