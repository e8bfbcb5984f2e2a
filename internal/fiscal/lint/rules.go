package lint

import (
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// badSchema is the rejection of XML that breaks SEFAZ's schema. Some states answer 215.
const badSchema = "225"

// Rules is the table. A value meets its rules in this order, up to the first error.
func Rules() []Rule {
	const (
		item      = "itens.#"
		taxes     = item + ".impostos"
		icms      = taxes + ".icms"
		ibs       = taxes + ".ibsCbs"
		home      = "cliente.endereco"
		delivery  = "transporte.enderecoEntrega"
		carrier   = "transporte.transportadora"
		payments  = "pedido.pagamento.formas"
		reference = "nfeReferenciada.#.chaveAcesso"

		registration = "cliente.inscricaoEstadual"
	)
	var (
		recipientID = given("cliente.cpfCnpj")
		deliveryID  = given(delivery + ".cpfCnpjDestinatario")
		carrierID   = given(carrier + ".cpfCnpj")
		cities      = given(home+".cidade", delivery+".cidade")
		cfop        = given(item + ".cfop")
		icmsCode    = given(icms + ".situacaoTributaria")
		class       = given(ibs + ".classificacaoTributaria")
		readerID    = given("autorizacaoDownloadXml.#.cpfCnpj")
		references  = given("nfeReferenciada")
		missing     = always(msg.LintMissing())

		returnsNothing = needsReference("DevolucaoMercadoria")
		returnsSeveral = when(citesSeveralTo(returning), msg.LintReturnsSeveral())
		citesReceipt   = when(isReceiptInSale, msg.LintKeyOfReceipt())
		needsReturn    = msg.LintCfopReturn()

		cfopTable, classTable = builtIn(cfopDate()), builtIn(classDate())
	)
	return []Rule{
		// What keeps `issue` from sending it.
		fails("no_id", "", Vendor, givenOrNot("id"), when(hasFlaw(draft.NoID), msg.LintNoID())),
		fails("bad_id", "", Vendor, givenOrNot("id"), when(hasFlaw(draft.BadID), msg.LintBadID())),
		fails("repeated_id", "", Vendor, given("id"), repeatedID),

		// The shape of the request.
		warns("unknown_field", "", Clients, unknown(), unknownField),
		warns("misplaced_rate", "", Clients, unknown(), when(isMisplacedRate, msg.LintMisplacedRate())),
		warns("repeated_field", "", Clients, written(), when(isRepeated, msg.LintRepeatedField())),
		warns("wrong_type", "", Clients, written(), wrongType),
		warns("unknown_value", "", Clients, every(hasNames), unknownName),
		warns("spelling", "", Clients, every(hasSpelling), otherSpelling),
		warns("long_id", "", Clients, given("id"), longID),
		warns("expected", "", Clients, lacking("ambienteEmissao"), always(msg.LintNoEnvironment())),
		warns("expected", "", Clients, lacking(home+".cep", icms+".origem"), when(inBrazil, msg.LintExpected())),
		warns("expected", "", Clients, lacking(icms), when(paysICMS, msg.LintExpected())),
		warns("expected", "", Clients, lacking(under(ibs, ibsNeeds)...), always(msg.LintExpected())),

		// What cannot be left out.
		fails("no_recipient", "719", Rejections, lacking("cliente"), always(msg.LintNoRecipient())),
		fails("no_recipient", "719", Rejections, lacking("cliente.cpfCnpj"), when(inBrazil, msg.LintMissing())),
		fails("no_name", "724", Rejections, lacking("cliente.nome"), missing),
		fails("no_address", "726", Rejections, lacking(home), missing),
		fails("no_items", badSchema, Schema, lacking("itens"), always(msg.LintNoItems())),
		fails("no_pis", "745", Rejections, lacking(taxes+".pis"), unless(isNote, always(msg.LintNoTax("PIS")))),
		fails("no_cofins", "748", Rejections, lacking(taxes+".cofins"), unless(isNote, always(msg.LintNoTax("COFINS")))),
		fails("missing", badSchema, Schema, lacking(item, "nfeReferenciada.#", reference), missing),
		fails("missing", badSchema, Schema, lacking(under(item, itemNeeds)...), missing),
		fails("missing", badSchema, Schema, lacking(under(taxes, taxNeeds)...), missing),
		fails("missing", badSchema, Schema, lacking(under(home, addressNeeds)...), missing),
		fails("missing", badSchema, Schema, lacking(under(delivery, addressNeeds)...), missing),

		// The schema's limits, as the table of fields has them.
		fails("too_many", badSchema, Schema, every(isList), tooMany),
		fails("length", badSchema, Schema, every(hasLength), wrongLength),
		fails("pattern", badSchema, Schema, every(hasPattern), unless(isForeign, wrongPattern)),
		fails("pattern", badSchema, Clients, lacking(item+".cest"), when(isBlank, msg.LintEmptyCest())),
		fails("pattern", badSchema, Schema, given("dataEmissao", "dataSaidaEntrada"), when(isNoDate, msg.LintNoDate())),
		fails("unknown_code", badSchema, Schema, every(hasCodes), unknownCode),
		fails("not_a_number", badSchema, Schema, every(isNumber), when(isNoNumber, msg.LintNotANumber())),
		fails("negative", badSchema, Schema, every(isNumber), when(isNegative, msg.LintNegative())),
		fails("zero_number", badSchema, Schema, given("numero"), when(isZero, msg.LintZeroNumber())),
		fails("too_large", badSchema, Schema, every(isNumber), tooLarge),
		fails("decimals", badSchema, Schema, given(under(item, "quantidade valorUnitario")...), tooPrecise),
		warns("decimals", badSchema, Schema, every(isNumber), tooPrecise),
		warns("character", badSchema, Schema, every(hasLength), strangeCharacter),

		// People and places.
		warns("passport", "", Manual, recipientID, unless(isRecipientAbroad, when(isPassport, msg.LintPassport()))),
		fails("cnpj", "208", Rejections, recipientID, unless(isForeignID, badCNPJ)),
		fails("cpf", "237", Rejections, recipientID, unless(isForeignID, badCPF)),
		fails("cnpj", "514", Rejections, deliveryID, badCNPJ).atStatesOption(),
		fails("cpf", "541", Rejections, deliveryID, badCPF).atStatesOption(),
		fails("cnpj", "542", Rejections, carrierID, badCNPJ),
		fails("cpf", "543", Rejections, carrierID, badCPF),
		fails("cnpj", "323", Rejections, readerID, badCNPJ),
		fails("cpf", "325", Rejections, readerID, badCPF),
		fails("cnpj", "437", Rejections, given(payments+".#.credenciadoraCartao.cnpjCredenciadoraCartao"), badCNPJ),
		fails("cnpj", "440", Rejections, given("pedido.intermediadorTransacao.cnpjIntermediador"), badCNPJ),
		warns("registration", "210", Sintegra, given(registration), badRegistration("endereco", "uf")),
		warns("registration", "544", Sintegra, given(carrier+".inscricaoEstadual"), badRegistration("uf")),
		warns("person_type", "", Clients, given("cliente.tipoPessoa", carrier+".tipoPessoa"), personType("cpfCnpj")),
		warns("person_type", "", Clients, given(delivery+".tipoPessoaDestinatario"), personType("cpfCnpjDestinatario")),
		fails("no_registration", "728", Rejections, lacking(registration), when(isContributor, msg.LintNoRegistration())),
		warns("no_registration", "728", Rejections, given(registration), when(isExemptContributor, msg.LintNoRegistration())),
		fails("not_final_consumer", "696", Manual, givenOrNot("consumidorFinal"), notFinalConsumer),
		fails("city_code", "274", Rejections, given(home+".cidade"), badCityCode),
		fails("city_state", "275", Rejections, given(home+".cidade"), cityOutsideState),
		fails("city_code", "278", Rejections, given(delivery+".cidade"), badCityCode),
		fails("city_state", "279", Rejections, given(delivery+".cidade"), cityOutsideState),
		warns("unknown_city", "", IBGE, cities, unknownCity),

		// Goods.
		fails("ncm_short", "777", Rejections, given(item+".ncm"), when(isChapterOnly, msg.LintNcmShort())),
		warns("ncm_service", "471", Manual, given(item+".ncm"), when(isServiceNCMOnGoods, msg.LintNcmService())),
		fails("unknown_ncm", "778", Manual, given(item+".ncm"), ncmNotInForce).by(installedNCM),
		fails("gtin", "611", Rejections, given(item+".ean"), when(isBadGTIN, msg.LintGtin())),
		fails("gtin", "612", Rejections, given(item+".eanTributavel"), when(isBadGTIN, msg.LintGtin())),
		fails("unknown_cfop", "770", Manual, cfop, when(isUnknownCFOP, msg.LintCfopUnknown())).by(cfopTable),
		fails("unknown_cfop", "770", Manual, cfop, when(isServiceCFOP, msg.LintCfopService())).by(cfopTable),
		fails("cfop_direction", "518", Rejections, cfop, cfopAgainst("Saida")).atStatesOption(),
		fails("cfop_direction", "519", Rejections, cfop, cfopAgainst("Entrada")).atStatesOption(),
		fails("cfop_return", "327", Notes, cfop, when(isNoReturnCFOP, msg.LintCfopNoReturn())),
		fails("cfop_return", "328", Notes, cfop, when(isReturnCFOPIn(normal, adjusting), needsReturn)),
		warns("cfop_return", "328", Notes, cfop, when(isReturnCFOPIn(unclear, debiting), needsReturn)),
		fails("cfop_mixed", "731", Rejections, cfop, goesElsewhere(foreign)),
		fails("cfop_mixed", "732", Rejections, cfop, goesElsewhere(interstate)),
		fails("cfop_mixed", "733", Rejections, cfop, goesElsewhere(inState)),
		warns("cfop_direction", "518", Rejections, cfop, inboundByDefault),
		warns("cfop_abroad", "520", Rejections, cfop, cfopAbroad),
		warns("cfop_state", "521", Rejections, cfop, cfopInState),
		warns("cfop_state", "523", Rejections, cfop, cfopInterstate),

		// Other invoices.
		fails("no_reference", "321", Manual, lacking("nfeReferenciada"), unless(mayCiteNone, returnsNothing)),
		warns("no_reference", "321", Manual, lacking("nfeReferenciada"), returnsNothing),
		fails("no_reference", "254", Rejections, lacking("nfeReferenciada"), needsReference("Complementar")),
		fails("many_references", "255", Rejections, references, when(citesSeveralTo(supplementing), msg.LintManyReferences())),
		warns("many_references", "255", Notes, references, since("2026-11-16", returnsSeveral)),
		fails("pattern", badSchema, Schema, given(reference), when(isNoKey, msg.LintNoKey())),
		fails("reference_key", "547", Rejections, given(reference), when(hasBadDigit, msg.LintKeyDigit())).atStatesOption(),
		fails("reference_model", "679", Manual, given(reference), unless(isCTeKey, uncitableModel)).atStatesOption(),
		warns("reference_model", "679", Manual, given(reference), when(isCTeKey, msg.LintKeyOfCte())),
		fails("reference_model", "679", Notes, given(reference), since("2026-12-14", citesReceipt)),
		fails("reference_key", "", Rejections, given(reference), invalidKey),
		fails("reference_repeated", "680", Rejections, given(reference), repeatedReference).atStatesOption(),

		// Taxes.
		fails("tax_regime", "590", Rejections, icmsCode, when(isCSTInSimples, msg.LintCstInSimples())).atStatesOption(),
		fails("tax_regime", "591", Rejections, icmsCode, when(isCSOSNOutsideSimples, msg.LintCsosnOutsideSimples())).atStatesOption(),
		fails("tax_mixed", "590", Rejections, icmsCode, mixesRegimes(isCST)).atStatesOption(),
		fails("tax_mixed", "591", Rejections, icmsCode, mixesRegimes(isCSOSN)).atStatesOption(),
		warns("tax_on_note", "1001", Notes, given(under(taxes, oldTaxes)...), when(isNote, msg.LintTaxOnNote())),
		warns("icms_value", "528", Rejections, given(icms+".valor"), wrongICMS),
		warns("no_cest", "806", Rejections, lacking(item+".cest"), when(hasSubstitution, msg.LintNoCest())),
		warns("no_difal", "694", Rejections, given(icms), when(lacksDifal, msg.LintNoDifal())),
		warns("no_ibs_cbs", "1115", Notes, lacking(ibs), when(isOutsideSimples, msg.LintNoIbs())),
		fails("ibs_cst", "1020", Notes, given(ibs+".situacaoTributaria"), when(isUnknownIBSCST, msg.LintIbsCst())).by(classTable),
		fails("ibs_class", "1023", Notes, class, when(isUnknownClass, msg.LintIbsClass())).by(classTable),
		fails("ibs_class", "1024", Notes, class, classOfAnotherCST),
		fails("ibs_class", "1025", Notes, class, when(isClassForOthers, msg.LintIbsNotForInvoice())).by(classTable),

		// Money and time.
		fails("discount", "483", Rejections, given(item+".descontos"), discountTooLarge),
		warns("no_card", "391", Rejections, lacking(payments+".#.credenciadoraCartao"), when(isCard, msg.LintNoCard())),
		warns("total", "", Clients, given("valorTotal"), wrongTotal),
		warns("payments", "", Clients, given(payments), wrongPayments),
		warns("date_future", "703", Rejections, given("dataEmissao"), when(isFuture, msg.LintDateFuture())),
		warns("date_old", "228", Rejections, given("dataEmissao"), tooOld),
	}
}

// What the schema requires of an item, of its taxes and of an address.
const (
	itemNeeds    = "cfop ncm codigo descricao unidadeMedida quantidade valorUnitario"
	taxNeeds     = "icms.situacaoTributaria pis.situacaoTributaria cofins.situacaoTributaria ipi.situacaoTributaria"
	ibsNeeds     = "situacaoTributaria classificacaoTributaria"
	addressNeeds = "uf cidade logradouro numero bairro"
)

// oldTaxes are those from before the tax reform.
const oldTaxes = "icms issqn ipi ii pis cofins"
