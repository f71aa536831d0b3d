package release

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

func TestCommand(t *testing.T) {
	for _, name := range []string{"text", "formats", "pictures", "output"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			replay(t, name, run)
		})
	}
}

func TestCommandRefusals(t *testing.T) {
	t.Parallel()
	replay(t, "refusals", func(t *testing.T, words []string) []string { return withoutMessages(run(t, words)) })
}

// run calls the command among the inputs. The words may end in "< FILE" for standard input.
func run(t *testing.T, words []string) []string {
	dir := inputs(t)
	var stdin []byte
	if i := slices.Index(words, "<"); i >= 0 {
		words, stdin = words[:i], readFile(t, filepath.Join(dir, words[i+1]))
	}
	before := filesIn(t, dir)
	var stdout, stderr bytes.Buffer
	cmd := command(t, words...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, bytes.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	answer := []string{fmt.Sprint("exit ", cmd.ProcessState.ExitCode())}
	answer = slices.Concat(answer, quote("out", stdout.Bytes()), quote("err", stderr.Bytes()))
	for _, name := range filesIn(t, dir) {
		if !slices.Contains(before, name) {
			answer = append(answer, quote("file "+name, readFile(t, filepath.Join(dir, name)))...)
		}
	}
	return answer
}

func filesIn(t *testing.T, dir string) (names []string) {
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

var (
	helpFlag    = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+).*?(?:\(default ([^)]*)\))?$`)
	helpCommand = regexp.MustCompile(`(?m)^  ([a-z]+)  +[A-Z]`)
)

// The help may gain flags and commands, and may word them differently.
func TestFlags(t *testing.T) {
	t.Parallel()
	replay(t, "flags", func(t *testing.T, words []string) []string {
		help, err := command(t, words...).Output()
		if err != nil {
			t.Fatal(err)
		}
		offers := map[string]any{}
		for _, m := range helpCommand.FindAllStringSubmatch(string(help), -1) {
			offers[m[1]] = "command"
		}
		for _, m := range helpFlag.FindAllStringSubmatch(string(help), -1) {
			offers[m[2]] = withoutEmpty(map[string]string{"short": m[1], "default": m[3]})
		}
		return []string{"offers|" + toJSON(offers)}
	})
}

func withoutEmpty(values map[string]string) map[string]string {
	maps.DeleteFunc(values, func(_, value string) bool { return value == "" })
	return values
}
