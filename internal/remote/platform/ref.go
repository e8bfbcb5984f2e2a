package platform

import (
	"cmp"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Ref names one document. An id alone does not: each company has its own, for each
// type. Every call about a document starts from its Ref, and its reply is checked against it.
type Ref struct {
	Account  *Client
	Empresa  string
	Document payload.Document
	ID       string

	// These are empty until they are known.
	Chave       string
	Environment payload.Environment
}

// Ref names a document under this account. With no company, it is of the one in force.
func (c *Client) Ref(empresa string, document payload.Document, id string) Ref {
	return Ref{Account: c, Empresa: cmp.Or(empresa, c.Empresa), Document: document, ID: id}
}

// Type is the row of the document's type.
func (r Ref) Type() doctype.Type { return doctype.Of(r.Document) }

// Knowing adds what a status of the document says of it. A key that is cut short says nothing.
func (r Ref) Knowing(status payload.Payload) Ref {
	if key := bare(status.Chave); len(key) == chave.Size {
		r.Chave = key
	}
	r.Environment = cmp.Or(status.Environment, r.Environment)
	return r
}

// InOtherEnvironment reports a status that is a test's when the document is real, or the reverse.
func (r Ref) InOtherEnvironment(status payload.Payload) bool {
	both := []payload.Environment{r.Environment, status.Environment}
	return slices.Contains(both, payload.Homologacao) && slices.Contains(both, payload.Producao)
}

// Command writes a run of the tool about this document, for a hint.
func (r Ref) Command(action string, flags ...string) string {
	return r.client().Command(append([]string{r.Type().Name, action}, flags...), r.ID)
}

// client acts for the document's company, at the account's pace. Its hints
// name that company, since another may be in force where they are pasted.
func (r Ref) client() *Client {
	if r.Empresa == "" {
		return r.Account
	}
	c := *r.Account
	c.Empresa = r.Empresa
	c.options.Command = func(words []string, args ...string) string {
		return r.Account.Command(slices.Concat(words, []string{"--empresa", r.Empresa}), args...)
	}
	return &c
}
