package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestTheDesignCardsModulesAreDirectDependencies(t *testing.T) {
	requirements, err := os.ReadFile("go.mod")
	if err != nil {
		t.Fatal(err)
	}
	imported := goList(t, `{{join .Imports "\n"}}`, "./cmd/...", "./internal/...", "./pkg/...")
	for _, name := range []string{"spf13/cobra", "charmbracelet/lipgloss", "tidwall/gjson", "mattn/go-isatty"} {
		module := "github.com/" + name
		if !regexp.MustCompile(`(?m)^\t`+module+` \S+$`).Match(requirements) || !strings.Contains(imported, module+"\n") {
			t.Errorf("%s is not required and imported directly", module)
		}
	}
}

func TestNoPackageBelowCmdKnowsTooMuch(t *testing.T) {
	const most = 16
	for line := range strings.Lines(goList(t, `{{.ImportPath}}: {{join .Imports " "}}`, "./internal/...", "./pkg/...")) {
		name, imports, _ := strings.Cut(line, ":")
		if ours := strings.Count(imports, "github.com/tffiscal-cli/"); ours > most {
			t.Errorf("%s imports %d of our packages, and may import %d", name, ours, most)
		}
		if strings.Contains(name, "/pkg/") && strings.Contains(imports, "tffiscal/internal/") {
			t.Errorf("%s imports from internal", name)
		}
	}
}

func goList(t *testing.T, format string, packages ...string) string {
	t.Helper()
	out, err := exec.Command("go", append([]string{"list", "-f", format}, packages...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}
