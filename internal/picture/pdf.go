package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"io"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
)

const (
	// pageSide is the longer side of every rendered page, whatever size it
	// declares. It gives A4 about 200 dots an inch.
	pageSide = 2400
	// popplerMemory caps Poppler's programs. No header says what a page needs.
	popplerMemory = 384 << 20
)

// isPDF allows bytes before the signature, as PDF readers do.
func isPDF(head []byte) bool { return bytes.Contains(head, []byte("%PDF-")) }

// inspectPDF refuses a cut-off file, from which Poppler would draw what is left.
func inspectPDF(data []byte) (header, error) {
	end := bytes.LastIndex(data, []byte("%%EOF"))
	if end < 0 || bytes.Contains(data[end:], []byte(" obj")) {
		return header{}, io.ErrUnexpectedEOF
	}
	size := image.Pt(pageSide, pageSide)
	return header{size: size, workspace: popplerMemory + 4*area(size)}, nil
}

func countPages(ctx context.Context, data []byte) (int, error) {
	var report []byte
	err := poppler(ctx, data, []string{"pdfinfo", "-"}, func(r io.Reader) (err error) {
		report, err = io.ReadAll(io.LimitReader(r, 1<<20))
		return err
	})
	if err != nil {
		return 0, err
	}
	// The last such line, because a title that comes before it may imitate one.
	lines := regexp.MustCompile(`(?m)^Pages: +([1-9]\d{0,9})$`).FindAllSubmatch(report, -1)
	if lines == nil {
		return 0, errors.New("it has no pages")
	}
	return strconv.Atoi(string(lines[len(lines)-1][1]))
}

func decodePDF(ctx context.Context, j job) (img image.Image, err error) {
	page := strconv.Itoa(j.page + 1)
	command := []string{"pdftoppm", "-f", page, "-l", page, "-cropbox", "-scale-to", strconv.Itoa(pageSide), "-"}
	err = poppler(ctx, j.data, command, func(r io.Reader) (err error) {
		img, err = readPixels(r, area(j.size.Add(image.Pt(1, 1)))) // Poppler may round up
		return err
	})
	return img, err
}

// poppler runs one of Poppler's programs on a PDF.
func poppler(ctx context.Context, data []byte, command []string, read func(io.Reader) error) error {
	path, err := exec.LookPath(command[0])
	if err != nil {
		return refuse(Unsupported, "reading a PDF needs the program %s; install Poppler (the package poppler-utils)", command[0])
	}
	err = child{path: path, args: command[1:], input: data, memory: popplerMemory}.run(ctx, read)
	if err != nil && strings.Contains(err.Error(), "Incorrect password") {
		return refuse(Unreadable, "the PDF is encrypted; open it with its password and save a copy without one")
	}
	return err
}
