package keyscan

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// agrees compares a key with what its document states.
func agrees(id string, stated map[string]string) bool {
	report := chave.Check([]byte(id), 0)
	if !report.Valid() {
		return true // the key's own problem is the news
	}
	key := report.Key.Fields()
	for _, field := range []struct{ names, want string }{
		{"cUF", key.State}, {"mod", key.Model}, {"serie", key.Series}, {"cDV", key.Digit},
		{"nNF nCT nMDF nBP nDC nCFe", key.Number}, {"chave", report.Key.String()},
	} {
		for name := range strings.FieldsSeq(field.names) {
			if got, ok := stated[name]; ok && strings.TrimLeft(got, "0") != strings.TrimLeft(field.want, "0") {
				return false
			}
		}
	}
	if issued := stated["dhEmi"]; issued != "" && !strings.HasPrefix(issued, fmt.Sprintf("%d-%02d", key.Year, key.Month)) {
		return false
	}
	if issuer := stated["emit"]; issuer != "" && !issuedBy(key, issuer) {
		return false
	}
	// An old key has a 9-digit code, and so no tpEmis.
	code := cmp.Or(stated["cNF"], stated["cCT"], stated["cMDF"], stated["cBP"], stated["cDC"])
	tpEmis := stated["tpEmis"]
	endsInCode := strings.HasSuffix(report.Key.String()[:chave.Size-1], code)
	return endsInCode && (tpEmis == "" || len(code) == 9 || tpEmis == key.Emission)
}

// issuedBy reports whether a key can be that of a document with this CNPJ or CPF as its issuer.
func issuedBy(key chave.Fields, issuer string) bool {
	plain := strings.ToUpper(strings.NewReplacer(".", "", "/", "", "-", "").Replace(issuer))
	return !CarriesSender(key) || strings.TrimLeft(plain, "0") == strings.TrimLeft(key.CNPJ+key.CPF, "0")
}

// CarriesSender reports whether the CNPJ or CPF in a key is the sender's. In NF-e series 890 to 899 it is
// the tax office's, and in a DC-e it may be that of whoever issued it for the sender.
func CarriesSender(key chave.Fields) bool {
	byTaxOffice := key.Model == "55" && strings.HasPrefix(key.Series, "89")
	return !byTaxOffice && !strings.ContainsAny(key.Emitter, "013")
}
