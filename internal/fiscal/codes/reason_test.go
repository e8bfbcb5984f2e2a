package codes

import (
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func TestCodesInAMessage(t *testing.T) {
	for message, want := range map[string]string{
		" 778\n":                           "778",
		"778 539 gw001":                    "778 539 gw001",
		"DCe-9":                            "DCe-9",
		"778.":                             "778",
		"Rejeição 778: NCM errado":         "778",
		"REJEICAO: 1118 - total errado":    "1118",
		"RejeiÃ§Ã£o 778: NCM errado":       "778",
		"778 - Rejeição: NCM [nItem:101]":  "778",
		"778-Rejeicao: NCM":                "778",
		"pedido 539: 778 - Rejeição: NCM":  "778",
		"302 - Uso Denegado: pendência":    "302",
		"524 - Rejeição: 5932 ou 6932":     "524",
		"778 - NCM errado no item 204":     "778",
		`{"cStat":"778","numero":"539"}`:   "778",
		"<cStat>104</cStat><cStat>225</cS": "104 225",
		"cStat=778 (de novo, cStat=778)":   "778",
		"驳回 778：NCM":                       "778",
		"HTTP error 401: 10009003 refused": "10009003",
		`{"codigo":"NFe0001"}`:             "NFe0001",
		"falhou com o código 656, de novo": "656",
		"tpEvento=110111 registrado":       "110111",

		"Rejeição: total errado [nItem:204]":      "",
		"Rejeição: o CFOP 5929 não cabe":          "",
		"Rejeição: série fora de 900-999":         "",
		"Rejeição 150,00 a mais":                  "",
		"539.10 é o total":                        "",
		"chave NFe352612112223330001815500100000": "",
		"foo": "",
	} {
		if got := strings.Join(codesIn(message), " "); got != want {
			t.Errorf("%q has the codes %q, want %q", message, got, want)
		}
	}
}

func TestAReasonNamesItsItem(t *testing.T) {
	for _, c := range []struct {
		cStat, reason, path string
		item                int
	}{
		{"778", "NCM", "itens.#.ncm", 0},
		{"778", "NCM [nItem:2]", "itens.1.ncm", 2},
		{"778", "NCM[NITEM: 010] 3", "itens.9.ncm", 10},
		{"778", "NCM [nItem:0]", "itens.#.ncm", 0},
		{"778", "NCM [nItem:nnn]", "itens.#.ncm", 0},
		{"778", "NCM [nItem: 999]", "itens.#.ncm", 0},
		{"778", "NCM [nItem:99999999999999999999]", "itens.#.ncm", 0},
		{"736", "[nItem:1]", "itens.0", 1},
		{"9876", "unknown [nItem:3]", "itens.2", 3},
		{"547", "[nOcor:2]", "nfeReferenciada.1.chaveAcesso", 0},
		{"547", "[nItem:2]", "nfeReferenciada.#.chaveAcesso", 2},
		{"208", "2", "cliente.cpfCnpj", 0},
	} {
		got := Of(payload.Payload{Kind: payload.KindResult, Document: payload.NFe, CStat: c.cStat, Reason: c.reason})
		if got.Path != c.path || got.Item != c.item {
			t.Errorf("%s - %s: got %s, item %d", c.cStat, c.reason, got.Path, got.Item)
		}
	}
}

func TestOnlyTheUsersOwnInvoiceHasAPath(t *testing.T) {
	for _, p := range []payload.Payload{
		{Kind: payload.KindVerdict, Document: payload.NFe, CStat: "302", Reason: "[nItem:2]"},
		{Kind: payload.KindResult, Document: payload.CTe, CStat: "208", Reason: "[nItem:2]"},
	} {
		if got := Of(p); got.Meaning.IsZero() || got.Path != "" || got.Item != 0 || !got.Advice.IsZero() {
			t.Errorf("%s of a %s gave %+v", p.CStat, p.Kind, got)
		}
	}
}
