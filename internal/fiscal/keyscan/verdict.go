package keyscan

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A Verdict is everything found in a key of either size.
type Verdict struct {
	chave.Report             // of an NFS-e, all but the Key
	NFSe         *chave.NFSe // nil unless it has the size of an NFS-e's key
}

// HasKey reports whether the text had a key's form, valid or not.
func (v Verdict) HasKey() bool { return !v.Key.IsZero() || v.NFSe != nil && v.NFSe.Key != "" }

// Valid reports whether the key has no problems.
func (v Verdict) Valid() bool { return v.Problems == 0 }

// Chave returns the key's characters, or "" if it has none.
func (v Verdict) Chave() string {
	if v.NFSe != nil {
		return v.NFSe.Key
	}
	return v.Key.String()
}

// verdictOn checks a key as it is typed.
func verdictOn(text []byte, year int) Verdict {
	report := chave.Check(text, year)
	if report.Length != chave.NFSeSize {
		return Verdict{Report: report}
	}
	nfse := chave.CheckNFSe(text, year)
	if nfse.Key == "" && report.Problems&chave.Character != 0 {
		return Verdict{Report: report} // any text may be that long
	}
	report.Problems, report.Warnings = nfse.Problems, nfse.Warnings
	return Verdict{Report: report, NFSe: &nfse}
}

// judge checks a key as it is typed, or as it stands in the name of its file.
func judge(text []byte, year int) Verdict {
	verdict := verdictOn(text, year)
	if verdict.HasKey() {
		return verdict
	}
	if key := keyOfFileName(text); key != nil {
		return verdictOn(key, year)
	}
	return verdict
}

// startSize takes in a key's state, month, issuer and model, which few other numbers get right by chance.
const startSize = 22

// flaws returns the problems in the start of what may be a key.
func flaws(text []byte) chave.Findings {
	var key [chave.Size]byte
	copy(key[:], text[:startSize])
	copy(key[startSize:], "0010000000011482913040")
	report := chave.Check(key[:], 0)
	return report.Problems &^ chave.CheckDigit
}

// startsAsNFSe reports a text that starts with a city, a system and an issuer, as an NFS-e's key does.
func startsAsNFSe(text []byte) bool {
	const system, kind, size = 7, 8, 23
	isOneOrTwo := func(c byte) bool { return c == '1' || c == '2' }
	if len(text) < size || !isOneOrTwo(text[system]) || !isOneOrTwo(text[kind]) {
		return false // as most numbers are not, at little cost
	}
	var key [chave.NFSeSize]byte
	copy(key[:], text[:size])
	copy(key[size:], "000000000000126014829130410")
	return chave.CheckNFSe(key[:], 0).Problems&^chave.CheckDigit == 0
}

// startsAsKey reports a text that starts as a key of either size does.
func startsAsKey(text []byte) bool {
	return len(text) >= startSize && flaws(text) == 0 || startsAsNFSe(text)
}

// CarriesSender reports whether the CNPJ or CPF in a key is the sender's. In NF-e series 890 to 899 it is
// the tax office's, and in a DC-e it may be that of whoever issued it for the sender.
func CarriesSender(key chave.Fields) bool {
	byTaxOffice := key.Model == "55" && strings.HasPrefix(key.Series, "89")
	return !byTaxOffice && !strings.ContainsAny(key.Emitter, "013")
}
