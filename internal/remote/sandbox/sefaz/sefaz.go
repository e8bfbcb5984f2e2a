// Package sefaz words the refusals that a sandbox gives in SEFAZ's place.
package sefaz

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
)

// A Judge is safe for concurrent use.
type Judge struct {
	words   *locale.Catalog
	checker func() *lint.Checker // nil unless it is strict
}

// New returns a judge. A strict one also applies the rules of `nfe check`, to dates by now.
func New(strict bool, now func() time.Time) *Judge {
	j := &Judge{words: locale.New(locale.Portuguese)}
	if strict {
		j.checker = sync.OnceValue(func() *lint.Checker { return lint.New(now) })
	}
	return j
}

// Reason writes a rule's rejection as "cStat - text". The usual one is for a rule that names none.
func (j *Judge) Reason(t doctype.Type, cStat, usual string) string {
	if cStat == rule.Usual {
		return usual
	}
	meaning := "simulada pelo sandbox"
	if code, known := codes.Find(cStat, t.Document, codes.Rejection, codes.Result); known {
		meaning = j.words.Text(code.Meaning)
	}
	return cStat + " - Rejeição: " + meaning
}

// Denial returns the reason for refusing a request on its merits, or "" if it is to be authorized.
func (j *Judge) Denial(t doctype.Type, request []byte, issuer lint.Issuer) string {
	if j.checker == nil || !t.Invoice {
		return ""
	}
	finding, rejected := j.checker().Check(draft.Draft{Body: request}, issuer).Rejection()
	if !rejected {
		return ""
	}
	return fmt.Sprintf("%s - Rejeição: %s: %s%s", finding.CStat, finding.Path, j.words.Text(finding.Message), itemTag(finding.Path))
}

// itemTag names the item that a path is in as SEFAZ does, counting from 1.
func itemTag(path string) string {
	var index int
	if _, err := fmt.Sscanf(strings.ReplaceAll(path, ".", " "), "itens %d", &index); err != nil {
		return ""
	}
	return fmt.Sprintf(" [nItem:%d]", index+1)
}
