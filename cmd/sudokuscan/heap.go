package main

import "runtime"

// collectLessOften lets more garbage pile up between two collections, until the
// function that it returns is called.
//
// Go collects whenever the heap has doubled. Next to nothing outlives a picture,
// so that would be several times for each. A block that is never touched takes up
// no memory, but counts as part of the heap. Unlike a higher GOGC, it adds no more
// to the peak of a huge picture than to that of a small one.
func collectLessOften() (restore func()) {
	ballast := make([]byte, 12<<20)
	return func() { runtime.KeepAlive(ballast) }
}
