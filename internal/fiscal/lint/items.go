package lint

import "github.com/tffiscal-cli/tffiscal/internal/i18n/msg"

const serviceNCM = "00"

func isChapterOnly(ncm *value) bool { return len(ncm.text) == 2 && !ncm.is(serviceNCM) }

func isServiceNCMOnGoods(ncm *value) bool {
	return ncm.is(serviceNCM) && ncm.sibling("impostos", "issqn") == nil && purposeOf(ncm) != adjusting && !isNote(ncm)
}

// ncmNotInForce lets zeros pass, which SEFAZ takes for what is no merchandise.
func ncmNotInForce(ncm *value) msg.Message {
	list := ncm.doc.NCM
	if list == nil || ncm.is(serviceNCM, "00000000") || list.InForce(ncm.text, ncm.doc.day) {
		return fine()
	}
	return msg.LintNcmUnknown(ncm.doc.day)
}

// isBadGTIN weighs the digits 1 and 3 in turn, from the last.
func isBadGTIN(v *value) bool {
	total := 0
	for i, digit := range v.text {
		fromLast := len(v.text) - 1 - i
		total += int(digit-'0') * (1 + 2*(fromLast%2))
	}
	return allDigits(v.text) && total%10 != 0
}

// firstOfItems returns the first value at a path in the document's items that counts, or nil.
func firstOfItems(v *value, counts func(*value) bool, path ...string) *value {
	for _, item := range v.top("itens").list() {
		if found := item.get(path...); found != nil && counts(found) {
			return found
		}
	}
	return nil
}
