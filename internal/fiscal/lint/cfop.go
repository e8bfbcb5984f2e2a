package lint

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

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
	return firstOfItems(v, matches, "cfop") != nil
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

func cfopUse(cfop *value) use { return cfop.doc.cfops[cfop.String()] }

func isUnknownCFOP(cfop *value) bool { return cfopUse(cfop) == "" }

func isServiceCFOP(cfop *value) bool { return cfopUse(cfop) == forOthers }

// isNoReturnCFOP has the exceptions of SEFAZ's rule I08-140: what comes back as "other", and natural gas.
func isNoReturnCFOP(cfop *value) bool {
	const naturalGas = "27112100"
	excepted := cfop.is("1949", "2949") || cfop.is("5949", "6949") && cfop.sibling("ncm").is(naturalGas)
	return purposeOf(cfop) == returning && cfopUse(cfop) == forInvoices && !excepted
}

// isReturnCFOPIn is for the purposes that SEFAZ's rule I08-144 does not excuse.
func isReturnCFOPIn(purposes ...purpose) func(*value) bool {
	return func(cfop *value) bool {
		return cfopUse(cfop) == forReturns && slices.Contains(purposes, purposeOf(cfop))
	}
}

// goesElsewhere finds a CFOP for a destination that is not the first item's: an invoice has only one.
// Fuel is left out, since it goes by where it is used.
func goesElsewhere(destination string) check {
	return func(cfop *value) msg.Message {
		if !startsWith(cfop, destination) || cfop.sibling("combustivel") != nil {
			return fine()
		}
		first := firstOfItems(cfop, func(other *value) bool { return !isUnknownCFOP(other) }, "cfop")
		if first == nil || startsWith(first, destination) || first.sibling("combustivel") != nil {
			return fine()
		}
		return msg.LintCfopMixed(first.text, first.path())
	}
}
