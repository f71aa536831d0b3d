package failure

// Gaps are what is missing from the puzzles of a picture or PDF.
type Gaps struct {
	FailedPages []FailedPage `json:"failed_pages,omitempty"`
	LeftOut     []Omission   `json:"left_out,omitempty"`
	Interrupted bool         `json:"interrupted,omitzero"` // the user stopped the reading before the last page
}

// A FailedPage is a page of a PDF that could not be read.
type FailedPage struct {
	Page    int    `json:"page"`
	Code    Code   `json:"code"`
	Message string `json:"message"`
}
