// Package threads keeps OpenCV and Tesseract on the thread that calls them.
// Pictures are read in parallel already, and the libraries' own thread pools
// would only spin and compete. Neither Go binding offers these settings.
package threads

/*
#cgo pkg-config: opencv4
#cgo CXXFLAGS: -std=c++11
#cgo linux LDFLAGS: -ldl
void limit_opencv(void);
void limit_openmp(void);
*/
import "C"

import (
	"runtime"
	"sync"
)

var limitOpenCV = sync.OnceFunc(func() { C.limit_opencv() })

// LimitOpenCV turns off OpenCV's thread pool for the whole process.
func LimitOpenCV() { limitOpenCV() }

// WithoutOpenMP runs work with OpenMP's parallel regions turned off. The
// setting belongs to a thread, so the goroutine stays on one meanwhile.
func WithoutOpenMP(work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	C.limit_openmp()
	work()
}
