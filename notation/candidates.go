package notation

// appendCandidates appends a grid of pencil marks.
func appendCandidates(text []byte, s *Sheet) []byte { return appendGrid(text, s.Rules, s.standing()) }
