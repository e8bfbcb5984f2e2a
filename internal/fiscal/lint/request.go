package lint

import "github.com/tffiscal-cli/tffiscal/internal/i18n/msg"

// This is the table of the request's fields. Names, types and choices come from
// [Clients]; lengths, patterns, digits and codes from [Schema].

const (
	states = "AC AL AM AP BA CE DF ES GO MA MG MS MT PA PB PE PI PR RJ RN RO RR RS SC SE SP TO"
	abroad = "EX"

	presences = `OperacaoPresencial OperacaoPelaInternet NaoSeAplica OperacaoTeleAtendimento EntregaADomicilio
		OperacaoPresencialForaDoEstabelecimento Outros`
	paymentTypes = `Dinheiro CartaoDeCredito CartaoDeDebito PagamentoInstantaneoPix
		TransferenciaBancariaCarteiraDigital Outros Cheque CreditoLoja ValeAlimentacao ValeRefeicao ValePresente
		ValeCombustivel BoletoBancario DepositoBancario ProgramaFidelidadeCashbackCarteiraVirtual SemPagamento`
	freightModes = `ContratacaoPorContaDoRemetente ContratacaoPorContaDoDestinatario ContratacaoPorContaDeTerceiros
		TransporteProprioPorContaDoRemetente TransporteProprioPorContaDoDestinatario SemOcorrenciaDeTransporte
		PorContaDoEmitente PorContaDoDestinatario PorContaDeTerceiros SemFrete`

	cstCodes   = "00 02 10 15 20 30 40 41 50 51 53 60 61 70 90"
	csosnCodes = "101 102 103 201 202 203 300 400 500 900"
	ipiCodes   = "00 01 02 03 04 05 49 50 51 52 53 54 55 99"
	pisCodes   = "01 02 03 04 05 06 07 08 09 49 50 51 52 53 54 55 56 60 61 62 63 64 65 66 67 70 71 72 73 74 75 98 99"
)

func requestFields() *field {
	return implied(object("",
		anyText("id"), choice("ambienteEmissao", "Producao Homologacao"), choice("tipo", "NF-e"),
		text("naturezaOperacao", 1, 60), choice("tipoOperacao", "Entrada Saida"),
		choice("finalidade", "Normal Complementar Ajuste DevolucaoMercadoria"),
		boolean("consumidorFinal"), choice("indicadorPresencaConsumidor", presences), boolean("enviarPorEmail"),
		anyText("dataEmissao"), anyText("dataSaidaEntrada"),
		number("numero", 9, 0), patterned("serie", `\d{1,3}`, msg.LintWantRange(1, 3)),
		reais("valorTotal"), text("informacoesAdicionais", 1, 5000), text("informacoesAdicionaisFisco", 1, 2000),
		orSingle(list("nfeReferenciada", 999, anyText("chaveAcesso"))), list("autorizacaoDownloadXml", 10, taxID("cpfCnpj")),
		object("cobranca", opaque("fatura"), opaque("parcelas")),
		recipientFields(), itemFields(), orderFields(), transportFields(),
	))
}

func recipientFields() *field {
	return object("cliente",
		choice("tipoPessoa", "F J"), text("nome", 2, 60), taxID("cpfCnpj"),
		text("email", 1, 60), patterned("telefone", `\d{6,14}`, msg.LintWantRange(6, 14)),
		choice("indicadorContribuinteICMS", "NaoContribuinte Contribuinte"),
		stateRegistration(), text("inscricaoMunicipal", 1, 15), address("endereco"),
	)
}

func address(name string, more ...*field) *field {
	return object(name, append(more,
		state(), text("cidade", 2, 60), text("logradouro", 2, 60), text("numero", 1, 60), text("complemento", 1, 60),
		text("bairro", 2, 60), patterned("cep", `\d{8}`, msg.LintWantDigits(8)), anyText("pais"),
	)...)
}

func state() *field { return code("uf", states+" "+abroad) }

func taxID(name string) *field {
	return patterned(name, `\d{11}|[0-9A-Z]{12}\d{2}`, msg.LintWantTaxID())
}

func cnpj(name string) *field { return patterned(name, `[0-9A-Z]{12}\d{2}`, msg.LintWantCNPJ()) }

func stateRegistration() *field {
	return patterned("inscricaoEstadual", `\d{2,14}|ISENTO`, msg.LintWantRange(2, 14))
}

func gtin(name string) *field { return patterned(name, `\d{8}|\d{12,14}|SEM GTIN`, msg.LintWantGtin()) }

