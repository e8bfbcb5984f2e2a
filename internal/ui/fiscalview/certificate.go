package fiscalview

import (
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// Certificate prints whose a certificate is and when it ends, and whether it was uploaded.
func (p Printer) Certificate(c cert.Certificate, uploaded bool, now time.Time) {
	const soon = 30 * 24 * time.Hour
	if p.Record(struct {
		Kind      string    `json:"kind"`
		OK        bool      `json:"ok"`
		Uploaded  bool      `json:"uploaded"`
		Holder    string    `json:"holder,omitempty"`
		CNPJ      string    `json:"cnpj,omitempty"`
		ExpiresAt time.Time `json:"expires_at,omitzero"`
	}{"certificate", true, uploaded, c.Holder, c.CNPJ, c.NotAfter}) {
		return
	}
	shown := ui.Card{Tone: ui.Good, Title: p.T(msg.CertificateOpened())}
	if uploaded {
		shown.Title = p.T(msg.CertificateUploaded())
	}
	shown.Add(p.T(msg.CertificateHolder()), c.Holder)
	shown.Add("CNPJ", punctuate(c.CNPJ, cnpjPattern))
	if left := c.NotAfter.Sub(now); !c.NotAfter.IsZero() {
		shown.AddToned(p.T(msg.CertificateExpires()), ui.Failing(left < soon, ui.Caution), p.T(msg.CertificateTimeLeft(c.NotAfter, left)))
	}
	p.Show(shown)
}
