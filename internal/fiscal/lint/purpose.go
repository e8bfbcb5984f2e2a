package lint

import "strings"

// A purpose is what an invoice is for: SEFAZ's finNFe.
type purpose int

const (
	unclear purpose = iota // it is left out, or has a name that we do not know
	normal
	supplementing
	adjusting
	returning
	crediting
	debiting
)

// readPurpose knows a credit or a debit note by any likely name, since no client shows the platform's own.
func readPurpose(finalidade *value) purpose {
	switch name := finalidade.String(); {
	case name == "Normal":
		return normal
	case name == "Complementar":
		return supplementing
	case name == "Ajuste":
		return adjusting
	case name == "DevolucaoMercadoria":
		return returning
	case name == "5" || strings.Contains(fold(name), "credito"):
		return crediting
	case name == "6" || strings.Contains(fold(name), "debito"):
		return debiting
	}
	return unclear
}

// namesNote reports a plain name of a credit or a debit note. SEFAZ has both purposes, though no client lists them.
func namesNote(v *value) bool {
	switch fold(v.String()) {
	case "5", "credito", "notacredito", "notadecredito", "6", "debito", "notadebito", "notadedebito":
		return v == v.top("finalidade")
	}
	return false
}

func purposeOf(v *value) purpose { return v.doc.purpose }

// isNote reports a credit or a debit note, which is for IBS and CBS alone.
func isNote(v *value) bool { return purposeOf(v) == crediting || purposeOf(v) == debiting }
