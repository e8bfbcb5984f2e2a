package lint_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
)

const (
	home     = "cliente.endereco."
	item     = "itens.0."
	icms     = item + "impostos.icms."
	payment  = "pedido.pagamento.formas.0."
	delivery = "transporte.enderecoEntrega"
	carrier  = "transporte.transportadora."

	address = `{"uf":"PR","cidade":"Curitiba","logradouro":"Rua A","numero":"1","bairro":"Centro"}`
	nfeKey  = `{"chaveAcesso":"35261111222333000181550010000012341482913047"}`
	nfeKey2 = `{"chaveAcesso":"35261111444777000161550010000043211482913048"}`

	giveBack = `finalidade="DevolucaoMercadoria"`
	ibs      = item + "impostos.ibsCbs"
	taxed    = ibs + `={"situacaoTributaria":"000","classificacaoTributaria":"000001"}`
)

var (
	fromSP     = lint.Issuer{State: "SP"}
	simples    = lint.Issuer{Regime: lint.Simples}
	notSimples = lint.Issuer{State: "RJ", Regime: lint.NotSimples}
)

// A ruleCase is the default sample with some fields set, or removed if they have no value.
type ruleCase struct {
	edits  []string
	issuer lint.Issuer
	want   string // each finding as "severity code cstat path", with "; " between
}

func after(edits ...string) ruleCase { return ruleCase{edits: edits} }

func (c ruleCase) from(issuer lint.Issuer) ruleCase {
	c.issuer = issuer
	return c
}

func (c ruleCase) finds(want string) ruleCase {
	c.want = want
	return c
}

func quoted(length int) string { return `"` + strings.Repeat("ç", length) + `"` }

