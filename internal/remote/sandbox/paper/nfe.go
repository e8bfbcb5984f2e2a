package paper

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// The request's words, with their codes in the XML. The first of each is the default.
const (
	operations = "Saida=1 Entrada=0"
	purposes   = "Normal=1 Complementar=2 Ajuste=3 DevolucaoMercadoria=4"
	presences  = `Outros=9 NaoSeAplica=0 OperacaoPresencial=1 OperacaoPelaInternet=2 OperacaoTeleAtendimento=3
		EntregaADomicilio=4 OperacaoPresencialForaDoEstabelecimento=5`
	freightModes = `SemOcorrenciaDeTransporte=9 ContratacaoPorContaDoRemetente=0 PorContaDoEmitente=0
		ContratacaoPorContaDoDestinatario=1 PorContaDoDestinatario=1 ContratacaoPorContaDeTerceiros=2 PorContaDeTerceiros=2
		TransporteProprioPorContaDoRemetente=3 TransporteProprioPorContaDoDestinatario=4`
	paymentTypes = `Outros=99 Dinheiro=01 Cheque=02 CartaoDeCredito=03 CartaoDeDebito=04 CreditoLoja=05 ValeAlimentacao=10
		ValeRefeicao=11 ValePresente=12 ValeCombustivel=13 BoletoBancario=15 DepositoBancario=16 PagamentoInstantaneoPix=17
		TransferenciaBancariaCarteiraDigital=18 ProgramaFidelidadeCashbackCarteiraVirtual=19 SemPagamento=90`
)

func (f form) nfe() element {
	customer, items := f.party("cliente"), f.items()
	var details []element
	var sum totals
	for i, it := range items {
		details = append(details, it.detail(i+1))
		sum.add(it.totals)
	}
	return join(
		f.identification(customer),
		group("emit",
			field("CNPJ", f.issuer.cnpj), field("xNome", f.issuer.name), field("xFant", text(f.issuer.Get("nomeFantasia").String(), 1, 60)),
			f.issuer.address("enderEmit"), field("IE", cmp.Or(f.issuer.registration, "ISENTO")), f.issuer.regime(items[0].isSimple()),
		),
		recipient(customer),
		join(details...),
		sum.element(),
		group("transp", field("modFrete", choice(f.request.Get("transporte.frete.modalidade"), freightModes))),
		f.instalments(),
		f.payments(),
		group("infAdic",
			field("infAdFisco", text(f.request.Get("informacoesAdicionaisFisco").String(), 1, 2000)),
			field("infCpl", text(noFiscalValue+" "+f.request.Get("informacoesAdicionais").String(), 1, 5000)),
		),
	)
}

func (f form) identification(customer party) element {
	destination := "2"
	switch customer.uf {
	case f.key.UF:
		destination = "1"
	case abroad:
		destination = "3"
	}
	var references []element
	for _, reference := range objects(f.request.Get("nfeReferenciada")) {
		references = append(references, group("NFref", field("refNFe", keyOf(reference))))
	}
	r := f.request
	return group("ide",
		field("cUF", f.key.State), field("cNF", f.key.Code), field("natOp", name(r.Get("naturezaOperacao"))),
		field("mod", f.key.Model), field("serie", plain(f.key.Series)), field("nNF", plain(f.key.Number)), field("dhEmi", f.issuedAt),
		field("tpNF", choice(r.Get("tipoOperacao"), operations)), field("idDest", destination), field("cMunFG", f.issuer.city.Code),
		field("tpImp", "1"), field("tpEmis", f.key.Emission), field("cDV", f.key.Digit), field("tpAmb", testEnvironment),
		field("finNFe", choice(r.Get("finalidade"), purposes)), field("indFinal", choice(r.Get("consumidorFinal"), "false=0 true=1")),
		field("indPres", choice(r.Get("[indicadorPresencaConsumidor,pedido.presencaConsumidor].0"), presences)),
		field("procEmi", "0"), field("verProc", program), join(references...),
	)
}

// keyOf returns the key in a reference to another document, if it is valid.
func keyOf(reference gjson.Result) string {
	key, err := chave.Parse(reference.Get("chaveAcesso").String())
	if err != nil {
		return ""
	}
	return key.String()
}

func recipient(p party) element {
	if !p.IsObject() {
		return ""
	}
	return group("dest",
		p.taxID("idEstrangeiro"), field("xNome", p.name), p.address("enderDest"),
		field("indIEDest", choice(p.Get("indicadorContribuinteICMS"), "NaoContribuinte=9 Contribuinte=1")),
		field("IE", p.registration), field("email", text(p.Get("email").String(), 1, 60)),
	)
}

// instalments assumes the names valor and vencimento: no source gives those of a parcela.
func (f form) instalments() element {
	var all []element
	for _, instalment := range objects(f.request.Get("cobranca.parcelas")) {
		due, _, _ := strings.Cut(instalment.Get("vencimento").String(), "T")
		if _, err := time.Parse(time.DateOnly, due); err != nil {
			due = ""
		}
		if value := moneyOf(instalment.Get("valor")); !value.isZero() {
			all = append(all, group("dup", field("nDup", fmt.Sprintf("%03d", len(all)+1)), field("dVenc", due), money("vDup", value)))
		}
	}
	return group("cobr", all...)
}

func (f form) payments() element {
	var all []element
	for _, payment := range objects(f.request.Get("pedido.pagamento.formas")) {
		all = append(all, group("detPag",
			field("tPag", choice(payment.Get("tipo"), paymentTypes)), field("xPag", text(payment.Get("descricao").String(), 2, 60)),
			money("vPag", moneyOf(payment.Get("valor"))),
		))
	}
	none := group("detPag", field("tPag", "90"), money("vPag", amount{}))
	return group("pag", cmp.Or(join(all...), none))
}
