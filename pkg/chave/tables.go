package chave

import "strings"

// A model is a type of document and the way it divides positions 23 to 43.
type model struct {
	name      string // empty for an unknown model
	emissions string // the tpEmis values that it uses
	numberAt  int
	codeAt    int
}

func modelOf(key *[Size]byte) model {
	switch twoDigits(key, atModel) {
	case 55:
		return model{"NF-e", "12345679", atNumber, 35}
	case 65:
		return model{"NFC-e", "12345679", atNumber, 35}
	case 57:
		return model{"CT-e", "134578", atNumber, 35}
	case 67:
		return model{"CT-e OS", "1578", atNumber, 35}
	case 64:
		return model{"GTV-e", "1278", atNumber, 35}
	case 58:
		return model{"MDF-e", "123", atNumber, 35}
	case 63:
		return model{"BP-e", "12", atNumber, 35}
	case 62:
		return model{"NFCom", "12", atNumber, 36}
	case 66:
		return model{"NF3e", "12", atNumber, 36}
	case 75: // 75 to 77 are known from library code, not from a manual
		return model{"NFAg", "12", atNumber, 36}
	case 76:
		return model{"NFGas", "12", atNumber, 36}
	case 77:
		return model{"NF-e ABI", "12", atNumber, 36}
	case 99:
		return model{"DC-e", "19", atNumber, 37}
	case 59:
		return model{"CF-e SAT", "", 31, 37}
	}
	return model{"", "", atNumber, 35}
}

func (m model) isNFe() bool { return m.name == "NF-e" || m.name == "NFC-e" }

// isSAT reports the one layout with a device in place of a series and a tpEmis.
func (m model) isSAT() bool { return m.numberAt != atNumber }

func (m model) numberEnd() int {
	if m.isSAT() {
		return m.codeAt
	}
	return atEmission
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
