package api

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/batch"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

// parameters are what an API request asks for.
type parameters struct {
	request     batch.Request
	walkthrough bool
	nudge       bool
	rate        bool
	count       bool
	reasons     bool            // a hint in text is laid out as the command does it
	format      notation.Format // empty: the input's own
	pageNumber  int             // 0: the first that has a puzzle
	step        int             // of a hint, to draw; 0: the first
	pictureType string          // of the picture inside a JSON reply; empty for none
}

var switches = []string{"all", "nudge", "rate", "count", "reasons"}

var pictureTypes = map[string]string{"jpeg": job.JPEGType, "png": job.PNGType}

// parseParameters checks every parameter, whether or not the reply will use it.
// An empty value is no value, as from a form's field that was left alone, but a bare switch is true.
func parseParameters(j *job.Job) (p parameters, err error) {
	own := append([]string{"format", "page", "step", "picture"}, switches...)
	if err := job.OnlyFields(j.Fields, slices.Concat(job.RequestFields, own)...); err != nil {
		return parameters{}, err
	}
	if p.request, err = j.Request(); err != nil {
		return parameters{}, err
	}
	for _, name := range own {
		for _, value := range j.Fields[name] {
			if value == "" && !slices.Contains(switches, name) {
				continue
			}
			if err := p.take(name, value); err != nil {
				return parameters{}, job.WrongField(name, err)
			}
		}
	}
	if p.walkthrough && p.nudge {
		return parameters{}, failure.New(failure.BadPuzzle, "all gives every digit and nudge gives none; use one of them")
	}
	if p.step > 0 && p.nudge {
		return parameters{}, failure.New(failure.BadPuzzle, "step draws a part of the reasoning and nudge gives none; use one of them")
	}
	return p, nil
}

func (p *parameters) take(name, value string) (err error) {
	switch name {
	case "all":
		p.walkthrough, err = parseSwitch(value)
	case "nudge":
		p.nudge, err = parseSwitch(value)
	case "rate":
		p.rate, err = parseSwitch(value)
	case "count":
		p.count, err = parseSwitch(value)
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
