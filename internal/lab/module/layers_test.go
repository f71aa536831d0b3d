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
	"./internal/evidence",
	"./internal/layout",
	"./internal/settle",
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
