package lint

import (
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

// isForeignID knows the number of a recipient abroad, which may be a passport's or any other.
func isForeignID(v *value) bool {
	return v.name == "cpfCnpj" && v.parent.name == "cliente" && !inBrazil(v)
}

// notFinalConsumer leaves out foreign trade and what comes in, as SEFAZ's rule E16a-40 does.
func notFinalConsumer(v *value) msg.Message {
	if !isNonContributor(v) || isFinalConsumer(v) || !inBrazil(v) || v.top("tipoOperacao").is("Entrada") {
		return fine()
	}
	if anyCFOP(v, func(cfop *value) bool { return startsWith(cfop, inbound+foreign) }) {
		return fine()
	}
	return msg.LintNotFinalConsumer()
}