func itemFields() *field {
	return list("itens", 990,
		patterned("cfop", `[1-35-7]\d{3}`, msg.LintWantCfop()), patterned("ncm", `\d{8}|\d{2}`, msg.LintWantDigits(8)),
		text("codigo", 1, 60), text("descricao", 1, 120), text("unidadeMedida", 1, 6),
		number("quantidade", 11, 4), number("valorUnitario", 11, 10), reais("valorTotal"),
		text("unidadeMedidaTributavel", 1, 6), anyText("tipoArredondamento"),
		text("numeroPedidoCompra", 1, 15), opaque("itemPedidoCompra"),
		reais("descontos"), reais("frete"), reais("outrasDespesas"), reais("seguro"),
		patterned("cest", `\d{7}`, msg.LintWantDigits(7)), gtin("ean"), gtin("eanTributavel"),
		anyText("codigoBeneficioFiscal"), anyText("sku"), text("informacoesAdicionais", 1, 500),
		opaque("combustivel"), opaque("declaracaoImportacao"), taxFields(),
	)
}

func taxFields() *field {
	return implied(object("impostos",
		object("icms",
			code("situacaoTributaria", cstCodes+" "+csosnCodes), numericCode("origem", "0 1 2 3 4 5 6 7 8"),
			rate("aliquota"), reais("baseCalculo"), reais("valor"),
			numericCode("modalidadeBaseCalculo", "0 1 2 3"), rate("percentualReducaoBaseCalculo"),
			numericCode("modalidadeBaseCalculoST", "0 1 2 3 4 5 6"), rate("percentualReducaoBaseCalculoST"),
			reais("baseCalculoST"), rate("aliquotaST"), rate("percentualMargemValorAdicionadoST"),
			reais("valorST"), reais("baseCalculoSTDestino"),
			rate("aliquotaCreditoSimplesNacional"), reais("valorCreditoSimplesNacional"),
			reais("baseCalculoUFDestinoDifal"), rate("aliquotaUFDestinoDifal"),
			rate("aliquotaInterestadualDifal"), reais("valorUFDestinoDifal"),
		),
		federalTax("pis", pisCodes), federalTax("cofins", pisCodes),
		federalTax("ipi", ipiCodes, text("codigoEnquadramento", 1, 3)),
		object("percentualAproximadoTributos",
			object("simplificado", rate("percentual")),
			object("detalhado", rate("percentualFederal"), rate("percentualEstadual"), rate("percentualMunicipal")),
			anyText("fonte"),
		),
		object("ibsCbs", tabled("situacaoTributaria", ibsCSTLength), tabled("classificacaoTributaria", 6)),
		opaque("ii"), opaque("issqn"),
	))
}

func federalTax(name, codes string, more ...*field) *field {
	return object(name, append(more,
		code("situacaoTributaria", codes),
		object("porAliquota", rate("aliquota"), reais("baseCalculo")),
		object("porValor", number("valorPorUnidade", 11, 4)),
	)...)
}

func orderFields() *field {
	return object("pedido",
		choice("presencaConsumidor", presences),
		object("pagamento",
			choice("tipo", "PagamentoAVista PagamentoAPrazo Outros"),
			list("formas", 100,
				choice("tipo", paymentTypes), reais("valor"), text("descricao", 2, 60),
				object("credenciadoraCartao",
					choice("tipoIntegracaoPagamento", "IntegradoAoSistemaDeGestao NaoIntegradoAoSistemaDeGestao"),
					cnpj("cnpjCredenciadoraCartao"), anyText("bandeira"), text("autorizacao", 1, 128),
				),
			),
		),
		object("intermediadorTransacao", cnpj("cnpjIntermediador"), text("idVendedorNoIntermediador", 2, 60)),
	)
}

func transportFields() *field {
	return object("transporte",
		object("frete", choice("modalidade", freightModes), reais("valor")),
		address("enderecoEntrega",
			choice("tipoPessoaDestinatario", "F J"), taxID("cpfCnpjDestinatario"), text("nomeDestinatario", 2, 60),
		),
		object("transportadora",
			boolean("usarDadosEmitente"), choice("tipoPessoa", "F J"), taxID("cpfCnpj"), text("nome", 2, 60),
			stateRegistration(), text("enderecoCompleto", 1, 60), text("cidade", 1, 60), state(),
		),
		object("veiculo",
			patterned("placa", `[A-Z]{2,3}\d{4}|[A-Z]{3,4}\d{3}|[A-Z0-9]{7}`, msg.LintWantPlate()),
			state(), text("rntc", 1, 20),
		),
		object("volume",
			text("especie", 1, 60), text("marca", 1, 60), text("numeracao", 1, 60),
			number("quantidade", 15, 0), number("pesoLiquido", 12, 3), number("pesoBruto", 12, 3),
		),
	)
}
