package view

import (
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// Certificate prints whose a certificate is and when it ends, and whether it was uploaded.
func (p *Printer) Certificate(c cert.Certificate, uploaded bool, now time.Time) {
	const soon = 30 * 24 * time.Hour
	if record(p, struct {
		Kind      string    `json:"kind"`
		OK        bool      `json:"ok"`
		Uploaded  bool      `json:"uploaded"`
		Holder    string    `json:"holder,omitempty"`
		CNPJ      string    `json:"cnpj,omitempty"`
		ExpiresAt time.Time `json:"expires_at,omitzero"`
	}{"certificate", true, uploaded, c.Holder, c.CNPJ, c.NotAfter}) {
		return
	}
	shown := card{tone: good, title: p.t(msg.CertificateOpened())}
	if uploaded {
		shown.title = p.t(msg.CertificateUploaded())
	}
	shown.add(p.t(msg.CertificateHolder()), c.Holder)
	shown.add("CNPJ", punctuate(c.CNPJ, cnpjPattern))
	if left := c.NotAfter.Sub(now); !c.NotAfter.IsZero() {
		shown.addToned(p.t(msg.CertificateExpires()), failing(left < soon, caution), p.t(msg.CertificateTimeLeft(c.NotAfter, left)))
	}
	p.show(shown)
}
