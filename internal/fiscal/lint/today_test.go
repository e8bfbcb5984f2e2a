package lint_test

import (
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lists"
)

// casesOf2026 are those of the official tables, and of the rules that came with the tax reform.
func casesOf2026() []ruleCase {
	const (
		cst     = ibs + ".situacaoTributaria"
		class   = ibs + ".classificacaoTributaria"
		nfceKey = `nfeReferenciada.0.chaveAcesso="35261111222333000181650010000012341482913040"`
		cited   = "nfeReferenciada=" + nfeKey
		twoKeys = "nfeReferenciada=[" + nfeKey + "," + nfeKey2 + "]"
		paid    = payment + "valor=99.60"
		company = `cliente.indicadorContribuinteICMS="Contribuinte"`
	)
	sample, _ := lint.Sample("consumer")
	second := "itens.1=" + gjson.GetBytes(sample, "itens.0").Raw
	return []ruleCase{
		after(`finalidade="NotaDeCredito"`, item+"impostos={}", taxed),
		after(`finalidade="Débito"`, item+"impostos={}", taxed),
		after(`finalidade="5"`, item+"impostos={}", taxed),
		after(`finalidade="CreditoDeIBS"`, item+"impostos={}", taxed).finds("warning unknown_value finalidade"),
		after(`tipoOperacao="Credito"`).finds("warning unknown_value tipoOperacao"),
		after(`finalidade="Credito"`, item+"impostos={}").finds("warning no_ibs_cbs 1115 " + ibs),
		after(`finalidade="Credito"`, item+"impostos.icms", item+"impostos.pis", taxed).
			finds("warning tax_on_note 1001 itens.0.impostos.cofins"),
		after(home+`uf="EX"`, home+`cep="SW1A 1AA"`),
		after(home+`uf="EX"`, delivery+"="+address, delivery+`.cep="SW1A 1AA"`).finds("error pattern 225 " + delivery + ".cep"),
		after(`cliente.inscricaoEstadual="isento"`).finds("warning spelling cliente.inscricaoEstadual"),
		after(item + `impostos.ipi.situacaoTributaria="0"`).finds("warning spelling itens.0.impostos.ipi.situacaoTributaria"),
		after(taxed, icms+`situacaoTributaria="060"`, item+`cest="1709600"`).finds("warning spelling " + icms + "situacaoTributaria"),
		after(icms + `situacaoTributaria="000"`).from(simples).
			finds("warning spelling " + icms + "situacaoTributaria; error tax_regime 590 " + icms + "situacaoTributaria"),
		after(icms + `situacaoTributaria="099"`).finds("error unknown_code 225 " + icms + "situacaoTributaria"),
		after(home + `uf="sp"`).finds("warning spelling cliente.endereco.uf"),
		after(`cliente.cpfCnpj="AB123456"`).finds("warning passport cliente.cpfCnpj"),
		after(`cliente.cpfCnpj="C01X00T47"`).finds("warning passport cliente.cpfCnpj"),
		after(`cliente.cpfCnpj="531234567"`).finds("warning passport cliente.cpfCnpj"),
		after(`cliente.cpfCnpj="123456797"`).finds("error pattern 225 cliente.cpfCnpj"), // the CPF 001.234.567-97
		after(`cliente.cpfCnpj="1114447773"`).finds("error pattern 225 cliente.cpfCnpj"),
		after(`cliente.cpfCnpj="undefined"`).finds("error pattern 225 cliente.cpfCnpj"),
		after(`cliente.cpfCnpj="AB123456"`, "consumidorFinal=false", "cliente.indicadorContribuinteICMS").
			finds("error pattern 225 cliente.cpfCnpj"),

		after(`empresaId="7"`, `dataSaidaEntrada="2026-12-21"`, `autorizacaoDownloadXml.0.cpfCnpj="11444777000161"`,
			item+"valorTotal=49.80", item+`unidadeMedidaTributavel="UN"`, item+`tipoArredondamento="ABNT"`,
			item+`numeroPedidoCompra="7"`, item+"itemPedidoCompra=1", item+"impostos.pis.porAliquota.baseCalculo=0",
			icms+"aliquotaCreditoSimplesNacional=2", icms+"valorCreditoSimplesNacional=1", icms+"valorST=0",
			icms+"baseCalculoSTDestino=0"),
		after(`dataSaidaEntrada="amanhã"`).finds("error pattern 225 dataSaidaEntrada"),
		after(`autorizacaoDownloadXml.0.cpfCnpj="11444777000160"`).finds("error cnpj 323 autorizacaoDownloadXml.0.cpfCnpj"),
		after(`autorizacaoDownloadXml.0.cpfCnpj="11144477736"`).finds("error cpf 325 autorizacaoDownloadXml.0.cpfCnpj"),
		after(payment + `credenciadoraCartao.cnpjCredenciadoraCartao="11444777000160"`).
			finds("error cnpj 437 " + payment + "credenciadoraCartao.cnpjCredenciadoraCartao"),
		after(`pedido.intermediadorTransacao.cnpjIntermediador="11444777000160"`).
			finds("error cnpj 440 pedido.intermediadorTransacao.cnpjIntermediador"),
		after(company, `cliente.inscricaoEstadual="110042490114"`),
		after(company, `cliente.inscricaoEstadual="110042490115"`).finds("warning registration 210 cliente.inscricaoEstadual"),
		after(carrier+`uf="RJ"`, carrier+`inscricaoEstadual="110042490114"`).
			finds("warning registration 544 " + carrier + "inscricaoEstadual"),
		after(carrier + `inscricaoEstadual="110042490115"`),

		after(item + `cfop="5999"`).finds("error unknown_cfop 770 itens.0.cfop"),
		after(item + `cfop="5353"`).finds("error unknown_cfop 770 itens.0.cfop"),
		after(giveBack, cited).finds("error cfop_return 327 itens.0.cfop"),
		after(giveBack, cited, `tipoOperacao="Entrada"`, item+`cfop="1949"`),
		after(giveBack, cited, item+`cfop="5949"`).finds("error cfop_return 327 itens.0.cfop"),
		after(giveBack, cited, item+`cfop="5949"`, item+`ncm="27112100"`),
		after(item + `cfop="5202"`).finds("error cfop_return 328 itens.0.cfop"),
		after(item+`cfop="5202"`, "finalidade").finds("warning cfop_return 328 itens.0.cfop"),
		after(item+`cfop="5202"`, `finalidade="Complementar"`, cited),
		after(second, paid, `itens.1.cfop="5405"`),
		after(second, paid, `itens.1.cfop="6102"`).finds("error cfop_mixed 732 itens.1.cfop"),
		after(second, paid, `itens.1.cfop="7102"`).finds("error cfop_mixed 731 itens.1.cfop"),
		after(second, paid, item+`cfop="6102"`).finds("error cfop_mixed 733 itens.1.cfop"),
		after(second, paid, item+`cfop="6999"`).finds("error unknown_cfop 770 itens.0.cfop"),

		after(taxed),
		after(taxed, cst+`="0"`, class+`="1"`).finds("warning spelling " + cst + "; warning spelling " + class),
		after(taxed, cst+`="999"`).finds("error ibs_cst 1020 " + cst),
		after(taxed, class+`="000999"`).finds("error ibs_class 1023 " + class),
		after(taxed, class+`="200003"`).finds("error ibs_class 1024 " + class),
		after(taxed, class+`="000002"`).finds("error ibs_class 1025 " + class),
		after(taxed, class).finds("warning expected " + class),
		after(icms + `situacaoTributaria="00"`).finds("warning no_ibs_cbs 1115 " + ibs),
		after(icms + `situacaoTributaria="61"`).from(lint.Issuer{Regime: lint.NotSimples}).finds("warning no_ibs_cbs 1115 " + ibs),
		after(second, paid, taxed, icms+`situacaoTributaria="00"`).finds("error tax_mixed 591 itens.1.impostos.icms.situacaoTributaria"),
		after(second, paid, strings.Replace(taxed, "0", "1", 1), `itens.1.impostos.icms.situacaoTributaria="00"`).
			finds("error tax_mixed 590 itens.1.impostos.icms.situacaoTributaria"),
		after(second, paid, icms+`situacaoTributaria="61"`),

		after(item+"descontos=49.80", payment+"valor=0"),
		after(item+"descontos=49.81", "pedido").finds("error discount 483 itens.0.descontos"),
		after("numero=1"),
		after("numero=0").finds("error zero_number 225 numero"),
		after(nfceKey).finds("error reference_model 679 nfeReferenciada.0.chaveAcesso"),
		after(nfceKey, `dataEmissao="2026-12-13T23:00:00-03:00"`),
		after(nfceKey, `finalidade="Complementar"`),
		after(nfceKey, `tipoOperacao="Entrada"`, item+`cfop="1949"`),
		after(giveBack, item+`cfop="5202"`, twoKeys).finds("warning many_references 255 nfeReferenciada"),
		after(giveBack, item+`cfop="5202"`, twoKeys, `dataEmissao="2026-11-15"`).finds("warning date_old 228 dataEmissao"),
	}
}

