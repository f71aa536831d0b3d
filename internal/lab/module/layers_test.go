package module_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/module"
)

const (
	root = "github.com/sudokuscan/sudokuscan"
	lab  = root + "/internal/lab/"
)

// pure lists the packages that build without OpenCV and Tesseract.
var pure = []string{
	"./rules",
	"./solver",
	"./solver/logic",
	"./notation",
	"./internal/batch",
	"./internal/codec/...",
	"./internal/game",
	"./internal/scene/...",
	"./internal/wording/...",
	"./internal/scan/evidence",
	"./internal/scan/rulefit",
	"./internal/scan/settle",
}

func TestPurePackagesLinkNoNativeReader(t *testing.T) {
	for _, name := range pure {
		for dep := range strings.FieldsSeq(module.Go(t, "list", "-deps", name)) {
			if strings.HasPrefix(dep, "gocv.io/") || strings.Contains(dep, "/gosseract") {
				t.Errorf("%s links %s", name, dep)
			}
		}
	}
}

func TestTheProductImportsNothingFromTheLab(t *testing.T) {
	inLab := func(name string) bool { return strings.HasPrefix(name, lab) }
	product := slices.DeleteFunc(strings.Fields(module.Go(t, "list", "./...")), inLab)
	if !slices.Contains(product, root) {
		t.Fatalf("the product's packages are %v, without %s", product, root)
	}
	args := append([]string{"list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`}, product...)
	for line := range strings.Lines(module.Go(t, args...)) {
		names := strings.Fields(line)
		if i := slices.IndexFunc(names, inLab); i > 0 {
			t.Errorf("%s imports %s", names[0], names[i])
		}
	}
}

func TestNothingUnderInternalNeedsTheRoot(t *testing.T) {
	for line := range strings.Lines(module.Go(t, "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./internal/...")) {
		if names := strings.Fields(line); !strings.HasPrefix(names[0], lab) && slices.Contains(names, root) {
			t.Errorf("%s imports the root package", names[0])
		}
	}
}
