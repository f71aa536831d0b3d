package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/sudokuscan/sudokuscan/internal/picture"
)

// growth solves one photo at several sizes, and draws the solution at full size.
func (b *bench) growth() error {
	const phoneMegapixels, phonePeakMB = 12, 300
	b.row("solve -o, megapixels\tCPU ms\tpeak MB\ttarget\t")
	var phone cost
	for _, megapixels := range []int{phoneMegapixels, 30, 60, 120} {
		photo, err := b.enlarge(b.large[0], megapixels)
		if err != nil {
			return err
		}
		c, err := typical(3, b.binary, "solve", "-j", "1", photo, "-o", filepath.Join(b.scratch, "solved.jpg"))
		if err != nil {
			return err
		}
		times := float64(megapixels) / phoneMegapixels
		target := fmt.Sprintf("both at most %g times the first row", times)
		met := c.cpu.Seconds() <= times*phone.cpu.Seconds() && c.peakMB <= times*phone.peakMB
		if megapixels == phoneMegapixels {
			phone, target, met = c, fmt.Sprintf("under %d MB", phonePeakMB), c.peakMB < phonePeakMB
		}
		b.row("%d\t%.0f\t%.0f\t%s\t%s", megapixels, milliseconds(c.cpu), c.peakMB, target, b.verdict(met))
	}
	return nil
}

// enlarge writes a JPEG of the photo at the given size. The rows stream
// through cjpeg, so that this process stays small.
func (b *bench) enlarge(photo string, megapixels int) (string, error) {
	src, err := load(photo)
	if err != nil {
		return "", err
	}
	path := filepath.Join(b.scratch, fmt.Sprintf("%d-%s", megapixels, filepath.Base(photo)))
	cjpeg := exec.Command("cjpeg", "-quality", "85", "-outfile", path)
	rows, err := cjpeg.StdinPipe()
	if err != nil {
		return "", err
	}
	if err := cjpeg.Start(); err != nil {
		return "", err
	}
	scale := math.Sqrt(float64(megapixels) * 1e6 / float64(src.Rect.Dx()*src.Rect.Dy()))
	return path, errors.Join(writePPM(rows, src, scale), rows.Close(), cjpeg.Wait())
}

func load(photo string) (*image.RGBA, error) {
	data, err := os.ReadFile(photo)
	if err != nil {
		return nil, err
	}
	document, err := picture.Open(context.Background(), data, 1)
	if err != nil {
		return nil, err
	}
	defer document.Close()
	page, err := document.Decode(context.Background(), 0, 2e6)
	return page.Image, err
}

func writePPM(w io.Writer, src *image.RGBA, scale float64) error {
	width, height := int(float64(src.Rect.Dx())*scale), int(float64(src.Rect.Dy())*scale)
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	_, _ = fmt.Fprintf(out, "P6\n%d %d\n255\n", width, height)
	row := make([]byte, 3*width)
	for y := range height {
		for x := range width {
			copy(row[3*x:][:3], src.Pix[src.PixOffset(int(float64(x)/scale), int(float64(y)/scale)):])
		}
		_, _ = out.Write(row)
	}
	return out.Flush()
}
