package event

import (
	"encoding/json"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// SampleVerification returns the verification of an invoice that ended with a verdict.
func SampleVerification(chave string, verdict payload.Verdict, at time.Time) Verification {
	v := Verification{
		Chave:      chave,
		Verdict:    verdict,
		Status:     payload.Desconhecida,
		Events:     []json.RawMessage{},
		VerifiedAt: Nullable(Date(at)),
	}
	switch verdict {
	case payload.Validated:
		v.Status = payload.Autorizada
		v.CStat = "100"
		v.Reason = "Uso autorizado"
		v.Protocol = &Protocol{Number: protocol, Digest: SampleDigest}
		v.AuthorizedAt = Nullable(Date(at.Add(-time.Hour)))
	case payload.Rejected:
		v.Status = payload.Cancelada
		v.CStat = "101"
		v.Reason = "Cancelamento homologado"
		v.Finding = "The invoice was cancelled at SEFAZ"
	case payload.ValidationError:
		v.Finding = "SEFAZ could not be reached"
	default:
		v.VerifiedAt = ""
	}
	return v
}
