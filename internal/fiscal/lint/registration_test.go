package lint

import (
	"strings"
	"testing"
)

// Made-up numbers, one for each format, whose check digits are those that the brazilian-utils library accepts.
const registrations = `AC:0142066410012 AL:240717988 AM:040713873 AP:030265290 AP:030176664 AP:030008790 BA:10433630 BA:63503772
	BA:106214844 BA:179147582 CE:061421537 DF:0779831265832 ES:086316249 GO:103156640 GO:101109131 MA:124074529
	MG:0621274503727 MS:283400277 MT:00139965254 PA:157507041 PB:167422006 PE:035999497 PI:194398200 PR:9766937362
	RJ:72862880 RN:205786782 RN:2037815700 RO:00000005584540 RR:242168846 RS:0965649601 SC:256688559 SE:277105773
	SP:197921287048 TO:297475061 TO:29037583140`

// Older formats, which that library lacks. These are the examples on SINTEGRA's pages.
const oldRegistrations = `PE:18100100000049 RO:101625213`

func TestRegistrations(t *testing.T) {
	seen := map[string]bool{}
	for example := range strings.FieldsSeq(registrations + " " + oldRegistrations) {
		state, number, _ := strings.Cut(example, ":")
		seen[state] = true
		if !isRegistration(state, number) || !isRegistration(state, strings.TrimLeft(number, "0")) {
			t.Errorf("%s is refused", example)
		}
		last := len(number) - 1
		if wrong := number[:last] + string('0'+(number[last]-'0'+5)%10); isRegistration(state, wrong) {
			t.Errorf("%s passes in %s", wrong, state)
		}
		if isRegistration(state, "99999"+number) || isRegistration(state, strings.Repeat("0", len(number))) {
			t.Errorf("%s takes too many digits, or zeros", state)
		}
	}
	if len(seen) != len(States()) {
		t.Errorf("only %d states have an example", len(seen))
	}
}

func TestAFarmerInSaoPauloHasOneCheckDigit(t *testing.T) {
	if !isRegistration("SP", "011004243002") || isRegistration("SP", "011004244002") {
		t.Error("SINTEGRA's example, P-01100424.3/002, is judged wrongly")
	}
}
