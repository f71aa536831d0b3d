package release

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A server is a running "sudokuscan serve", and the folder of files to send to it.
type server struct{ url, inputs string }

// serve starts a server on a free loopback port, until the test ends.
func serve(t *testing.T, flags ...string) server {
	cmd := command(t, append([]string{"serve", "--addr", "127.0.0.1:0"}, flags...)...)
	stderr, err := cmd.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	log := bufio.NewReader(stderr)
	line, _ := log.ReadString('\n')
	address := regexp.MustCompile(`^The page is at (http://127\.0\.0\.1:\d+)/\n`).FindStringSubmatch(line)
	if address == nil {
		t.Fatalf("the server starts with %q, and not with its address", line)
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	return server{address[1], inputs(t)}
}

// A reply is a response that has been read.
type reply struct {
	status int
	header http.Header
	body   []byte
}

// send makes a request. After the method and the path, the words are
// "Accept:TYPE", "@FILE" for a raw body, and "NAME=VALUE" or "NAME=@FILE" for a form.
func (s server) send(t *testing.T, words []string) reply {
	header := http.Header{}
	var body []byte
	var fields []string
	for _, word := range words[2:] {
		if accept, ok := strings.CutPrefix(word, "Accept:"); ok {
			header.Set("Accept", accept)
		} else if name, ok := strings.CutPrefix(word, "@"); ok {
			body = readFile(t, filepath.Join(s.inputs, name))
		} else {
			fields = append(fields, word)
		}
	}
	if fields != nil {
		body = s.form(t, header, fields)
	}
	request, err := http.NewRequestWithContext(t.Context(), words[0], s.url+words[1], bytes.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	request.Header = header
	if len(body) > 1<<20 {
		header.Set("Expect", "100-continue") // or the server's refusal might cut the upload off
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err != nil {
		t.Fatal(err)
	}
	return reply{response.StatusCode, response.Header, body}
}

// form returns a multipart body, and names its type in the header.
func (s server) form(t *testing.T, header http.Header, fields []string) []byte {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	var errs []error
	for _, field := range fields {
		name, value, _ := strings.Cut(field, "=")
		file, isFile := strings.CutPrefix(value, "@")
		if !isFile {
			errs = append(errs, form.WriteField(name, value))
			continue
		}
		part, err := form.CreateFormFile(name, file)
		if err == nil {
			_, err = part.Write(readFile(t, filepath.Join(s.inputs, file)))
		}
		errs = append(errs, err)
	}
	if err := errors.Join(append(errs, form.Close())...); err != nil {
		t.Fatal(err)
	}
	header.Set("Content-Type", form.FormDataContentType())
	return body.Bytes()
}