// The numbers are those of SEFAZ's list of results. A case that finds nothing marks a rule's edge.
func ruleCases() []ruleCase {
	return []ruleCase{
		after("id").finds("error no_id id"),
		after("id=42").finds("error bad_id id"),
		after("id=" + quoted(50)),
		after("id=" + quoted(51)).finds("warning long_id id"),
		after(`client={}`).finds("warning unknown_field client"),
		after(`a\.b=null`).finds(`warning unknown_field a\.b`),
		after(item + `combustivel={"anything":1}`),
		after(icms + "valorUFOrigemDifal=1"),
		after(item + "impostos.pis.aliquota=1.65").finds("warning misplaced_rate itens.0.impostos.pis.aliquota"),
		after(item + `quantidade="2"`).finds("warning wrong_type itens.0.quantidade"),
		after(item + "ncm=9012100").finds("warning wrong_type itens.0.ncm; error pattern 225 itens.0.ncm"),
		after(`finalidade="Devolucao"`).finds("warning unknown_value finalidade"),
		after("ambienteEmissao").finds("warning expected ambienteEmissao"),
		after(home + "cep").finds("warning expected cliente.endereco.cep"),
		after(home+"complemento=null", item+`ean=""`, "nfeReferenciada=[]", "naturezaOperacao", "pedido"),

		after("cliente").finds("error no_recipient 719 cliente"),
		after(`cliente="Ana"`).finds("warning wrong_type cliente; error no_recipient 719 cliente"),
		after("cliente.cpfCnpj").finds("error no_recipient 719 cliente.cpfCnpj"),
		after(`cliente.nome=" "`).finds("error no_name 724 cliente.nome"),
		after("cliente.endereco=null").finds("error no_address 726 cliente.endereco"),
		after("itens=[]").finds("error no_items 225 itens"),
		after("itens.1=null").finds("error missing 225 itens.1"),
		after(item + "cfop").finds("error missing 225 itens.0.cfop"),
		after(home + "bairro").finds("error missing 225 cliente.endereco.bairro"),
		after(item + "impostos.pis={}").finds("error missing 225 itens.0.impostos.pis.situacaoTributaria"),
		after(item + "impostos").finds(noTaxes),
		after(item + "impostos={}").finds(noTaxes),

		after(item + "descricao=" + quoted(120)),
		after(item + "descricao=" + quoted(121)).finds("error length 225 itens.0.descricao"),
		after(`cliente.nome="A"`).finds("error length 225 cliente.nome"),
		after(home + `cep="01001-000"`).finds("error pattern 225 cliente.endereco.cep"),
		after(home + `cep="01001000\n"`).finds("error pattern 225 cliente.endereco.cep"),
		after(`cliente.cpfCnpj="111.444.777-35"`).finds("error pattern 225 cliente.cpfCnpj"),
		after(item + `cfop="4102"`).finds("error pattern 225 itens.0.cfop"),
		after(item + `cest=""`).finds("error pattern 225 itens.0.cest"),
		after(`dataEmissao="05/11/2026"`).finds("error pattern 225 dataEmissao"),
		after(home + `uf="XX"`).finds("error unknown_code 225 cliente.endereco.uf"),
		after(icms + "origem=0.0"),
		after(icms + "origem=9").finds("error unknown_code 225 itens.0.impostos.icms.origem"),
		after(item + `quantidade="2,5"`).finds("warning wrong_type itens.0.quantidade; error not_a_number 225 itens.0.quantidade"),
		after(item + "quantidade=-2").finds("error negative 225 itens.0.quantidade"),
		after(item + "quantidade=1e999999999").finds("error too_large 225 itens.0.quantidade"),
		after(item + "quantidade=1e-999999999").finds("error decimals 225 itens.0.quantidade"),
		after(item + "quantidade=2.00001").finds("error decimals 225 itens.0.quantidade"),
		after(item+"quantidade=0.20000000e1", item+"descontos=-0.0"),
		after(payment + "valor=49.800000000000004").finds("warning decimals 225 pedido.pagamento.formas.0.valor"),
		after(item + `descricao="Café – 500 g"`).finds("warning character 225 itens.0.descricao"),
		after(item + `descricao="Café "`).finds("warning character 225 itens.0.descricao"),

		after(`cliente.cpfCnpj="11144477736"`).finds("error cpf 237 cliente.cpfCnpj"),
		after(`cliente.cpfCnpj="11444777000160"`).finds("error cnpj 208 cliente.cpfCnpj"),
		after(`cliente.cpfCnpj="12ABC34501DE35"`, `cliente.tipoPessoa="J"`),
		after(`cliente.tipoPessoa="J"`).finds("warning person_type cliente.tipoPessoa"),
		after(delivery+"="+address, delivery+`.cpfCnpjDestinatario="11444777000160"`).
			finds("error cnpj 514 " + delivery + ".cpfCnpjDestinatario"),
		after(delivery+"="+address, delivery+`.cpfCnpjDestinatario="11111111111"`).
			finds("error cpf 541 " + delivery + ".cpfCnpjDestinatario"),
		after(carrier + `cpfCnpj="11444777000160"`).finds("error cnpj 542 " + carrier + "cpfCnpj"),
		after(carrier + `cpfCnpj="11144477736"`).finds("error cpf 543 " + carrier + "cpfCnpj"),
		after(`cliente.indicadorContribuinteICMS="Contribuinte"`).finds("error no_registration 728 cliente.inscricaoEstadual"),
		after(`cliente.indicadorContribuinteICMS="Contribuinte"`, `cliente.inscricaoEstadual="ISENTO"`).
			finds("warning no_registration 728 cliente.inscricaoEstadual"),
		after(home+`uf="EX"`, `cliente.cpfCnpj="X-1234567"`),
		after(home+`uf="EX"`, `cliente.cpfCnpj="12345678901"`),
		after("consumidorFinal=false", `tipoOperacao="Entrada"`, item+`cfop="1102"`),
		after("consumidorFinal=false", "tipoOperacao", item+`cfop="1102"`).finds("warning cfop_direction 518 itens.0.cfop"),
		after("consumidorFinal=false", item+`cfop="7102"`).finds("warning cfop_abroad 520 itens.0.cfop"),
		after("consumidorFinal=false").finds("error not_final_consumer 696 consumidorFinal"),
		after("consumidorFinal").finds("error not_final_consumer 696 consumidorFinal"),
		after("consumidorFinal=false", home+`uf="EX"`, home+`cidade="9999999"`, "cliente.cpfCnpj", item+`cfop="7102"`),

		after(home + `cidade="3550308"`),
		after(home + `cidade="SAO PAULO"`),
		after(home+`cidade="2201919"`, home+`uf="PI"`), // a real code that breaks the formula
		after(home + `cidade="3550309"`).finds("error city_code 274 cliente.endereco.cidade"),
		after(home + `cidade="3304557"`).finds("error city_state 275 cliente.endereco.cidade"),
		after(home + `cidade="3599990"`).finds("warning unknown_city cliente.endereco.cidade"),
		after(home + `cidade="Curitiba"`).finds("warning unknown_city cliente.endereco.cidade"),
		after(delivery+"="+address, delivery+`.cidade="41069"`).finds("error city_code 278 " + delivery + ".cidade"),
		after(delivery+"="+address, delivery+`.cidade="3550308"`).finds("error city_state 279 " + delivery + ".cidade"),

		after(item + `ncm="09"`).finds("error ncm_short 777 itens.0.ncm"),
		after(item + `ncm="00"`).finds("warning ncm_service 471 itens.0.ncm"),
		after(item+`ncm="00"`, `finalidade="Ajuste"`),
		after(item+`ncm="00"`, item+"impostos.issqn={}", item+"impostos.icms"),
		after(item+`ean="4006381333931"`, item+`eanTributavel="96385074"`),
		after(item+`ean="036000291452"`, item+`eanTributavel="SEM GTIN"`),
		after(item + `ean="4006381333932"`).finds("error gtin 611 itens.0.ean"),
		after(item + `eanTributavel="96385075"`).finds("error gtin 612 itens.0.eanTributavel"),
		after(item + `cfop="1102"`).finds("error cfop_direction 518 itens.0.cfop"),
		after(`tipoOperacao="Entrada"`).finds("error cfop_direction 519 itens.0.cfop"),
		after(item+`cfop="1102"`, "tipoOperacao").finds("warning cfop_direction 518 itens.0.cfop"),
		after(item + `cfop="7102"`).finds("warning cfop_abroad 520 itens.0.cfop"),
		after(item + `cfop="6102"`),
		after(item + `cfop="6102"`).from(fromSP).finds("warning cfop_state 523 itens.0.cfop"),
		after().from(lint.Issuer{State: "MG"}).finds("warning cfop_state 521 itens.0.cfop"),

		after(giveBack, item+`cfop="5202"`).finds("error no_reference 321 nfeReferenciada"),
		after(giveBack, `tipoOperacao="Entrada"`, item+`cfop="1202"`).
			finds("warning no_reference 321 nfeReferenciada"),
		after(giveBack, `tipoOperacao="Entrada"`, item+`cfop="2202"`).
			finds("error no_reference 321 nfeReferenciada"),
		after(giveBack, item+`cfop="5202"`, "nfeReferenciada="+nfeKey),
		after(`finalidade="Complementar"`, "nfeReferenciada=[]").finds("error no_reference 254 nfeReferenciada"),
		after(`finalidade="Complementar"`, "nfeReferenciada=["+nfeKey+","+nfeKey2+"]").
			finds("error many_references 255 nfeReferenciada"),
		after("nfeReferenciada=[" + nfeKey + "," + nfeKey + "]").finds("error reference_repeated 680 nfeReferenciada.1.chaveAcesso"),
		after(`nfeReferenciada.chaveAcesso="NFe35261111222333000181550010000012341482913047"`).
			finds("error pattern 225 nfeReferenciada.chaveAcesso"),
		after(`nfeReferenciada.0.chaveAcesso="35261111222333000181550010000012341482913048"`).
			finds("error reference_key 547 nfeReferenciada.0.chaveAcesso"),
		after(`nfeReferenciada.0.chaveAcesso="35261111222333000181570010000012341482913044"`).
			finds("warning reference_model 679 nfeReferenciada.0.chaveAcesso"),
		after(`nfeReferenciada.0.chaveAcesso="35261111222333000181580010000012341482913048"`).
			finds("error reference_model 679 nfeReferenciada.0.chaveAcesso"),
		after(`nfeReferenciada.0.chaveAcesso="35261311222333000181550010000012341482913044"`).
			finds("error reference_key nfeReferenciada.0.chaveAcesso"),

		after(icms + `situacaoTributaria="00"`).from(simples).finds("error tax_regime 590 " + icms + "situacaoTributaria"),
		after(icms + `situacaoTributaria="61"`).from(simples),
		after(icms + `situacaoTributaria="61"`),
		after(item+`cfop="6108"`, taxed).from(notSimples).finds("error tax_regime 591 " + icms + "situacaoTributaria"),
		after(item+`cfop="6108"`, taxed, icms+`situacaoTributaria="00"`).from(notSimples).finds("warning no_difal 694 itens.0.impostos.icms"),
		after(item+`cfop="6108"`, taxed, icms+`situacaoTributaria="00"`, icms+"aliquotaUFDestinoDifal=18").from(notSimples),
		after(icms+"baseCalculo=49.80", icms+"aliquota=18", icms+"valor=8.97"),
		after(icms+"baseCalculo=49.80", icms+"aliquota=18", icms+"valor=8.98").finds("warning icms_value 528 " + icms + "valor"),
		after(icms + `situacaoTributaria="500"`).finds("warning no_cest 806 itens.0.cest"),
		after(icms+`situacaoTributaria="500"`, item+`cest="1709600"`),

		after(payment + `tipo="CartaoDeCredito"`).finds("warning no_card 391 " + payment + "credenciadoraCartao"),
		after(item+"quantidade=3", item+"valorUnitario=0.1", payment+"valor=0.3", "valorTotal=0.30"),
		after(item+"quantidade=1", item+"valorUnitario=1.005", payment+"valor=1.01"), // a float rounds this down
		after(item+"descontos=10", item+"frete=5", item+"seguro=1", item+"outrasDespesas=0.2", payment+"valor=46"),
		after("transporte.frete.valor=10.2", payment+"valor=60"),
		after(payment + "valor=49.79").finds("warning payments pedido.pagamento.formas"),
		after("valorTotal=50").finds("warning total valorTotal"),
		after(item+"impostos.ipi="+ipi, payment+"valor=54.78"),
		after(item+"impostos.ipi="+ipi, payment+"valor=40").finds("warning payments pedido.pagamento.formas"),
		after(item+"impostos.ipi="+ipi, "valorTotal=54.78").finds("warning payments pedido.pagamento.formas"),
		after(`dataEmissao="2026-12-20T09:04:00-03:00"`),
		after(`dataEmissao="2026-12-20T09:06:00-03:00"`).finds("warning date_future 703 dataEmissao"),
		after(`dataEmissao="2026-11-19"`).finds("warning date_old 228 dataEmissao"),
	}
}

