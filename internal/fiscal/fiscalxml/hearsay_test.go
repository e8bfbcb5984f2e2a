package fiscalxml

import (
	"slices"
	"strings"
	"testing"
)

// answered puts a bare NF-e in an envelope, with a protocol for its digest.
func answered(t *testing.T, name, cStat string) string {
	t.Helper()
	nfe, bare := fixture(t, "nfe"), fixture(t, name)
	digest := strings.ReplaceAll(element(bare, "DigestValue"), "DigestValue", "digVal")
	return edit(t, nfe, element(nfe, "NFe"), bare, element(nfe, "digVal"), digest, "<cStat>100", "<cStat>"+cStat)
}

func TestWhatOtherInputsSay(t *testing.T) {
	nfe, event, cte := fixture(t, "nfe"), fixture(t, "confirmation"), fixture(t, "cte")
	bare, protocol, draft := element(nfe, "NFe"), element(nfe, "protNFe"), fixture(t, "dash")
	says := func(cStat string) string { return edit(t, protocol, "<cStat>100", "<cStat>"+cStat) }
	noDigest := func(text string) string { return edit(t, text, element(text, "digVal"), "") }
	ofTest := func(text string) string { return strings.ReplaceAll(text, "<tpAmb>1", "<tpAmb>2") }
	key, reply := "<chNFe>"+mainKey+"</chNFe>", element(event, "retEvento")
	cteEvent, nfse := fixture(t, "cte-cancellation"), fixture(t, "nfse")
	const unanswered, refused, conflict = "valid no_protocol", "valid not_authorized", "valid conflicting_copy"
	for _, c := range []struct {
		name  string
		texts []string
		want  string
	}{
		{"nothing", []string{bare}, unanswered},
		{"its protocol", []string{bare, protocol}, "valid"},
		{"its protocol, in a batch's reply", []string{"<retEnviNFe><cStat>104</cStat>" + protocol + "</retEnviNFe>", bare}, "valid"},
		{"its protocol, with no digest", []string{bare, noDigest(protocol)}, "valid"},
		{"its protocol, with a copy", []string{bare, nfe}, "valid | valid"},
		{"its protocol, with an indented copy", []string{bare, indent(nfe)}, "valid | invalid indentation"},
		{"an event's reply", []string{edit(t, event, reply, ""), reply}, "valid"},
		{"another event's reply", []string{edit(t, event, reply, ""), edit(t, reply, "210200", "210210")}, unanswered},
		{"a test's protocol", []string{bare, ofTest(protocol)}, unanswered},
		{"another key's protocol", []string{bare, edit(t, protocol, mainKey, branchKey)}, unanswered},
		{"an unreadable digest", []string{bare, edit(t, protocol, "<digVal>", "<digVal>?")}, unanswered},
		{"a draft beside it", []string{draft, nfe, protocol}, unanswered + " | valid"},
		{"a draft beside one with no digest", []string{draft, noDigest(nfe)}, unanswered + " | valid"},
		{"a summary", []string{bare, "<resNFe>" + key + "<cSitNFe>1</cSitNFe></resNFe>"}, unanswered},

		{"its rejection", []string{bare, says("539")}, refused},
		{"a rejection, and its protocol", []string{bare, says("539"), protocol, says("204")}, "valid"},
		{"an earlier rejection", []string{says("539"), nfe}, "valid"},
		{"an earlier attempt", []string{answered(t, "dash", "539"), nfe}, refused + " | valid"},
		{"a denial", []string{nfe, noDigest(says("302"))}, refused},
		{"a denial of another attempt", []string{nfe, answered(t, "dash", "301")}, refused + " | " + refused},
		{"a denial, in a summary", []string{nfe, "<resNFe>" + key + "<cSitNFe>2</cSitNFe></resNFe>"}, refused},
		{"a denial, in a status", []string{nfe, "<retConsSitNFe><cStat>110</cStat>" + key + "</retConsSitNFe>"}, refused},
		{"a denial of a test", []string{nfe, ofTest(says("302"))}, "valid"},

		{"another under its key", []string{nfe, answered(t, "dash", "100"), nfe}, conflict + " | " + conflict + " | " + conflict},
		{"two for one protocol", []string{bare, draft, noDigest(protocol)}, conflict + " | " + conflict},
		{"an altered copy", []string{nfe, edit(t, nfe, "<vNF>1", "<vNF>9")}, "valid | invalid"},
		{"two NFS-e under one key", []string{nfse, fixture(t, "nfse-unsigned-request")}, conflict + " | " + conflict},

		{"a CT-e's repeated cancellation", []string{cte, edit(t, cteEvent, "<cStat>135", "<cStat>631")}, "valid cancelled | " + refused},
		{"a CT-e's refused cancellation", []string{cte, edit(t, cteEvent, "<cStat>135", "<cStat>220")}, "valid | " + refused},
		{"an NFS-e's cancellation", []string{nfse, fixture(t, "nfse-cancellation")}, "valid cancelled | valid"},
		{"an NFS-e's replacement", []string{nfse, fixture(t, "nfse-replacement")}, "valid cancelled | valid"},
		{"an NFS-e's confirmation", []string{nfse, fixture(t, "nfse-confirmation")}, "valid | valid"},
	} {
		run, err := runOver(t.Context(), Verifier{NeedProtocol: true}, c.texts...)
		if err != nil {
			t.Fatal(err)
		}
		var results []Result
		for r := range run.Results() {
			results = append(results, *r)
		}
		if got := verdicts(results); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestTheSameDocumentTwiceIsAWarning(t *testing.T) {
	nfe := fixture(t, "nfe")
	run, err := runOver(t.Context(), Verifier{NeedProtocol: true}, nfe, element(nfe, "NFe"))
	if err != nil {
		t.Fatal(err)
	}
	first, second := run.Files[0].Results[0], run.Files[1].Results[0]
	if !run.Totals.AllOK() || first.Warnings != nil || !slices.Equal(second.Warnings, []Warning{Duplicate}) {
		t.Errorf("got %v and %v", first.Warnings, second.Warnings)
	}
	if second.Protocol != Matches || second.CStat != "100" || second.ProtocolNumber != "135250000000001" {
		t.Errorf("the bare copy has %+v", second)
	}
}
