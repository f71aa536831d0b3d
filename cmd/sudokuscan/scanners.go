package main

import "github.com/sudokuscan/sudokuscan"

// A scannerPool has a Scanner for each worker that needs one. So text waits for
// no models, and one photo loads them once however many cores there are.
type scannerPool struct {
	config sudokuscan.Config
	idle   chan *sudokuscan.Scanner
}

func newScannerPool(o *options) scannerPool {
	return scannerPool{sudokuscan.Config{Workers: 1, Timeout: o.timeout}, make(chan *sudokuscan.Scanner, o.workers())}
}

// take returns a Scanner to put back.
func (p scannerPool) take() (*sudokuscan.Scanner, error) {
	select {
	case scanner := <-p.idle:
		return scanner, nil
	default:
	}
	scanner, err := sudokuscan.New(p.config)
	if err != nil {
		return nil, &sudokuscan.Error{Code: sudokuscan.Unreadable, Message: "cannot load the digit readers: " + err.Error()}
	}
	return scanner, nil
}

func (p scannerPool) putBack(scanner *sudokuscan.Scanner) { p.idle <- scanner }

func (p scannerPool) close() {
	for len(p.idle) > 0 {
		_ = (<-p.idle).Close() // the results are out, and the program is about to end
	}
}
