package explain_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
)

// declared reads the codes from source files, so that a new one cannot be left out of a test.
func declared[Code ~string](t *testing.T, files ...string) (codes []Code) {
	t.Helper()
	var source strings.Builder
	for _, file := range files {
		source.WriteString(readFile(t, file))
	}
	for _, match := range regexp.MustCompile(`(?m)^\t[A-Z]\w* +\w+ = "(\w+)"`).FindAllStringSubmatch(source.String(), -1) {
		codes = append(codes, Code(match[1]))
	}
	if len(codes) == 0 {
		t.Fatalf("no codes in %s", files)
	}
	return codes
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryRemedyIsWorded(t *testing.T) {
	english := locale.New(locale.English)
	for _, cause := range declared[explain.Cause](t, "cause.go", "call_cause.go") {
		if !english.Has(msg.ExplainFix(cause.Remedy())) || !english.Has(msg.ExplainFix(cause.CallRemedy())) {
			t.Errorf("the remedy for %s has no text", cause)
		}
	}
}

func TestEveryCauseIsDocumented(t *testing.T) {
	page := readFile(t, "../../../docs/reference/causes.md")
	for _, cause := range declared[explain.Cause](t, "cause.go", "call_cause.go") {
		if !strings.Contains(page, "\n| `"+string(cause)+"` |") {
			t.Errorf("docs/reference/causes.md has no row for %s", cause)
		}
	}
}
