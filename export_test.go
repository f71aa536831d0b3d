package sudokuscan

import (
	"context"

	"github.com/sudokuscan/sudokuscan/solver"
)

// ReadByEach returns the grids on a file's first page as each reader alone, both, and
// both with the rules read them. Tesseract knows no blank, so it takes those from the network.
func (s *Scanner) ReadByEach(ctx context.Context, data []byte) (grids map[string][]solver.Grid, err error) {
	p := &page{scan: &scan{result: &Result{data: data, config: s.config}, reader: <-s.idle}}
	defer func() { s.idle <- p.reader }()
	if p.document, err = p.result.open(ctx); err != nil {
		return nil, err
	}
	defer p.document.Close()
	_, _ = p.read(ctx) // a picture without a grid has no readings
	grids = map[string][]solver.Grid{}
	for _, r := range wantedOf(p.readings) {
		var tesseract, network, both solver.Grid
		for c, e := range r.evidence {
			tesseract[c], network[c], both[c] = e.Tesseract*min(e.Network, 1), e.Network, e.Best()
		}
		for name, grid := range map[string]solver.Grid{"tesseract": tesseract, "network": network, "both": both, "rules": r.puzzle.Read} {
			grids[name] = append(grids[name], grid)
		}
	}
	return grids, nil
}
