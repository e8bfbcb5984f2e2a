package chave

import "strings"

// A model is a type of document and the way it divides positions 23 to 43.
type model struct {
	name      string // empty for an unknown model
	emissions string // the tpEmis values that it uses
	codeAt    int
}

// models is indexed by positions 21 and 22.
var models = [100]model{
	55: {"NF-e", "12345679", 35},
	65: {"NFC-e", "12345679", 35},
	57: {"CT-e", "134578", 35},
	67: {"CT-e OS", "1578", 35},
	64: {"GTV-e", "1278", 35},
	58: {"MDF-e", "123", 35},
	63: {"BP-e", "12", 35},
	62: {"NFCom", "12", 36},
	66: {"NF3e", "12", 36},
	75: {"NFAg", "12", 36}, // 75 to 77 are known from library code, not from a manual
	76: {"NFGas", "12", 36},
	77: {"NF-e ABI", "12", 36},
	99: {"DC-e", "19", 37},
	59: {"CF-e SAT", "", 37},
}

// modelOf gives an unknown model no name, and the commonest layout.
func modelOf(key *[Size]byte) *model {
	if m := &models[twoDigits(key, atModel)]; m.name != "" {
		return m
	}
	return &unknownModel
}

var unknownModel = model{emissions: "1", codeAt: 35}

func (m *model) isNFe() bool { return m.name == "NF-e" || m.name == "NFC-e" }

// isSAT reports the one layout with a device in place of a series and a tpEmis.
func (m *model) isSAT() bool { return m.emissions == "" }

func (m *model) number() (start, end int) {
	if m.isSAT() {
		return atSATNumber, m.codeAt
	}
	return atNumber, atEmission
}

func (m *model) uses(tpEmis byte) bool {
	for i := range len(m.emissions) {
		if m.emissions[i] == tpEmis {
			return true
		}
	}
	return false
}

// initials holds two letters for each IBGE state code from 10 to 59.
const initials = "" +
	"--ROACAMRRPAAPTO----" +
	"--MAPICERNPBPEALSEBA" +
	"--MGESRJ--SP--------" +
	"--PRSCRS------------" +
	"MSMTGODF------------"

// stateInitials returns "" for a code that is no state.
func stateInitials(code int) string {
	at := (code - 10) * 2
	if at < 0 || at >= len(initials) || initials[at] == '-' {
		return ""
	}
	return initials[at : at+2]
}

// stateCode returns its argument if that is no state's initials.
func stateCode(uf string) string {
	for code := 10; code < 60; code++ {
		if uf != "" && strings.EqualFold(uf, stateInitials(code)) {
			return string([]byte{'0' + byte(code/10), '0' + byte(code%10)})
		}
	}
	return uf
}
