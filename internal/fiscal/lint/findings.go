package lint

import (
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A Severity says how sure a finding is.
type Severity string

// The severities.
const (
	Error   Severity = "error"   // it breaks a rule of SEFAZ's
	Warning Severity = "warning" // it rests on an inference, or has exceptions
)

// A Finding is a rule that a document breaks.
type Finding struct {
	Code     string
	Severity Severity
	CStat    string // the rejection that it predicts, if any
	Path     string // in gjson's syntax; empty for the document as a whole
	Line     int    // of the field, or of the object that lacks it
	Message  msg.Message

	StateOption bool // each state chooses whether to refuse it

	offset int
}

// Findings are those of one document, in the order of its text.
type Findings []Finding

// Count returns how many have a severity.
func (f Findings) Count(severity Severity) int {
	count := 0
	for _, finding := range f {
		if finding.Severity == severity {
			count++
		}
	}
	return count
}

// Errors leaves out the warnings.
func (f Findings) Errors() Findings {
	return slices.DeleteFunc(slices.Clone(f), func(finding Finding) bool { return finding.Severity != Error })
}

// Rejection returns the error that SEFAZ would answer with. It checks the schema before anything else.
func (f Findings) Rejection() (Finding, bool) {
	var first Finding
	for _, finding := range f.Errors() {
		if finding.CStat == badSchema {
			return finding, true
		}
		if first.CStat == "" {
			first = finding
		}
	}
	return first, first.CStat != ""
}

// Totals count documents by how they fared.
type Totals struct {
	Clean      int
	Warned     int // passed, with warnings
	Failed     int
	Unreadable int
}

// Documents counts them all. A file that could not be read is one.
func (t Totals) Documents() int { return t.Clean + t.Warned + t.Failed + t.Unreadable }

// Add counts a document, and reports whether it passes. If strict, a warning fails it too.
func (t *Totals) Add(findings Findings, strict bool) (passes bool) {
	switch {
	case len(findings) == 0:
		t.Clean++
	case strict || findings.Count(Error) > 0:
		t.Failed++
		return false
	default:
		t.Warned++
	}
	return true
}
