package chave

import "bytes"

const (
	cnpjSize = 14
	cpfSize  = 11
)

// ParseCNPJ returns a CNPJ's 14 characters, without punctuation and in upper
// case. The first 12 may be letters. The error is [Findings]: Length, Character
// or CheckDigit.
func ParseCNPJ(text string) (string, error) {
	return parseTaxID(text, cnpjSize, 12, func(cnpj []byte) bool { return validCNPJ((*[cnpjSize]byte)(cnpj)) })
}

// ParseCPF returns a CPF's 11 digits, without punctuation. The error is as for [ParseCNPJ].
func ParseCPF(text string) (string, error) {
	return parseTaxID(text, cpfSize, 0, validCPF)
}

func parseTaxID(text string, size, letters int, valid func([]byte) bool) (string, error) {
	var t typed
	t.read([]byte(text))
	id := t.text()
	switch {
	case t.symbols:
		return "", Character
	case t.length != size:
		return "", Length
	case !allDigits(id[letters:]):
		return "", Character
	case !valid(id):
		return "", CheckDigit
	default:
		return string(id), nil
	}
}

func validCNPJ(cnpj *[cnpjSize]byte) bool {
	return cnpj[12] == weigh(first(cnpj[:], 4)+values(cnpj[4:])) &&
		cnpj[13] == weigh(first(cnpj[:], 5)+values(cnpj[5:])) &&
		string(cnpj[:]) != "00000000000000"
}

// paddedCPF reports an issuer that is three zeros and a CPF.
func paddedCPF(issuer []byte) bool {
	return string(issuer[:3]) == "000" && allDigits(issuer) && validCPF(issuer[3:])
}

// validCPF refuses one digit repeated, which passes the arithmetic but is never issued.
func validCPF(cpf []byte) bool {
	return cpf[9] == cpfDigit(cpf[:9]) && cpf[10] == cpfDigit(cpf[:10]) && bytes.Count(cpf, cpf[:1]) < cpfSize
}

// cpfDigit differs from weigh in that its weights do not repeat.
func cpfDigit(digits []byte) byte {
	var sum uint32
	for i, c := range digits {
		sum += uint32(c-'0') * uint32(len(digits)+1-i)
	}
	return modulo11(sum)
}
