package lint

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// paysICMS is asked of a member of an item's taxes. A service pays ISSQN in its place.
func paysICMS(tax *value) bool { return tax.sibling("issqn") == nil && !isNote(tax) }

func isCSOSN(code *value) bool { return len(code.String()) == 3 }

// isCST leaves out the codes of fuels that are taxed once, which have no CSOSN and so tell no regime.
func isCST(code *value) bool { return len(code.String()) == 2 && !code.is("02", "15", "53", "61") }

func isCSTInSimples(code *value) bool { return code.doc.issuer.Regime == Simples && isCST(code) }

func isCSOSNOutsideSimples(code *value) bool {
	return code.doc.issuer.Regime == NotSimples && isCSOSN(code)
}

// mixesRegimes finds a code of one kind after a first item with the other. With the regime known, it has no need to.
func mixesRegimes(kind func(*value) bool) check {
	tellsRegime := func(code *value) bool { return (isCST(code) || isCSOSN(code)) && unknownCode(code).IsZero() }
	return func(code *value) msg.Message {
		if code.doc.issuer.Regime != UnknownRegime || !kind(code) {
			return fine()
		}
		first := firstOfItems(code, tellsRegime, "impostos", "icms", "situacaoTributaria")
		if first == nil || kind(first) {
			return fine()
		}
		return msg.LintMixedRegimes(first.text, first.path())
	}
}

func hasSubstitution(cest *value) bool {
	icms := cest.sibling("impostos", "icms")
	return icms.get("situacaoTributaria").is("10", "30", "60", "70", "201", "202", "203", "500") ||
		isPositive(icms.get("baseCalculoST")) || isPositive(icms.get("aliquotaST")) || isPositive(icms.get("valorST"))
}

func isDifal(v *value) bool { return v.parent.name == "icms" && strings.Contains(v.name, "Difal") }

// lacksDifal leaves out the Simples Nacional, whose companies do not share the tax between states.
func lacksDifal(icms *value) bool {
	cfop := icms.parent.sibling("cfop").String()
	simples := icms.doc.issuer.Regime == Simples || isCSOSN(icms.get("situacaoTributaria"))
	return crossesStates(icms) && strings.HasPrefix(cfop, "6") && isNonContributor(icms) && isFinalConsumer(icms) &&
		!simples && !slices.ContainsFunc(icms.members, isDifal)
}

// isOutsideSimples is asked of a member of an item's taxes. With no regime given, it goes by the code of its ICMS.
// A note has none, and without IBS and CBS would have no tax at all.
func isOutsideSimples(tax *value) bool {
	regime := tax.doc.issuer.Regime
	return regime == NotSimples || regime == UnknownRegime && (isNote(tax) || isCST(tax.sibling("icms", "situacaoTributaria")))
}

// ibsCSTLength is how many of a classification's first digits are its CST.
const ibsCSTLength = 3

func ibsCSTsOf(classes map[string]use) map[string]bool {
	csts := map[string]bool{}
	for class := range classes {
		csts[class[:ibsCSTLength]] = true
	}
	return csts
}

func isUnknownIBSCST(cst *value) bool { return !cst.doc.ibsCSTs[cst.String()] }

func isUnknownClass(class *value) bool { return class.doc.classes[class.text] == "" }

func isClassForOthers(class *value) bool { return class.doc.classes[class.text] == forOthers }

func classOfAnotherCST(class *value) msg.Message {
	cst := class.sibling("situacaoTributaria")
	if cst == nil || isUnknownIBSCST(cst) || strings.HasPrefix(class.text, cst.text) {
		return fine()
	}
	return msg.LintIbsMismatch(class.text[:ibsCSTLength], cst.text)
}
