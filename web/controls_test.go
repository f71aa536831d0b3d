package web

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

// pressed holds the name of each control that some browser test has pressed.
var pressed sync.Map

// TestMain fails a whole run of the browser tests that leaves any control of the templates unpressed.
func TestMain(m *testing.M) {
	status := m.Run()
	unpressed := unpressedControls()
	ranAll := status == 0 && flag.Lookup("test.run").Value.String() == "" && len(unpressed) < len(allControls()) // and had a browser
	if ranAll && len(unpressed) > 0 {
		fmt.Println("FAIL: no test presses", strings.Join(unpressed, ", "))
		status = 1
	}
	os.Exit(status)
}

var (
	controlTag = regexp.MustCompile(`<(?:button|input|select|summary|textarea|a)\b(?:[^>{]|\{\{.*?\}\})*>`)
	isUnseen   = regexp.MustCompile(`type="hidden"|value="update" hidden`)
	// naming are the attributes that tell controls apart, the most telling first.
	naming = []*regexp.Regexp{
		regexp.MustCompile(` id="[\w-]+"`),
		regexp.MustCompile(` name="cell"`),
		regexp.MustCompile(` data-(?:figure|grid|part)\b`),
		regexp.MustCompile(` data-(?:key="(?:erase|0)"|tool="\w+"|mode="\w+")`),
		regexp.MustCompile(` class="(?:again|next-stage|back|undo|redo|open|delete|handle|tool|wordmark|doubt-item|button small restart)\b`),
		regexp.MustCompile(` (?:type="button" )?class="choice"`),
		regexp.MustCompile(`(?: name="[\w-]+")? value="[\w-]+"`),
	}
)

// nameOfControl is the same for an opening tag in a template and on the page.
func nameOfControl(tag string) string {
	for _, attribute := range naming {
		if name := attribute.FindString(tag); name != "" {
			return strings.TrimSpace(name)
		}
	}
	return tag
}

func allControls() (names []string) {
	for _, path := range must(fs.Glob(files, "templates/*.html")) {
		for _, tag := range controlTag.FindAllString(string(must(files.ReadFile(path))), -1) {
			if !isUnseen.MatchString(tag) {
				names = append(names, nameOfControl(tag))
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

func unpressedControls() []string {
	return slices.DeleteFunc(allControls(), func(name string) bool {
		_, was := pressed.Load(name)
		return was
	})
}

// notePress counts the control at some element, which an expression gives.
func (b tab) notePress(element string) {
	b.Helper()
	tag := evaluate[string](b, `{
		const control = %v?.closest('button, input, select, summary, textarea, a, label');
		return (control?.control ?? control)?.cloneNode().outerHTML ?? '';
	}`, code(element))
	pressed.Store(nameOfControl(tag), true)
}
