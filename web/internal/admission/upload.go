package admission

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"

	"github.com/sudokuscan/sudokuscan/internal/failure"
)

// maxFormBytes bounds all of a form but its file: fields, headers and boundaries.
const maxFormBytes = 48 << 10

// ErrSlowUpload is for a client that did not send its request in time.
var ErrSlowUpload = &failure.Error{Code: failure.Timeout, Message: "the upload took too long; send a smaller copy or use a faster connection"}

// An Upload is what a client sent, held in memory. The form parsers of package
// http are not used, because they spill to disk and know nothing of the budget.
type Upload struct {
	Name   string // the file's name on the client; text from a stranger
	Data   []byte // a picture, a PDF or puzzle text
	Fields url.Values
}

// A receiver reads the body of one request.
type receiver struct {
	request   *http.Request
	queue     *Queue
	lease     *Lease
	maxUpload int64
	upload    Upload
}

// Receive reads a request, with a file of at most so many bytes, into memory that it borrows. After an error it returns the fields so far.
func (q *Queue) Receive(request *http.Request, lease *Lease, maxUpload int64) (Upload, error) {
	r := receiver{request, q, lease, maxUpload, Upload{Fields: request.URL.Query()}}
	err := r.receive()
	if err != nil {
		r.upload.Data = nil
	}
	return r.upload, err
}

// receive reads the body into r.upload, and words whatever goes wrong.
func (r *receiver) receive() error {
	if r.request.ContentLength > r.maxUpload+maxFormBytes {
		return r.uploadTooLarge()
	}
	err := r.parse()
	if err == nil {
		// Package http notices that a client has left only once its body is read to the end.
		_, err = io.Copy(io.Discard, io.LimitReader(r.request.Body, maxFormBytes))
	}
	var public *failure.Error
	switch {
	case err == nil || errors.As(err, &public):
		return err
	case errors.Is(err, os.ErrDeadlineExceeded):
		return ErrSlowUpload
	}
	return failure.New(failure.CorruptInput, "the upload is cut off or malformed (%v); send it again", err)
}

func (r *receiver) forPage() bool { return r.request.URL.Path == "/" }

func (r *receiver) parse() error {
	mediaType, params, _ := mime.ParseMediaType(r.request.Header.Get("Content-Type"))
	switch {
	case mediaType == "multipart/form-data":
		return r.receiveMultipart(params["boundary"])
	case r.forPage():
		return r.receiveEncodedForm()
	}
	// The API ignores any other type, since curl calls every body a form.
	return r.receiveFile(r.request.Body)
}

// receiveEncodedForm reads a form that has no file.
func (r *receiver) receiveEncodedForm() error {
	body, err := io.ReadAll(io.LimitReader(r.request.Body, maxFormBytes+1))
	if err != nil {
		return err
	}
	if len(body) > maxFormBytes {
		return formTooLarge()
	}
	fields, err := url.ParseQuery(string(body))
	maps.Copy(r.upload.Fields, fields)
	return err
}

// receiveMultipart reads a form with its file in the field "image". For the page it
// reads on past a file that it refuses, to keep what the user typed.
func (r *receiver) receiveMultipart(boundary string) error {
	body := &io.LimitedReader{R: r.request.Body, N: maxFormBytes}
	parts := multipart.NewReader(body, boundary)
	var refused error
	for {
		part, err := parts.NextRawPart()
		switch {
		case err != nil && body.N == 0:
			return cmp.Or(refused, formTooLarge())
		case err == io.EOF: // a wrapped EOF is a form that was cut off
			return refused
		case err != nil:
			return cmp.Or(refused, err)
		case part.FormName() != "image" && part.FileName() != "":
			return failure.New(failure.BadPuzzle, `the file is in the field %.40q; send it in the field "image"`, part.FormName())
		case part.FormName() != "image":
			value, _ := io.ReadAll(part) // an error comes up again at the next part
			r.upload.Fields.Add(part.FormName(), string(value))
		case r.upload.Data != nil:
			return failure.New(failure.BadPuzzle, "the form holds several files; send one at a time")
		default:
			left := body.N
			body.N += r.maxUpload
			r.upload.Name = part.FileName()
			if refused = cmp.Or(refused, r.receiveFile(part)); refused != nil && !r.forPage() {
				return refused
			}
			_, _ = io.Copy(io.Discard, part)
			body.N = min(body.N, left)
		}
	}
}

// receiveFile borrows memory as the bytes arrive, not as they are announced, so
// that a client cannot tie up the budget by promising a large file.
func (r *receiver) receiveFile(file io.Reader) error {
	if r.request.ContentLength > maxFormBytes && r.queue.full() {
		return ErrBusy
	}
	limit := r.maxUpload + 1
	if r.request.ContentLength >= 0 {
		limit = min(limit, r.request.ContentLength+1)
	}
	var data []byte
	for {
		if len(data) == cap(data) {
			size := min(max(4*int64(cap(data)), 64<<10), limit)
			if err := r.lease.Grow(size - int64(cap(data))); err != nil {
				return err
			}
			data = append(make([]byte, 0, size), data...)
		}
		n, err := file.Read(data[len(data):cap(data)])
		data = data[:len(data)+n]
		switch {
		case int64(len(data)) > r.maxUpload:
			return r.uploadTooLarge()
		case errors.Is(err, io.EOF):
			if len(data) > 0 {
				r.upload.Data = data
			}
			return nil
		case err != nil:
			return err
		}
	}
}

func (r *receiver) uploadTooLarge() error {
	return failure.New(failure.TooLarge, "the upload is over %s; send a smaller copy", Mebibytes(r.maxUpload))
}

func formTooLarge() error {
	return failure.New(failure.TooLarge, `the form's other fields are over %d KiB; send the picture or a long text as the file "image"`, maxFormBytes>>10)
}
