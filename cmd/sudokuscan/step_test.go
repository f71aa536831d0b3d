package main

import (
	"os"
	"strings"
	"testing"
)

// fiveSteps is a position whose next hint has five steps.
const fiveSteps = "3.68..9.7517...8...89..7..5.65.7..981.8...7..793..85.1651723489834519672972486153"

func TestHintDrawsTheStepThatIsAskedFor(t *testing.T) {
	inFolder(t, nil)
	words := call(t, fiveSteps, "hint").stdout
	call(t, fiveSteps, "hint", "-o", "first.png").expect(t, allSolved, words, "shows step 1 of 5; draw another with --step N")
	call(t, fiveSteps, "hint", "-o", "1.png", "--step", "1").expect(t, allSolved, words, "")
	call(t, fiveSteps, "hint", "-o", "2.png", "--step", "2").expect(t, allSolved, words, "")
	if first := fileContent(t, "first.png"); first != fileContent(t, "1.png") || first == fileContent(t, "2.png") {
		t.Error("the picture without --step must be that of step 1, and not that of step 2")
	}
	call(t, fiveSteps, "hint", "-o", "99.png", "--step", "99").expect(t, failed, words, "there is no step 99, because the hint has 5")
	if _, err := os.Stat("99.png"); err == nil {
		t.Error("a step past the last was drawn")
	}
	for args, message := range map[string]string{
		"--step 2":                  "add -o",
		"--step 0 -o a.png":         "from 1",
		"--step 2 --nudge -o a.png": "nudge",
	} {
		call(t, fiveSteps, strings.Fields("hint "+args)...).expect(t, failed, "", message)
	}
}