func TestRulesAtAStatesOptionSaySo(t *testing.T) {
	got := map[string]bool{}
	for _, rule := range lint.Rules() {
		if rule.StateOption && rule.Severity == lint.Error {
			got[rule.CStat] = true
		}
	}
	want := map[string]bool{}
	for cStat := range strings.FieldsSeq("514 518 519 541 547 590 591 679 680") { // by the manual 7.0
		want[cStat] = true
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if said := worded(check(t, edited(t, item+`cfop="1102"`), lint.Issuer{})); !strings.Contains(said, "each state chooses") {
		t.Errorf("got %s", said)
	}
}

func day(text string) time.Time {
	at, _ := time.Parse(time.DateOnly, text)
	return at
}

// onDay gives the severity of a document's one finding, at noon of a day.
func onDay(t *testing.T, today string, ncm *lists.Nomenclature, edits ...string) lint.Severity {
	t.Helper()
	c := lint.New(func() time.Time { return day(today).Add(15 * time.Hour) })
	c.NCM = ncm
	findings := c.Check(draft.Draft{Body: []byte(edited(t, edits...))}, lint.Issuer{})
	if len(findings) > 1 {
		t.Errorf("%s: %s", edits, worded(findings))
	}
	if findings == nil {
		return ""
	}
	return findings[0].Severity
}

func TestAnOldTableBlocksNobody(t *testing.T) {
	for _, c := range []struct {
		today, edit string
		want        lint.Severity
	}{
		{"2027-08-25", item + `cfop="5999"`, lint.Error},
		{"2027-08-26", item + `cfop="5999"`, lint.Warning},
		{"2027-10-25", ibs + `.classificacaoTributaria="000999"`, lint.Error},
		{"2027-10-26", ibs + `.classificacaoTributaria="000999"`, lint.Warning},
		{"2027-10-26", ibs + `.situacaoTributaria="999"`, lint.Warning},
		{"2030-01-01", ibs + `.classificacaoTributaria="200003"`, lint.Error}, // both are in the table, and do not match
	} {
		if got := onDay(t, c.today, nil, taxed, c.edit); got != c.want {
			t.Errorf("%s on %s: got %q", c.edit, c.today, got)
		}
	}
}

func TestTheTablesAreWhole(t *testing.T) {
	want := map[string]int{"cfop": 619, "ibs-cbs": 173, "cities": 5571} // the sources' own counts
	for _, table := range lint.Tables() {
		if table.Entries == want[table.Name] {
			delete(want, table.Name)
		}
	}
	if len(want) > 0 {
		t.Errorf("%v are not in %v", want, lint.Tables())
	}
}

func TestNCM(t *testing.T) {
	list := lists.ReadNomenclature(lists.Edition{
		Date: day("2026-12-01"),
		Data: []byte("09012100 2022-04-01 9999-12-31\n09012200 2022-04-01 2026-12-10\n09019000 2027-01-01 9999-12-31\n"),
	})
	for _, c := range []struct {
		today string
		edits []string
		want  lint.Severity
	}{
		{"2026-12-20", nil, ""},
		{"2026-12-20", []string{item + `ncm="00000000"`}, ""},
		{"2026-12-20", []string{item + `ncm="09012200"`}, lint.Error},
		{"2026-12-20", []string{item + `ncm="09012200"`, `dataEmissao="2026-12-10T23:00:00-03:00"`}, ""},
		{"2026-12-31", []string{item + `ncm="09019000"`}, lint.Error},
		{"2027-01-01", []string{item + `ncm="09019000"`}, ""},
		{"2027-03-01", []string{item + `ncm="99999999"`}, lint.Error}, // the list is 90 days old
		{"2027-03-02", []string{item + `ncm="99999999"`}, lint.Warning},
	} {
		if got := onDay(t, c.today, list, c.edits...); got != c.want {
			t.Errorf("%s on %s: got %q", c.edits, c.today, got)
		}
	}
	if got := onDay(t, "2026-12-20", nil, item+`ncm="99999999"`); got != "" {
		t.Errorf("with no list: got %q", got)
	}
}
