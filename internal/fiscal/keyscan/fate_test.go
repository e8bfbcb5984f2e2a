package keyscan

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// withNumbers writes out #7 as the key of number 7, and #7b as another key of that number.
func withNumbers(t interface{ Fatal(...any) }, text string) string {
	return regexp.MustCompile(`#\d+b?`).ReplaceAllStringFunc(text, func(mark string) string {
		number, other := strings.CutSuffix(mark[1:], "b")
		code := map[bool]string{false: "48291304", true: "48291305"}[other]
		return made(t, chave.Fields{Series: "1", Emission: "1", Number: number, Code: code})
	})
}

// flawsOf tells what the numbering of some files gives, as "gap 2-3 rejected:1 Homologacao".
func flawsOf(t *testing.T, files ...string) string {
	var members []string
	for i, content := range files {
		members = append(members, strconv.Itoa(i)+".txt", withNumbers(t, content))
	}
	r := record(Scanner{})
	n, err := numbered(r, zipped(t, members...))
	if err != nil {
		t.Fatal(err)
	}
	all := slices.Concat(r.events, r.warnings, r.skipped)
	for f := range n.Findings() {
		text := fmt.Sprintf("%s %d-%d rejected:%d %s", f.Kind, f.From, f.To, f.Rejected, f.Environment)
		all = append(all, strings.TrimSpace(strings.Replace(text, " rejected:0", "", 1)))
	}
	return strings.Join(all, ", ")
}

func answered(key, tpAmb, cStat string) string {
	return `<nfeProc><NFe><infNFe Id="NFe` + key + `"><ide><tpAmb>` + tpAmb + `</tpAmb></ide></infNFe></NFe>` + reply(key, tpAmb, cStat) + `</nfeProc>`
}

func reply(key, tpAmb, cStat string) string {
	return `<protNFe><infProt><tpAmb>` + tpAmb + `</tpAmb><chNFe>` + key + `</chNFe><cStat>` + cStat + `</cStat></infProt></protNFe>`
}

// voidingOf is a request, and its reply if there is a cStat.
func voidingOf(first, last int, tpAmb, cStat string) string {
	fields := fmt.Sprintf("<tpAmb>%s</tpAmb><cUF>35</cUF><ano>26</ano><CNPJ>11222333000181</CNPJ><mod>55</mod><serie>1</serie>"+
		"<nNFIni>%d</nNFIni><nNFFin>%d</nNFFin>", tpAmb, first, last)
	request := fmt.Sprintf(`<inutNFe><infInut Id="ID35261122233300018155001%09d%09d">%s</infInut></inutNFe>`, first, last, fields)
	if cStat == "" {
		return request
	}
	return "<ProcInutNFe>" + request + "<retInutNFe><infInut><cStat>" + cStat + "</cStat>" + fields + "</infInut></retInutNFe></ProcInutNFe>"
}

