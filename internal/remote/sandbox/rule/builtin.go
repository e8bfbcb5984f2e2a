package rule

import (
	"net/http"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
)

// QueueFull is the vendor's code for a company with too many documents waiting.
const QueueFull = "10004002"

// builtIn are the magic words and numbers, which need no call to set them up.
func builtIn() []*Rule {
	rules := []*Rule{
		{Contains: "sandbox-stall", Stall: true},
		{Contains: "sandbox-fail", Fail: true},
		{Contains: "sandbox-reject", Reject: Usual},
	}
	for _, t := range doctype.All() {
		issue := t.Name + ".issue"
		rules = append(rules,
			&Rule{Route: t.Name + ".cancel", Contains: "sandbox-nocancel", Reject: Usual},
			&Rule{Route: issue, Contains: "sandbox-throttle", Times: 1, forEachID: true, Status: http.StatusTooManyRequests},
			&Rule{Route: issue, Contains: "sandbox-flood", Times: 1, forEachID: true, Status: http.StatusBadRequest, Code: QueueFull},
			&Rule{Route: issue, Contains: "sandbox-lose", Times: 1, forEachID: true, Lose: true},
		)
	}
	// The vendor lists these statuses for a lookup, and gives neither their meanings nor their codes.
	for _, lookup := range []struct {
		status    int
		cnpj, cpf string
	}{
		{http.StatusUnprocessableEntity, "99999999042277", "99999042201"},
		{http.StatusPreconditionRequired, "99999999042862", "99999042899"},
		{http.StatusUnavailableForLegalReasons, "99999999045101", "99999045138"},
		{http.StatusServiceUnavailable, "99999999050377", "99999050301"},
	} {
		rules = append(rules,
			&Rule{Route: "lookup.cnpj", ID: lookup.cnpj, Status: lookup.status},
			&Rule{Route: "lookup.cpf", ID: lookup.cpf, Status: lookup.status},
		)
	}
	return rules
}
