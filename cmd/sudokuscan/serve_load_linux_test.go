package main

// These benchmarks put the built program under load on loopback, and fail if it
// breaks a promise. Run each once:
//
//	go test ./cmd/sudokuscan -run '^$' -bench Serve -benchtime 1x

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"github.com/sudokuscan/sudokuscan/solver"
)

const servedPicture = "../../testdata/images/newspaper"

// BenchmarkServeLoad has 200 clients send 12 megapixel photos for a minute.
func BenchmarkServeLoad(b *testing.B) {
	server := startReplica(b, buildServer(b))
	photo := solvedUpload(b)
	stopWatching := server.watch(b)
	sendLoad(b, server.addr, 200, time.Minute, photo)
	stopWatching()
}

// BenchmarkServeLargest sends the files that take the most memory, all at once,
// and asks for them back as pictures.
func BenchmarkServeLargest(b *testing.B) {
	server := startReplica(b, buildServer(b))
	var largestPNG bytes.Buffer
	orFatal(b, png.Encode(&largestPNG, enlargedPhoto(b, 63e6)))
	photo := encodeJPEG(b, grainy(enlargedPhoto(b, 12e6)))
	heic, err := os.ReadFile("../../internal/picture/testdata/photo-8160x6144.heic")
	orFatal(b, err)
	var uploads []loadUpload
	for _, file := range [][]byte{
		photo,
		append(bytes.Clone(photo), make([]byte, 64<<20-len(photo))...),
		largestPNG.Bytes(),
		heic,
		encodeJPEG(b, grainy(enlargedPhoto(b, 64e6))),
		encodeJPEG(b, enlargedPhoto(b, 200e6)),
	} {
		uploads = append(uploads, loadUpload{file, "image/jpeg", "\xff\xd8"}, loadUpload{file, "image/png", "\x89PNG"})
	}
	stopWatching := server.watch(b)
	for _, upload := range uploads { // each is answered when it comes alone
		if status, err := upload.send(b.Context(), server.addr); status != http.StatusOK || err != nil {
			b.Errorf("%d bytes, alone: status %d, %v", len(upload.file), status, err)
		}
	}
	sendLoad(b, server.addr, 20, 30*time.Second, uploads...)
	stopWatching()
}

// BenchmarkServeReplicas stops one of two replicas behind nginx while both are at work.
func BenchmarkServeReplicas(b *testing.B) {
	program := buildServer(b)
	photo := solvedUpload(b)
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		b.Run(signal.String(), func(b *testing.B) {
			first, second := startReplica(b, program), startReplica(b, program)
			proxy := startNginx(b, first.addr, second.addr)
			time.AfterFunc(5*time.Second, func() { _ = first.cmd.Process.Signal(signal) })
			// One replica has room for all of these clients, so even a 429 counts as a loss.
			if refused := sendLoad(b, proxy, 8, 10*time.Second, photo); refused > 0 {
				b.Errorf("%d requests were refused", refused)
			}
			if err := first.cmd.Wait(); signal == syscall.SIGTERM && err != nil {
				b.Errorf("the replica's exit: %v", err)
			}
			if !strings.Contains(first.log.String(), "status=200") {
				b.Error("the stopped replica had answered nothing")
			}
		})
	}
}

func enlargedPhoto(b *testing.B, pixels float64) *image.RGBA {
	b.Helper()
	file, err := os.ReadFile(servedPicture + ".jpg")
	orFatal(b, err)
	small, err := jpeg.Decode(bytes.NewReader(file))
	orFatal(b, err)
	size := small.Bounds().Size()
	scale := math.Sqrt(pixels / float64(size.X*size.Y))
	large := image.NewRGBA(image.Rect(0, 0, int(scale*float64(size.X)), int(scale*float64(size.Y))))
	draw.NearestNeighbor.Scale(large, large.Rect, small, small.Bounds(), draw.Src, nil)
	return large
}

// grainy adds a sensor's noise, which gives a JPEG the size of a phone's.
func grainy(img *image.RGBA) *image.RGBA {
	random := rand.New(rand.NewPCG(1, 2))
	for i, value := range img.Pix {
		if i%4 != 3 {
			img.Pix[i] = uint8(min(255, max(0, int(value)+random.IntN(25)-12)))
		}
	}
	return img
}

func encodeJPEG(b *testing.B, img image.Image) []byte {
	b.Helper()
	var file bytes.Buffer
	orFatal(b, jpeg.Encode(&file, img, &jpeg.Options{Quality: 92}))
	return file.Bytes()
}