func TestGapsGoByStatusAndEnvironment(t *testing.T) {
	const report, keyless = "ok,status,cstat,environment,chave\n", "ok,document,status,series,number,chave\n"
	event := `<procEventoNFe><evento><infEvento Id="ID110111#201"><chNFe>#2</chNFe></infEvento></evento></procEventoNFe>`
	event = strings.Replace(event, "#201", withNumbers(t, "#2")+"01", 1)
	for _, c := range []struct {
		name, want string
		files      []string
	}{
		{"rejected", "gap 2-2 rejected:1", []string{"#1\n#3", report + "false,Negada,778,,#2"}},
		{"rejected at both ends", "gap 1-1 rejected:1, gap 3-4 rejected:1", []string{"#2", report + "false,Falha,,,#1\nfalse,Negada,,,#4"}},
		{"rejected, and also listed", "gap 2-2 rejected:1", []string{"#1\n#2", report + "false,Negada,,,#2"}},
		{"rejected, then authorized", "", []string{report + "false,Negada,,,#1\ntrue,Autorizada,,,#1\nfalse,Negada,,,#2\ntrue,Autorizada,,,#2b"}},
		{"cancelled or denied", "", []string{report + "false,Cancelada,,,#1\nfalse,Negada,302,,#2\ntrue,CancelamentoNegado,501,,#3"}},
		{"pending", "pending 2-3", []string{report + "true,Autorizada,,,#1\nfalse,EmProcesso,,,#2\nfalse,Desconhecida,,,#3"}},
		{"an ERP's words", "gap 3-3 rejected:1", []string{"Chave;Estado;Situação\n#1;SP;Pago\n#2;SP;Inutilizada\n#3;RJ;REJEITADA"}},
		{"denied or rejected", "gap 2-2 rejected:1", []string{"Chave;Situação;cStat\n#1;Denegado ou rejeitado;302\n#2;Denegado ou rejeitado;778"}},
		{"a rejected event", "", []string{"chave,event_type,cstat\n#1,110111,501"}},
		{"test", "gap 2-2 Producao", []string{"#1\n#2", report + "true,Autorizada,,Homologacao,#2\ntrue,Autorizada,,Producao,#3"}},
		{"a report's state", "gap 2-2", []string{"Chave;Situação\n#1;Autorizado\n#2;Homologação\n#3;Autorizado"}},
		{"in both", "gap 2-2 Homologacao", []string{"chave;tpAmb\n#1;1\n#1;2\n#2b;1\n#3;2"}},
		{"JSON", "gap 2-3 rejected:1", []string{`{"chave":"#1"}` + "\n" + `{"raw":{"nfeChaveAcesso":"#3"},"chave":"#3","status":"Negada"}` +
			`{"chave":"#2","status":"Autorizada","environment":"Homologacao"}`}},
		{"no key", "gap 2-2 rejected:1", []string{keyless + "true,NF-e,Autorizada,1,1,#1\nfalse,NF-e,Negada,1,2,"}},
		{"no key, in JSON", "gap 2-2 rejected:1", []string{`{"chave":"#1"}{"ok":false,"status":"Negada","series":"1","number":"2"}`}},
		{"no key, and no such series", "3:+empty", []string{keyless + "true,NF-e,Autorizada,1,1,#1\nfalse,CT-e,Negada,1,2,"}},
		{"XML", "gap 2-4 rejected:1 Producao", []string{answered("#1", "1", "302"), answered("#2", "2", "100"), answered("#4", "1", "778")}},
		{"a reply in another file", "gap 2-2 rejected:1 Producao", []string{"#1\n#2", reply("#2", "1", "778")}},
		{"an event of a key", "", []string{"#1\n#3", event}},
		{"voided", "gap 2-2, gap 5-5", []string{"#1\n#6", voidingOf(3, 4, "1", "102")}},
		{"voided after a rejection", "", []string{"#1", answered("#2", "1", "778"), voidingOf(2, 9, "1", "102")}},
		{"voided in a test", "gap 2-2", []string{"#1\n#3", voidingOf(2, 2, "2", "102")}},
		{"voiding refused", "keys.gaps.not_voided, gap 2-2", []string{"#1\n#3", voidingOf(2, 2, "1", "241")}},
		{"voiding unanswered", "keys.gaps.not_voided, gap 2-2", []string{"#1\n#3", voidingOf(2, 2, "1", "")}},
		{"voided in a ledger", "", []string{"|0000|019|0|||X|11222333000181|\n|C100|0|0||55|00|1|1|#1|\n|C100|0|0||55|05|1|2||\n", "#3"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := flawsOf(t, c.files...); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestGapsAreTheNumbersNeitherUsedNorVoided(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const last = 30
		report, closed := "chave,status\n#1,Negada\n#30,Negada\n", map[int]bool{}
		for _, number := range rapid.SliceOf(rapid.IntRange(1, last)).Draw(t, "tried") {
			status := rapid.SampledFrom([]string{"Autorizada", "Negada"}).Draw(t, "status")
			report += fmt.Sprintf("#%d,%s\n", number, status)
			closed[number] = closed[number] || status == "Autorizada"
		}
		n, _ := numbered(record(Scanner{}), withNumbers(t, report))
		for _, first := range rapid.SliceOfN(rapid.IntRange(1, last), 0, 5).Draw(t, "voided") {
			v := voiding{first: first, last: first + rapid.IntRange(0, 6).Draw(t, "more")}
			n.void("11222333000181", "55", "1", v)
			for number := v.first; number <= v.last; number++ {
				closed[number] = true
			}
		}
		var got, want []int
		for number := 1; number <= last; number++ {
			if !closed[number] {
				want = append(want, number)
			}
		}
		for f := range n.Findings() {
			if slices.Contains(got, f.From-1) || f.Count != f.To-f.From+1 {
				t.Fatalf("%+v comes after %v", f, got)
			}
			for number := f.From; number <= f.To; number++ {
				got = append(got, number)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
