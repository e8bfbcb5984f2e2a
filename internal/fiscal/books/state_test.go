package books

import (
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func TestADocumentHasTheFirstStateThatApplies(t *testing.T) {
	o := Options{Production: true}
	r := &fiscalxml.Result{Signature: fiscalxml.Valid, Identity: fiscalxml.Identity{Environment: payload.Producao}}
	expect := func(want State, badAmount bool) {
		t.Helper()
		if got := o.stateOf(r, badAmount); got != want {
			t.Errorf("with %v: got %s, want %s", r.Problems, got, want)
		}
	}
	expect(Authorized, false)
	expect(Invalid, true)
	for _, worse := range []struct {
		problem fiscalxml.Problem
		want    State
	}{
		{fiscalxml.NoProtocol, NoProtocol},
		{fiscalxml.NotProduction, Test},
		{fiscalxml.ConflictingCopy, Invalid},
		{fiscalxml.NotAuthorized, Denied},
		{fiscalxml.Cancelled, Cancelled},
	} {
		if worse.want == Test {
			r.Environment = payload.Homologacao
		}
		r.Problems = append(r.Problems, worse.problem)
		expect(worse.want, false)
	}
	r.Signature = fiscalxml.Invalid
	expect(Altered, false)
}
