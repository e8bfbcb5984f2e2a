package lint

import (
	"github.com/tffiscal-cli/tffiscal/internal/msg"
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

func noRegistration(v *value) msg.Message {
	if !v.top("cliente", "indicadorContribuinteICMS").is("Contribuinte") || v.given() && !v.is("ISENTO") {
		return fine()
	}
	return msg.LintNoRegistration()
}

// notFinalConsumer leaves out exports and what comes in, since neither is a sale to a consumer here.
func notFinalConsumer(v *value) msg.Message {
	if !isNonContributor(v) || isFinalConsumer(v) || !inBrazil(v) || v.top("tipoOperacao").is("Entrada") {
		return fine()
	}
	return msg.LintNotFinalConsumer()
}
