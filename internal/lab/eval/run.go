package eval

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/sudokuscan/sudokuscan"
)

// Folder scans every labelled picture in a folder, and names those that fall short on log.
// If alter is not nil, it changes each file's bytes first.
func Folder(ctx context.Context, scanner *sudokuscan.Scanner, folder string, alter func([]byte) []byte, log io.Writer) (*Counts, error) {
	samples, err := Samples(folder)
	if err != nil {
		return nil, err
	}
	counts := new(Counts)
	for _, sample := range samples {
		data, err := os.ReadFile(sample.Path)
		if err != nil {
			return nil, err
		}
		if alter != nil {
			data = alter(data)
		}
		var games []sudokuscan.Game
		if reading, err := scanner.Read(ctx, data); err == nil {
			games = reading.Games
		} else if _, refused := errors.AsType[*sudokuscan.Error](err); !refused {
			return nil, err
		}
		remarks := counts.Add(sample, games)
		if sample.Marks != nil {
			remarks = append(remarks, counts.Marks.Add(sample.Marks, append(games, sudokuscan.Game{})[0])...)
		}
		for _, remark := range remarks {
			fmt.Fprintf(log, "  %q: %s\n", sample.Path, remark)
		}
	}
	return counts, nil
}
