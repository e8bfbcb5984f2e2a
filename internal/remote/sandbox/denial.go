package sandbox

import (
	"fmt"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
)

// denial returns SEFAZ's reason for refusing a document, or "" if it is to be authorized.
func (s *Sandbox) denial(r *record, c *company) string {
	if reject.in(r.body) {
		return r.kind.SampleDenial
	}
	if !s.Strict || !r.kind.Invoice {
		return ""
	}
	finding, rejected := s.checker().Check(draft.Draft{Body: r.body}, c.issuer).Rejection()
	if !rejected {
		return ""
	}
	cause := s.catalogs[locale.Portuguese].Text(finding.Message)
	return fmt.Sprintf("%s - Rejeição: %s: %s%s", finding.CStat, finding.Path, cause, itemTag(finding.Path))
}

// itemTag names the item that a path is in as SEFAZ does, counting from 1.
func itemTag(path string) string {
	var index int
	if _, err := fmt.Sscanf(strings.ReplaceAll(path, ".", " "), "itens %d", &index); err != nil {
		return ""
	}
	return fmt.Sprintf(" [nItem:%d]", index+1)
}
