// Package lint predicts, offline, what SEFAZ would refuse in the request for an
// NF-e. The request's field names are inferred from another vendor's clients, so
// whatever rests on that inference is a warning, and a pass promises nothing.
package lint

import (
	"cmp"
	"context"
	"iter"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lists"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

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

// mostListed is how many of a document's errors, and of its warnings, are listed. The rest are counted.
const mostListed = 1000

// A Checker holds the tables, ready for many documents. It is safe for concurrent use.
type Checker struct {
	NCM *lists.Nomenclature // without it, NCM codes are not looked up; set it before the checker is shared

	now            func() time.Time
	request        *field
	unknown        *field // stands for any field that the request is not known to have
	cities         func() *atlas
	cfops, classes map[string]use
	ibsCSTs        map[string]bool
}

// New returns a checker that judges dates by a clock.
func New(now func() time.Time) *Checker {
	c := &Checker{now: now, request: requestFields(), unknown: &field{}, cities: sync.OnceValue(readAtlas)}
	c.cfops, c.classes = readUses(cfopList), readUses(classList)
	c.ibsCSTs = ibsCSTsOf(c.classes)
	for _, rule := range Rules() {
		rule.where.attach(&rule, c)
	}
	return c
}

// Check applies the rules to a draft. Whatever would keep it from being sent is an error too.
func (c *Checker) Check(request draft.Draft, issuer Issuer) Findings {
	text := string(request.Body)
	d := &document{Checker: c, draft: request, issuer: issuer, counts: map[Severity]int{}}
	d.root = d.parse(text)
	d.day, d.purpose = d.issueDay(), readPurpose(d.root.get("finalidade"))
	d.inspect(d.root)

	slices.SortStableFunc(d.findings, func(a, b Finding) int { return cmp.Compare(a.offset, b.offset) })
	for _, severity := range []Severity{Error, Warning} {
		if unlisted := d.counts[severity] - mostListed; unlisted > 0 {
			more := Finding{Code: "unlisted", Severity: severity, Message: msg.LintUnlisted(unlisted), offset: len(text) - 1}
			d.findings = append(d.findings, more)
		}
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

// CheckAll checks drafts on every processor, and yields them in their order.
func (c *Checker) CheckAll(ctx context.Context, drafts iter.Seq2[draft.Draft, error], issuer Issuer) iter.Seq[Result] {
	check := func(_ context.Context, d draft.Draft) (Findings, error) { return c.Check(d, issuer), nil }
	return batch.Each(2*runtime.GOMAXPROCS(0), check).Run(ctx, drafts)
}

// A Result is a draft with its findings, or with the error that it came with.
type Result = batch.Result[draft.Draft, Findings]

// A document is one request under inspection.
type document struct {
	*Checker
	issuer   Issuer
	draft    draft.Draft
	root     *value
	day      string // of issue
	purpose  purpose
	findings Findings
	counts   map[Severity]int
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
	severity := rule.Severity
	if rule.table != nil {
		if dated, trustedUntil := rule.table(d.Checker); !d.now().Before(trustedUntil) {
			severity, message = Warning, msg.LintOldTable(message, dated.Format(time.DateOnly))
		}
	}
	if rule.StateOption {
		message = msg.LintStateOption(message)
	}
	d.counts[severity]++
	if d.counts[severity] > mostListed {
		return
	}
	d.findings = append(d.findings, Finding{
		Code: rule.Code, Severity: severity, CStat: rule.CStat, StateOption: rule.StateOption,
		Path: v.path(), Message: message, offset: v.offset,
	})
}
