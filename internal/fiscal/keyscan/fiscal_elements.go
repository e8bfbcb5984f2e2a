package keyscan

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// isIde reports whether the last of the open elements is a document's ide.
func isIde(open []input.Element) bool {
	n := len(open)
	return n > 1 && open[n-1].Name == "ide" && strings.HasPrefix(open[n-2].Name, "inf")
}

func hasEventID(e *input.Element) bool { return strings.HasPrefix(e.Attribute("Id"), "ID") }

func isDocument(e input.Element) bool {
	_, isOwn := ownKey(&e)
	return isOwn
}

// ownKey returns the key in an element's Id, if it is the inf* of a document or an event.
func ownKey(e *input.Element) (string, bool) {
	if !strings.HasPrefix(e.Name, "inf") {
		return "", false
	}
	id := e.Attribute("Id")
	const eventPrefix = len("ID110111")
	sequence := len(id) - eventPrefix - chave.Size
	rest, isID := strings.CutPrefix(id, "ID")
	switch {
	case id == "" || slices.Contains([]string{"infProt", "infInut", "infDPS", "infPedReg"}, e.Name):
		return "", false
	case e.Name == "infEvento" && isID && (sequence == 2 || sequence == 3):
		return id[eventPrefix : eventPrefix+chave.Size], true
	case e.Name == "infEvento" || isID: // a reply's Id is its protocol number, if anything
		if len(rest) != chave.Size {
			return "", false
		}
		return rest, true
	}
	return id, true
}

// isKeyElement matches chNFe, refCTe, chave and their kin.
func isKeyElement(name string) bool {
	rest := strings.TrimPrefix(strings.TrimPrefix(name, "ch"), "ref")
	return name == "chave" || name == "chaveAcesso" || rest != name && rest != "" && rest[0] >= 'A' && rest[0] <= 'Z'
}
