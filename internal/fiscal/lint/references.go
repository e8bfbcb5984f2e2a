package lint

import (
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func needsReference(purpose string) check {
	return when(func(v *value) bool { return v.top("finalidade").is(purpose) }, msg.LintNoReference(purpose))
}

// mayCiteNone knows the CFOPs that SEFAZ's rule B25-70 excuses from citing what is returned.
func mayCiteNone(v *value) bool {
	return anyCFOP(v, func(cfop *value) bool { return cfop.is("1201", "1202", "1410", "1411", "5921", "6921") })
}

func citesSeveralTo(p purpose) func(*value) bool {
	return func(v *value) bool { return v.entries > 1 && purposeOf(v) == p }
}

// isReceiptInSale is SEFAZ's rule BA02-35. A request with no direction is taken for a sale, unless its CFOPs say not.
func isReceiptInSale(key *value) bool {
	model := report(key).Key.Fields().Model
	mayCite := purposeOf(key) == supplementing || purposeOf(key) == returning
	misnamed := purposeOf(key) == unclear && key.top("finalidade") != nil
	return (model == "65" || model == "59") && !mayCite && !misnamed && !comesIn(key)
}

func comesIn(v *value) bool {
	return v.top("tipoOperacao").is("Entrada") || anyCFOP(v, func(cfop *value) bool { return startsWith(cfop, inbound) })
}

// report reads a key. The year that it is given decides only a warning, which is not used.
func report(key *value) chave.Report { return chave.Check([]byte(key.text), 0) }

// isNoKey also refuses the forms that people type, since the key is sent as it is.
func isNoKey(key *value) bool { return report(key).Key.String() != key.text }

func hasBadDigit(key *value) bool { return report(key).Problems&chave.CheckDigit != 0 }

// uncitableModel lets an NF-e cite an NF-e, an NFC-e or a CF-e SAT.
func uncitableModel(key *value) msg.Message {
	model := report(key).Key.Fields().Model
	if model == "55" || model == "65" || model == "59" {
		return fine()
	}
	return msg.LintKeyModel(model)
}

// isCTeKey is doubtful: SEFAZ takes one in an element of its own, which the gateway may not use.
func isCTeKey(key *value) bool { return report(key).Key.Fields().Model == "57" }

func invalidKey(key *value) msg.Message {
	if report(key).Problems == 0 {
		return fine()
	}
	return msg.LintKeyInvalid(key.text)
}

func repeatedReference(key *value) msg.Message {
	for _, earlier := range key.top("nfeReferenciada").list() {
		if earlier == key.parent {
			break
		}
		if earlier.get("chaveAcesso").is(key.text) {
			return msg.LintKeyRepeated(earlier.path())
		}
	}
	return fine()
}