const (
	ipi     = `{"situacaoTributaria":"50","porAliquota":{"aliquota":10}}`
	noTaxes = "warning expected itens.0.impostos.icms; error no_pis 745 itens.0.impostos.pis; " +
		"error no_cofins 748 itens.0.impostos.cofins"
)

func label(severity lint.Severity, code, cstat string) string {
	return strings.TrimSpace(fmt.Sprint(severity, " ", code, " ", cstat))
}

func TestRules(t *testing.T) {
	// These need more than an edited document, and have tests of their own.
	tested := map[string]bool{
		"error repeated_id": true, "warning repeated_field": true, "error too_many 225": true, "error unknown_ncm 778": true,
	}
	for _, test := range slices.Concat(ruleCases(), casesOf2026()) {
		var got []string
		for _, finding := range check(t, edited(t, test.edits...), test.issuer) {
			name := label(finding.Severity, finding.Code, finding.CStat)
			got = append(got, name+" "+finding.Path)
			tested[name] = true
		}
		if strings.Join(got, "; ") != test.want {
			t.Errorf("%s:\n got %s\nwant %s", test.edits, strings.Join(got, "; "), test.want)
		}
	}
	for _, rule := range lint.Rules() {
		if name := label(rule.Severity, rule.Code, rule.CStat); !tested[name] {
			t.Errorf("no case finds %s", name)
		}
	}
}
