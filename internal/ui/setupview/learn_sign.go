package setupview

import (
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A CallSignature is how a call would be signed.
type CallSignature struct {
	Signature string         `json:"signature"`
	Timestamp string         `json:"timestamp"`
	Nonce     string         `json:"nonce,omitempty"`
	Algorithm sign.Algorithm `json:"algorithm"`
	Message   string         `json:"message"`
}

// CallSignature prints a call's signature and the text that it covers.
func (p Printer) CallSignature(s CallSignature) {
	if p.Record(s) {
		return
	}
	var c ui.Card
	c.Add(p.T(msg.VerifyLabelSignature()), s.Signature)
	c.Add(p.T(msg.APISignTimestamp()), s.Timestamp)
	if s.Nonce != "" {
		c.Add("Nonce", s.Nonce) // the same word in each language
	}
	c.Add(p.T(msg.APISignAlgorithm()), string(s.Algorithm))
	c.Add(p.T(msg.APISignMessage()), s.Message)
	unwrapped := *p.Stdout
	unwrapped.Width = 0
	p.Print(p.Stdout, p.Render(&unwrapped, c))
	p.Note(msg.APISignNote())
}
