// Package lint predicts, offline, what SEFAZ would refuse in the request for an
// NF-e. The request's field names are inferred from another vendor's clients, so
// whatever rests on that inference is a warning, and a pass promises nothing.
package lint

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

// A Severity says how sure a finding is.
type Severity string

// The severities.
const (
	Error   Severity = "error"   // SEFAZ is sure to refuse it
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

// Rejection returns the error that SEFAZ would answer with. It checks the schema before anything else.
func (f Findings) Rejection() (Finding, bool) {
	var first Finding
	for _, finding := range f {
		if finding.Severity != Error {
			continue
		}
		if finding.CStat == badSchema {
			return finding, true
		}
		if first.CStat == "" {
			first = finding
		}
	}
	return first, first.CStat != ""
}

// A Regime is how a company is taxed.
type Regime int

// The regimes.
const (
	UnknownRegime Regime = iota
	Simples
	NotSimples
)

// An Issuer is what is known of the company. A rule that needs more is not applied.
type Issuer struct {
	State  string // its initials, in upper case
	Regime Regime
}

// MaxWarnings is how many of a document's warnings are listed. The rest are counted.
const MaxWarnings = 1000

// A Checker holds the tables, ready for many documents. It is safe for concurrent use.
type Checker struct {
	now     func() time.Time
	request *field
	unknown *field // stands for any field that the request is not known to have
	cities  func() *atlas
}

// New returns a checker that judges dates by a clock.
func New(now func() time.Time) *Checker {
	c := &Checker{now: now, request: requestFields(), unknown: &field{}, cities: sync.OnceValue(readAtlas)}
	for _, rule := range Rules() {
		rule.where.attach(&rule, c)
	}
	return c
}

// Check applies the rules to a draft. Whatever would keep it from being sent is an error too.
func (c *Checker) Check(request draft.Draft, issuer Issuer) Findings {
	text := string(request.Body)
	d := &document{Checker: c, draft: request, issuer: issuer}
	d.root = d.parse(text)
	d.inspect(d.root)

	slices.SortStableFunc(d.findings, func(a, b Finding) int { return cmp.Compare(a.offset, b.offset) })
	if unlisted := d.warnings - MaxWarnings; unlisted > 0 {
		more := Finding{Code: "more_warnings", Severity: Warning, Message: msg.LintMoreWarnings(unlisted), offset: len(text)}
		d.findings = append(d.findings, more)
	}
	line := request.Line
	counted := 0
	for i := range d.findings {
		finding := &d.findings[i]
		line += strings.Count(text[counted:finding.offset], "\n")
		counted = finding.offset
		finding.Line = line
	}
	return d.findings
}

// A document is one request under inspection.
type document struct {
	*Checker
	issuer   Issuer
	draft    draft.Draft
	root     *value
	findings Findings
	warnings int
}

// inspect applies the rules of a value, and then those of what it holds or lacks.
func (d *document) inspect(v *value) {
	d.apply(v)
	for _, member := range v.members {
		d.inspect(member)
	}
	if !v.given() && !v.field.implied {
		return
	}
	for _, f := range v.field.fields {
		if (f.missed || f.implied) && v.member(f.name) == nil {
			d.inspect(&value{doc: d, field: f, parent: v, name: f.name, offset: v.offset})
		}
	}
}

// apply stops at a value's first error, since later rules take the earlier ones for granted.
func (d *document) apply(v *value) {
	for _, rule := range v.field.rules {
		if !rule.where.holds(v) {
			continue
		}
		message := rule.check(v)
		if message.IsZero() {
			continue
		}
		d.report(rule, v, message)
		if rule.Severity == Error {
			return
		}
	}
}

func (d *document) report(rule *Rule, v *value, message msg.Message) {
	if rule.Severity == Warning {
		d.warnings++
		if d.warnings > MaxWarnings {
			return
		}
	}
	d.findings = append(d.findings, Finding{
		Code: rule.Code, Severity: rule.Severity, CStat: rule.CStat,
		Path: v.path(), Message: message, offset: v.offset,
	})
}
