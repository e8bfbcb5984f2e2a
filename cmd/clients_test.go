package cmd

import (
	"strings"
	"testing"
)

// The files are what is run against the sandbox, and the guide is what people copy.
func TestTheGuideShowsTheClientsWhole(t *testing.T) {
	guide := readFile(t, "../docs/guide/write-your-own-client.md")
	for language, file := range map[string]string{"js": "tffiscal.mjs", "java": "TfFiscal.java", "python": "tffiscal.py"} {
		if block := "```" + language + "\n" + readFile(t, "../examples/clients/"+file) + "```\n"; !strings.Contains(guide, block) {
			t.Errorf("the guide's %s is not examples/clients/%s", language, file)
		}
	}
}