// A loadUpload is a request, and what a correct reply to it holds.
type loadUpload struct {
	file         []byte
	accept, want string
}

// solvedUpload is a 12 megapixel photo whose reply must hold its solution.
func solvedUpload(b *testing.B) loadUpload {
	b.Helper()
	label, err := os.ReadFile(servedPicture + ".givens.txt")
	orFatal(b, err)
	givens, err := solver.Parse(strings.Join(strings.Fields(string(label)), ""))
	orFatal(b, err)
	solution, _, err := solver.Solve(b.Context(), givens)
	orFatal(b, err)
	photo := encodeJPEG(b, grainy(enlargedPhoto(b, 12e6)))
	b.Logf("the photo has %d bytes", len(photo))
	return loadUpload{photo, "application/json", `"solution":"` + solution.String()}
}

// send returns an error for anything but a correct 200 or a 429 with Retry-After.
func (u loadUpload) send(ctx context.Context, addr string) (int, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+addr+"/api/v1/solve", bytes.NewReader(u.file))
	if err != nil {
		return 0, err
	}
	request.Header.Set("Accept", u.accept)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	correct := response.StatusCode == http.StatusOK && response.Header.Get("Sudoku-Status") == "solved" && bytes.Contains(body, []byte(u.want))
	refused := response.StatusCode == http.StatusTooManyRequests && response.Header.Get("Retry-After") == "1"
	if err == nil && !correct && !refused {
		err = fmt.Errorf("%s: %.200q", response.Status, body)
	}
	return response.StatusCode, err
}

// sendLoad has clients send the uploads in turn, and returns how many were refused.
// A client waits after a 429, as it is told to.
func sendLoad(b *testing.B, addr string, clients int, duration time.Duration, uploads ...loadUpload) int64 {
	b.Helper()
	var answered, refused atomic.Int64
	var group sync.WaitGroup
	end := time.Now().Add(duration)
	for client := range clients {
		group.Go(func() {
			for i := client; time.Now().Before(end); i++ {
				switch status, err := uploads[i%len(uploads)].send(b.Context(), addr); {
				case err != nil:
					b.Error(err)
					return
				case status == http.StatusOK:
					answered.Add(1)
				default:
					refused.Add(1)
					time.Sleep(time.Second)
				}
			}
		})
	}
	group.Wait()
	if answered.Load() == 0 {
		b.Error("no request was answered")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(answered.Load()), "answered")
	b.ReportMetric(float64(refused.Load()), "refused")
	return refused.Load()
}

func buildServer(b *testing.B) string {
	b.Helper()
	program := filepath.Join(b.TempDir(), "sudokuscan")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return program
}

func startReplica(b *testing.B, program string) *daemon {
	b.Helper()
	addr := freeAddr(b)
	return startDaemon(b, addr, program, "serve", "--addr", addr)
}

// watch probes /healthz and samples memory until the returned function is
// called, which reports the worst of each.
func (d *daemon) watch(b *testing.B) (stop func()) {
	b.Helper()
	var slowest time.Duration
	var peakKiB int
	var done atomic.Bool
	var group sync.WaitGroup
	group.Go(func() {
		for ; !done.Load(); time.Sleep(200 * time.Millisecond) {
			start := time.Now()
			if err := checkHealth(b.Context(), "http", d.addr); err != nil {
				b.Error(err)
			}
			slowest = max(slowest, time.Since(start))
		}
	})
	pid := strconv.Itoa(d.cmd.Process.Pid)
	group.Go(func() {
		for ; !done.Load(); time.Sleep(20 * time.Millisecond) {
			peakKiB = max(peakKiB, statusKiB(pid, "VmHWM:"), statusKiB(pid, "VmRSS:")+childrenKiB(pid))
		}
	})
	return func() {
		done.Store(true)
		group.Wait()
		b.ReportMetric(float64(peakKiB>>10), "peak-MiB")
		b.ReportMetric(float64(slowest.Milliseconds()), "slowest-healthz-ms")
		if peakKiB == 0 || peakKiB >= 1<<20 {
			b.Errorf("memory peaked at %d MiB, want under 1024", peakKiB>>10)
		}
	}
}

func statusKiB(pid, field string) (kib int) {
	status, _ := os.ReadFile("/proc/" + pid + "/status") // a process that has ended takes none
	_, value, _ := strings.Cut(string(status), field)
	_, _ = fmt.Sscan(value, &kib)
	return kib
}

// childrenKiB is the memory of the decoders that run in processes of their own.
func childrenKiB(pid string) (kib int) {
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			kib += statusKiB(child, "RssAnon:")
		}
	}
	return kib
}
