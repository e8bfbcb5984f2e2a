package lint

import (
	"strings"
	"unicode"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

const (
	cpfLength  = 11
	cnpjLength = 14
)

func badCNPJ(v *value) msg.Message {
	_, err := chave.ParseCNPJ(v.text)
	if len(v.text) != cnpjLength || err == nil {
		return fine()
	}
	return msg.LintCheckDigits("CNPJ")
}

func badCPF(v *value) msg.Message {
	_, err := chave.ParseCPF(v.text)
	if len(v.text) != cpfLength || err == nil {
		return fine()
	}
	return msg.LintCheckDigits("CPF")
}

// personType holds F or J against the number in the named field beside it.
func personType(numberField string) check {
	return func(v *value) msg.Message {
		number := v.sibling(numberField).String()
		_, notCNPJ := chave.ParseCNPJ(number)
		_, notCPF := chave.ParseCPF(number)
		switch {
		case v.is("F") && notCNPJ == nil:
			return msg.LintPersonType("CNPJ", "J")
		case v.is("J") && notCPF == nil:
			return msg.LintPersonType("CPF", "F")
		}
		return fine()
	}
}

func recipientState(v *value) string { return v.top("cliente", "endereco", "uf").String() }

func inBrazil(v *value) bool { return recipientState(v) != abroad }

func isNonContributor(v *value) bool {
	return v.top("cliente", "indicadorContribuinteICMS").is("NaoContribuinte")
}

func isFinalConsumer(v *value) bool { return v.top("consumidorFinal").is("true") }

func isContributor(v *value) bool {
	return v.top("cliente", "indicadorContribuinteICMS").is("Contribuinte")
}

// isExemptContributor is doubtful: SEFAZ has an indicator for the exempt, which the gateway may set.
func isExemptContributor(registration *value) bool {
	return registration.is("ISENTO") && isContributor(registration)
}

// isRecipientAbroad knows the number of a recipient abroad, which may be a passport's or any other.
func isRecipientAbroad(v *value) bool {
	return v.name == "cpfCnpj" && v.parent.name == "cliente" && !inBrazil(v)
}

// isPassport knows a foreign consumer's number by its shape. Digits that are a CPF but for its zeros are none.
func isPassport(v *value) bool {
	const shortest, longest, longestNumber = 5, 12, 9
	if v.name != "cpfCnpj" || v.parent.name != "cliente" || len(v.text) < shortest || len(v.text) > longest {
		return false
	}
	if allDigits(v.text) {
		if len(v.text) > longestNumber {
			return false
		}
		_, notCPF := chave.ParseCPF(strings.Repeat("0", cpfLength-len(v.text)) + v.text)
		return notCPF != nil && isFinalConsumer(v)
	}
	letters := strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, v.text)
	const mostLetters = 6 // in a German passport
	return isFinalConsumer(v) && len(letters) <= mostLetters && len(letters) < len(v.text) &&
		!strings.ContainsFunc(letters, func(r rune) bool { return r < 'A' || r > 'Z' })
}

// isForeignID knows the number of a recipient who has no CPF or CNPJ to give.
func isForeignID(v *value) bool { return isRecipientAbroad(v) || isPassport(v) }

// isForeign knows what need not have its Brazilian shape.
func isForeign(v *value) bool { return isForeignID(v) || v.name == "cep" && v.sibling("uf").is(abroad) }

// badRegistration holds a state registration against the state at a path beside it.
func badRegistration(uf ...string) check {
	return func(v *value) msg.Message {
		state := v.sibling(uf...).String()
		if !allDigits(v.text) || !IsState(state) || isRegistration(state, v.text) {
			return fine()
		}
		return msg.LintRegistration(state)
	}
}

// notFinalConsumer leaves out foreign trade and what comes in, as SEFAZ's rule E16a-40 does.
func notFinalConsumer(v *value) msg.Message {
	if !isNonContributor(v) || isFinalConsumer(v) || !inBrazil(v) || comesIn(v) {
		return fine()
	}
	if anyCFOP(v, func(cfop *value) bool { return startsWith(cfop, foreign) }) {
		return fine()
	}
	return msg.LintNotFinalConsumer()
}
