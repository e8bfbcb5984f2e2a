package lint

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

const serviceNCM = "00"

func isChapterOnly(ncm *value) bool { return len(ncm.text) == 2 && !ncm.is(serviceNCM) }

func isServiceNCMOnGoods(ncm *value) bool {
	return ncm.is(serviceNCM) && ncm.sibling("impostos", "issqn") == nil && !ncm.top("finalidade").is("Ajuste")
}

// isGoods is asked of a member of an item's taxes. A service pays ISSQN in place of ICMS.
func isGoods(tax *value) bool { return tax.sibling("issqn") == nil }

// isBadGTIN weighs the digits 1 and 3 in turn, from the last.
func isBadGTIN(v *value) bool {
	total := 0
	for i, digit := range v.text {
		fromLast := len(v.text) - 1 - i
		total += int(digit-'0') * (1 + 2*(fromLast%2))
	}
	return allDigits(v.text) && total%10 != 0
}

// A CFOP's first digit says which way the goods go, and how far.
const (
	inbound    = "123"
	outbound   = "567"
	inState    = "15"
	interstate = "26"
	foreign    = "37"
)

func startsWith(cfop *value, digits string) bool { return strings.Contains(digits, cfop.text[:1]) }

func anyCFOP(v *value, matches func(cfop *value) bool) bool {
	return slices.ContainsFunc(v.top("itens").list(), func(item *value) bool {
		cfop := item.get("cfop")
		return cfop.String() != "" && matches(cfop)
	})
}

func cfopAgainst(direction string) check {
	return func(cfop *value) msg.Message {
		switch {
		case !cfop.top("tipoOperacao").is(direction):
		case direction == "Saida" && startsWith(cfop, inbound):
			return msg.LintCfopInbound()
		case direction == "Entrada" && startsWith(cfop, outbound):
			return msg.LintCfopOutbound()
		}
		return fine()
	}
}

// inboundByDefault takes a request with no direction for a sale, as the official client's example is.
func inboundByDefault(cfop *value) msg.Message {
	if cfop.top("tipoOperacao") != nil || !startsWith(cfop, inbound) {
		return fine()
	}
	return msg.LintCfopNoDirection()
}

func cfopAbroad(cfop *value) msg.Message {
	if !startsWith(cfop, foreign) || !IsState(recipientState(cfop)) {
		return fine()
	}
	return msg.LintCfopAbroad(recipientState(cfop))
}

// crossesStates reports whether both states are known, and differ.
func crossesStates(v *value) bool {
	from, to := v.doc.issuer.State, recipientState(v)
	return from != "" && to != from && IsState(to)
}

func cfopInState(cfop *value) msg.Message {
	if !startsWith(cfop, inState) || !crossesStates(cfop) {
		return fine()
	}
	return msg.LintCfopInState(cfop.doc.issuer.State, recipientState(cfop))
}

func cfopInterstate(cfop *value) msg.Message {
	from := cfop.doc.issuer.State
	if !startsWith(cfop, interstate) || from == "" || recipientState(cfop) != from {
		return fine()
	}
	return msg.LintCfopInterstate(from)
}

// isCSTInSimples leaves out the codes of fuels that are taxed once, which have no CSOSN.
func isCSTInSimples(code *value) bool {
	return code.doc.issuer.Regime == Simples && len(code.text) == 2 && !code.is("02", "15", "53", "61")
}

func isCSOSNOutsideSimples(code *value) bool {
	return code.doc.issuer.Regime == NotSimples && len(code.text) == 3
}

func hasSubstitution(cest *value) bool {
	icms := cest.sibling("impostos", "icms")
	return icms.get("situacaoTributaria").is("10", "30", "60", "70", "201", "202", "203", "500") ||
		isPositive(icms.get("baseCalculoST")) || isPositive(icms.get("aliquotaST"))
}

func isDifal(v *value) bool { return v.parent.name == "icms" && strings.Contains(v.name, "Difal") }

// lacksDifal leaves out the Simples Nacional, whose companies do not share the tax between states.
func lacksDifal(icms *value) bool {
	cfop := icms.parent.sibling("cfop").String()
	simples := icms.doc.issuer.Regime == Simples || len(icms.get("situacaoTributaria").String()) == 3
	return crossesStates(icms) && strings.HasPrefix(cfop, "6") && isNonContributor(icms) && isFinalConsumer(icms) &&
		!simples && !slices.ContainsFunc(icms.members, isDifal)
}
