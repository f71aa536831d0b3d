package web

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
)

// parameters are what an API request asks for beyond the reading. Those that
// steer the reading itself, "rules", "pages" and "corners", belong to [job.read].
type parameters struct {
	edits       report.Edits
	walkthrough bool
	nudge       bool
	rate        bool
	reasons     bool            // a hint in text is laid out as the command does it
	format      notation.Format // empty: the input's own
	pageNumber  int             // 0: the first that has a puzzle
	step        int             // of a hint, to draw; 0: the first
	pictureType string          // of the picture inside a JSON reply; empty for none
}

var switches = []string{"all", "nudge", "rate", "reasons"}

var pictureTypes = map[string]string{"jpeg": jpegType, "png": pngType}

// parseParameters checks every parameter, whether or not the reply will use it.
// An empty value is no value, as from a form's field that was left alone, but a bare switch is true.
func parseParameters(fields url.Values) (p parameters, err error) {
	p.edits = report.Edits{}
	for _, name := range append([]string{"set", "format", "page", "step", "picture"}, switches...) {
		for _, value := range fields[name] {
			if value == "" && !slices.Contains(switches, name) {
				continue
			}
			if err := p.take(name, value); err != nil {
				return parameters{}, refusal(sudokuscan.BadPuzzle, "the parameter %s is wrong: %v", name, err)
			}
		}
	}
	if p.walkthrough && p.nudge {
		return parameters{}, refusal(sudokuscan.BadPuzzle, "all gives every digit and nudge gives none; use one of them")
	}
	if p.step > 0 && p.nudge {
		return parameters{}, refusal(sudokuscan.BadPuzzle, "step draws a part of the reasoning and nudge gives none; use one of them")
	}
	return p, nil
}

func (p *parameters) take(name, value string) (err error) {
	switch name {
	case "set":
		err = p.edits.Add(value)
	case "all":
		p.walkthrough, err = parseSwitch(value)
	case "nudge":
		p.nudge, err = parseSwitch(value)
	case "rate":
		p.rate, err = parseSwitch(value)
	case "reasons":
		p.reasons, err = parseSwitch(value)
	case "format":
		p.format, err = notation.ParseFormat(value)
	case "page":
		p.pageNumber, err = parseOrdinal(value)
	case "step":
		p.step, err = parseOrdinal(value)
	case "picture":
		if p.pictureType = pictureTypes[value]; p.pictureType == "" {
			err = fmt.Errorf("it takes jpeg or png, not %.20q", value)
		}
	}
	return err
}

func parseOrdinal(value string) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 {
		return 0, fmt.Errorf("it takes a whole number from 1, not %.20q", value)
	}
	return n, nil
}

func parseSwitch(value string) (bool, error) {
	on, err := strconv.ParseBool(cmp.Or(value, "true"))
	if err != nil {
		return false, fmt.Errorf("it takes true or false, not %.20q", value)
	}
	return on, nil
}
