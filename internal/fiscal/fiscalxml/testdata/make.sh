#!/bin/sh
# Makes the fixtures again, with OpenSSL 3 and xmlsec1. Every company in them is
# made up, and the private keys are thrown away.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
rm -rf "$here/signed" "$here/ca"
mkdir "$here/signed" "$here/ca"

shop=11222333000181 branch=11222333000262 buyer=11444777000161 office=45997418000153 farmer=52998224725

# Certificates. Only "openssl ca" takes fixed dates, and it needs a configuration.
touch index
printf '%s\n' '[ca]' database=index new_certs_dir=. serial=serial unique_subject=no policy=names \
	'[names]' commonName=supplied organizationName=optional >config

# certify NAME ISSUER COMMON-NAME EXTENSION [FIRST-YEAR LAST-YEAR]
certify() {
	openssl req -new -newkey rsa:2048 -noenc -keyout "$1.key" -out request -subj "/CN=$3" 2>/dev/null
	echo "$4" >extension
	by="-cert $2.crt"
	[ "$1" != "$2" ] || by=-selfsign
	# shellcheck disable=SC2086
	openssl ca -batch -config config -name ca $by -keyfile "$2.key" -rand_serial -notext -in request -out "$1.crt" \
		-extfile extension -startdate "${5:-2024}0101000000Z" -enddate "${6:-2027}0101000000Z" -md sha256 2>/dev/null
}
authority=basicConstraints=critical,CA:true
company='subjectAltName=email:fiscal@example.com,otherName:2.16.76.1.3.3;OCTETSTRING'
certify root root 'AC RAIZ DE TESTE' $authority 2005 2045
certify issuing root 'AC DE TESTE' $authority 2005 2035
certify lapsed root 'AC VENCIDA DE TESTE' $authority 2005 2010
certify impostor impostor 'AC DE TESTE' $authority 2005 2035
certify shop issuing "LOJA DE TESTE LTDA:$shop" "$company:$shop"
certify buyer issuing "COMPRADORA DE TESTE SA:$buyer" "$company:$buyer"
certify office issuing "SECRETARIA DA FAZENDA DE TESTE:$office" "$company:$office"
certify farmer issuing 'PRODUTORA DE TESTE' "subjectAltName=otherName:2.16.76.1.3.1;PRINTABLESTRING:01011980${farmer}00000000000"
certify expired issuing "LOJA DE TESTE LTDA:$shop" "$company:$shop" 2020 2021
certify forged impostor "LOJA DE TESTE LTDA:$shop" "$company:$shop"
certify orphan lapsed "LOJA DE TESTE LTDA:$shop" "$company:$shop"
certify minted buyer "LOJA DE TESTE LTDA:$shop" "$company:$shop"
certify old old "LOJA DE TESTE LTDA:$shop" "$company:$shop" 2009 2045
openssl x509 -in old.crt -preserve_dates -CA issuing.crt -CAkey issuing.key -set_serial -4242 -sha1 -out negative.crt 2>/dev/null
mv negative.crt old.crt
certify commercial commercial 'AC COMERCIAL DE TESTE' $authority 2005 2045
certify treasury commercial nfse.example basicConstraints=CA:false
certify icp icp 'AC DE EMPRESAS DE TESTE/O=ICP-Brasil' $authority 2005 2045
certify outsider icp "COMPRADORA DE TESTE SA:$buyer" "$company:$buyer"
cp root.crt issuing.crt lapsed.crt buyer.crt commercial.crt icp.crt "$here/ca"

# checked appends the check digit to a key.
checked() {
	awk '{ n = length($0); for (i = n; i > 0; i--) sum += substr($0, i, 1) * (2 + (n - i) % 8); print $0 (sum % 11 < 2 ? 0 : 11 - sum % 11) }'
}

# key CNPJ MODEL SERIES [MONTH [EMISSION-AND-CODE]] is the key of number 10, with its check digit.
key() {
	printf '35%s%s%s%03d000000010%s\n' "${4:-2503}" "$1" "$2" "$3" "${5:-148291304}" | checked
}

dsig=http://www.w3.org/2000/09/xmldsig#
c14n=http://www.w3.org/TR/2001/REC-xml-c14n-20010315
template() {
	printf %s "<Signature xmlns=\"$dsig\"><SignedInfo><CanonicalizationMethod Algorithm=\"$c14n\"/>" \
		"<SignatureMethod Algorithm=\"${dsig}rsa-sha1\"/><Reference URI=\"#$1\"><Transforms>" \
		"<Transform Algorithm=\"${dsig}enveloped-signature\"/><Transform Algorithm=\"$c14n\"/></Transforms>" \
		"<DigestMethod Algorithm=\"${dsig}sha1\"/><DigestValue/></Reference></SignedInfo><SignatureValue/>" \
		'<KeyInfo><X509Data><X509Certificate/></X509Data></KeyInfo></Signature>'
}

# sign FILE SIGNER reads a template.
sign() {
	cat >template.xml
	sed -i '1s/^/<?xml version="1.0" encoding="UTF-8"?>/' template.xml
	xmlsec1 --sign --privkey-pem "$2.key,$2.crt" --output "$here/signed/$1.xml" \
		--id-attr:Id infNFe --id-attr:Id infCte --id-attr:Id infMDFe --id-attr:Id infDCe \
		--id-attr:Id infNFCom --id-attr:Id infNF3e --id-attr:Id infBPe --id-attr:Id infNFSe \
		--id-attr:Id infEvento --id-attr:Id infInut --node-xpath '(//*[local-name()="Signature"])[last()]' template.xml
}

# answer FILE copies the digest into the protocol, which is not signed.
answer() {
	digest=$(sed -n 's/.*<DigestValue>\(.*\)<\/DigestValue>.*/\1/p' "$here/signed/$1.xml")
	sed -i "s|DIGEST|$digest|" "$here/signed/$1.xml"
}

portal=http://www.portalfiscal.inf.br
at=2025-03-10T09:30:00-03:00

# ide KEY NUMBER-NAME CODE-NAME
ide() {
	part() { echo "$1" | cut -c "$2"; }
	printf %s "<ide><cUF>35</cUF><$3>$(part "$1" 36-43)</$3><natOp>Venda de produção</natOp><mod>$(part "$1" 21-22)</mod>" \
		"<serie>$(part "$1" 23-25 | sed 's/^0*//')</serie><$2>10</$2><dhEmi>$at</dhEmi><tpEmis>$(part "$1" 35)</tpEmis>" \
		"<cDV>$(part "$1" 44)</cDV><tpAmb>1</tpAmb></ide>"
}
emit() { printf %s "<emit><CNPJ>$1</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit>"; }
dest="<dest><CNPJ>$buyer</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest>"

# nfe KEY [ISSUER]
nfe() {
	printf %s "<NFe xmlns=\"$portal/nfe\"><infNFe versao=\"4.00\" Id=\"NFe$1\">$(ide "$1" nNF cNF)$(emit "${2:-$shop}")$dest" \
		'<det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP>' \
		'<uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det>' \
		'<total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total>' \
		"<infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe>$(template "NFe$1")</NFe>"
}

# protocol KIND KEY
protocol() {
	printf %s "<prot$1 versao=\"4.00\"><infProt><tpAmb>1</tpAmb><ch$1>$2</ch$1><dhRecbto>$at</dhRecbto>" \
		"<nProt>135250000000001</nProt><digVal>DIGEST</digVal><cStat>100</cStat><xMotivo>Autorizado</xMotivo></infProt></prot$1>"
}

# event TYPE AUTHOR [KEY [KIND]]
event() {
	id=ID$1${3:-$main}01
	about="<ch${4:-NFe}>${3:-$main}</ch${4:-NFe}><tpEvento>$1</tpEvento><nSeqEvento>1</nSeqEvento>"
	printf %s "<procEvento${4:-NFe} xmlns=\"$portal/$(echo "${4:-NFe}" | tr A-Z a-z)\"><evento><infEvento Id=\"$id\"><tpAmb>1</tpAmb><CNPJ>$2</CNPJ>$about" \
		"<dhEvento>$at</dhEvento><detEvento><descEvento>Evento de teste</descEvento><xJust>Pedido desfeito pelo cliente</xJust>" \
		"</detEvento></infEvento>$(template "$id")</evento><retEvento><infEvento><tpAmb>1</tpAmb><cStat>135</cStat>$about" \
		"<dhRegEvento>$at</dhRegEvento><nProt>135250000000002</nProt></infEvento></retEvento></procEvento${4:-NFe}>"
}

# One of each kind.
main=$(key $shop 55 1)
printf %s "<nfeProc xmlns=\"$portal/nfe\" versao=\"4.00\">$(nfe "$main")$(protocol NFe "$main")</nfeProc>" | sign nfe shop
answer nfe
nfe "$(key $shop 65 1)" | sed 's|<tpAmb>1|<tpAmb>2|; s|</infNFe>|&<infNFeSupl><qrCode><![CDATA[https://example.com/?p=1\&v=2]]></qrCode></infNFeSupl>|' |
	sign nfce shop
k=$(key $shop 57 1)
printf %s "<cteProc xmlns=\"$portal/cte\"><CTe><infCte Id=\"CTe$k\">$(ide "$k" nCT cCT)$(emit $shop)" \
	"<rem><CPF>$farmer</CPF><xNome>Produtora de Teste</xNome></rem>$dest" \
	'<vPrest><vTPrest>300.00</vTPrest><Comp><xNome>Frete peso</xNome><vComp>300.00</vComp></Comp></vPrest>' \
	"<infCTeNorm><infCarga><vCarga>1250.00</vCarga></infCarga><infDoc><infNFe><chave>$main</chave></infNFe></infDoc></infCTeNorm>" \
	"</infCte>$(template "CTe$k")</CTe>$(protocol CTe "$k")</cteProc>" | sign cte shop
answer cte
k=$(key $shop 58 1)
printf %s "<MDFe xmlns=\"$portal/mdfe\"><infMDFe Id=\"MDFe$k\">$(ide "$k" nMDF cMDF)$(emit $shop)" \
	"<infDoc><infNFe><chNFe>$main</chNFe></infNFe></infDoc><tot><vCarga>1250.00</vCarga></tot></infMDFe>$(template "MDFe$k")</MDFe>" |
	sign mdfe shop
dce() {
	printf %s "<DCe xmlns=\"$portal/dce\"><infDCe Id=\"DCe$1\">$(ide "$1" nDC cDC | sed 's/<cDC>../<cDC>/')$(emit $shop)" \
		"<total><vDC>80.00</vDC></total></infDCe>$(template "DCe$1")</DCe>"
}
dce "$(key $shop 99 1 2503 120482913)" | sign dce shop
# bill KIND MODEL NUMBER-NAME CODE-NAME
bill() {
	k=$(key $shop "$2" 1 2503 108291304) name=$(echo "$1" | tr A-Z a-z)
	printf %s "<${name}Proc xmlns=\"$portal/$name\"><$1><inf$1 Id=\"$1$k\">$(ide "$k" "$3" "$4")$(emit $shop)$dest</inf$1>" \
		"<inf$1Supl><qrCod$1>https://example.com/</qrCod$1></inf$1Supl>$(template "$1$k")</$1>$(protocol "$1" "$k")</${name}Proc>" |
		sign "$name" shop
	answer "$name"
}
bill NFCom 62 nNF cNF
bill NF3e 66 nNF cNF
bill BPe 63 nBP cBP
event 110111 $shop "$(key $shop 57 1)" CTe | sign cte-cancellation shop
event 110111 $shop | sign cancellation shop
event 210200 $buyer | sign confirmation buyer
id=ID3525${shop}55001000000020000000025
range="<cUF>35</cUF><ano>25</ano><CNPJ>$shop</CNPJ><mod>55</mod><serie>1</serie><nNFIni>20</nNFIni><nNFFin>25</nNFFin>"
printf %s "<ProcInutNFe xmlns=\"$portal/nfe\"><inutNFe><infInut Id=\"$id\"><tpAmb>1</tpAmb>$range<xJust>Numeração pulada por engano</xJust>" \
	"</infInut>$(template $id)</inutNFe><retInutNFe><infInut><tpAmb>1</tpAmb><cStat>102</cStat>$range<dhRecbto>$at</dhRecbto>" \
	'</infInut></retInutNFe></ProcInutNFe>' | sign voiding shop

# Who may sign.
nfe "$(key $branch 55 1)" $branch | sign branch shop
nfe "$(key 000$farmer 55 920)" | sed "s|<CNPJ>$shop</CNPJ>|<CPF>$farmer</CPF>|" | sign person farmer
nfe "$(key $office 55 890)" | sign tax-office office
nfe "$(key $shop 55 900)" | sign tax-office-900 office
dce "$(key $buyer 99 1 2503 110482913)" | sign marketplace buyer
nfe "$main" | sign stranger buyer
nfe "$(key $buyer 55 890)" | sign stranger-890 buyer
nfe "$(key $shop 55 900)" | sign stranger-900 buyer
nfe "$main" | sign office-out-of-series office
event 110111 $buyer | sign cancellation-by-stranger buyer
event 210200 $buyer | sign confirmation-by-stranger shop
nfe "$main" | sed "s|</emit>|&$(emit $buyer | sed 's/&/\\&/')|" | sign two-issuers shop
paa="<infPAA><CNPJPAA>$buyer</CNPJPAA></infPAA>"
nfe "$(key $shop 55 980)" | sed "s|</infNFe>|$paa&|" | sign provider buyer
nfe "$(key $shop 55 980)" | sed "s|</infNFe>|$paa&|" | sign other-provider office
event 110110 $shop | sed "s|</detEvento>|&$paa|" | sign event-by-provider buyer
nff=$(key $shop 55 1 2503 348291304)
event 110111 $shop "$nff" | sign nff-event office
event 110111 $shop "$nff" | sign nff-event-by-stranger buyer
event 210200 $buyer "$nff" | sign nff-event-of-buyer office
event 110110 $shop | sign event-by-office office
closing() { sed "s|</detEvento>|<evEncMDFe>$1</evEncMDFe>&|"; }
third='<indEncPorTerceiro>1</indEncPorTerceiro>'
event 110112 $buyer "$(key $shop 58 1)" MDFe | closing "$third" | sign closing-by-owner buyer
event 110112 $buyer "$(key $shop 58 1)" MDFe | closing '' | sign closing-by-stranger buyer
event 110111 $buyer "$(key $shop 58 1)" MDFe | closing "$third" | sign cancellation-by-owner buyer

# Certificates.
for signer in expired forged orphan minted; do nfe "$main" | sign $signer $signer; done
nfe "$(key $shop 55 1 1003 748291304)" | sed "s|<dhEmi>.*</dhEmi>|<dEmi>2010-03-10</dEmi>|; s|<cNF>|&7|; s|<tpEmis>7|<tpEmis>1|" | sign old old
nfe "$main" | sed "s|<dhEmi>.*</dhEmi>||" | sign undated shop

# Keys.
nfe "${main%?}$(((${main#"${main%?}"} + 1) % 10))" | sign bad-digit shop
nfe "$main" | sed 's|<nNF>10|<nNF>11|' | sign other-number shop
nfe "$main" | sed 's|2025-03|2025-04|' | sign other-month shop
nfe "$(key $buyer 55 1)" | sign other-issuer shop
nfe "$(key $shop 57 1)" | sign other-model shop
event 210200 $buyer | sed 's|<nSeqEvento>1|<nSeqEvento>2|g' | sign other-sequence buyer

# Signatures that xmlsec1 accepts, and the fiscal profile does not.
nfe "$main" | sed "s|${dsig}rsa-sha1|http://www.w3.org/2001/04/xmldsig-more#rsa-sha256|" | sign sha256 shop
nfe "$main" | sed "s|$c14n|http://www.w3.org/2001/10/xml-exc-c14n#|g" | sign exclusive shop
nfe "$main" | sed 's|URI="[^"]*"|URI=""|' | sign whole-file shop
nfe "$main" | sed "s|</Transforms>|<Transform Algorithm=\"http://www.w3.org/TR/1999/REC-xpath-19991116\"><XPath>false()</XPath></Transform>&|" |
	sign xpath shop

# The canonical form, where it differs most from the text.
nfe "$main" | sed 's|><|>\n  <|g' | sign signed-indented shop
nfe "$main" | sed 's|Pedido 7|Pedido – 7 €|' | sign dash shop
nfe "$main" | sed 's|<NFe |&xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" |' | sign signed-with-xsi shop
cat >awkward <<'END'
<x z='"1"' b:a="&#9;&#xA;" a:z="tab	and
line" a = "&lt;>&amp;" xmlns:b="urn:a" xmlns:a="urn:b" xmlns:same="urn:outer"><y xmlns=""><z xmlns="" /></y ><?pi   data ?><?empty?>
<a:y xmlns:a="urn:c" xml:lang="en">&#13;&#x1F600;&apos;"&gt;<![CDATA[<&>]]></a:y></x>
END
printf %s "<lote xmlns:same=\"urn:outer\" xmlns:over=\"urn:outer\" xml:lang=\"pt\" xml:space=\"default\">" \
	"$(nfe "$main" | sed 's|<infNFe |&xmlns:over="urn:inner" xml:lang="es" |; s|</infAdic>|\n&|' | sed '1r awkward')</lote>" | sign awkward shop

# The national NFS-e. The taxpayer signs a request, and the tax authority signs around it.
national='xmlns="http://www.sped.fazenda.gov.br/nfse"'
nationalTemplate() {
	template "$1" | sed "s|$c14n|http://www.w3.org/2001/10/xml-exc-c14n#WithComments|g
		s|${dsig}rsa-sha1|http://www.w3.org/2001/04/xmldsig-more#rsa-sha256|; s|${dsig}sha1|http://www.w3.org/2001/04/xmlenc#sha256|"
}
serviceKey() { printf '355030822%s%013d2503482913041\n' $shop "$1" | checked; }
service=$(serviceKey 10)

# request reads a template, and prints it signed.
request() {
	sed '1s/^/<?xml version="1.0" encoding="UTF-8"?>/' >request.xml
	xmlsec1 --sign --privkey-pem shop.key,shop.crt --id-attr:Id infDPS --id-attr:Id infPedReg request.xml | sed 1d
}

# dps [MORE-FIELDS]
dps() {
	id=DPS35503082${shop}00001000000000000010
	printf %s "<DPS $national><infDPS Id=\"$id\"><tpAmb>1</tpAmb><dhEmi>$at</dhEmi><serie>1</serie><nDPS>10</nDPS>${1:-}" \
		"<prest><CNPJ>$shop</CNPJ></prest><toma><CNPJ>$buyer</CNPJ><xNome>Compradora de Teste SA</xNome></toma>" \
		'<serv><cServ><cTribNac>010101</cTribNac><xDescServ>Manutenção de sistemas</xDescServ></cServ></serv>' \
		"<valores><vServPrest><vServ>500.00</vServ></vServPrest></valores></infDPS>$(template $id)</DPS>"
}

# nfse NUMBER reads the request.
nfse() {
	id=NFS$(serviceKey "$1")
	printf %s "<NFSe $national><infNFSe Id=\"$id\"><nNFSe>$1</nNFSe><ambGer>2</ambGer><cStat>100</cStat><dhProc>$at</dhProc>" \
		"$(emit $shop)<valores><vISSQN>10.00</vISSQN><vLiq>500.00</vLiq></valores>$(cat)</infNFSe>$(nationalTemplate "$id")</NFSe>"
}

# nfseEvent TYPE
nfseEvent() {
	inner=$(printf %s "<pedRegEvento $national><infPedReg Id=\"PRE$service$1\"><tpAmb>1</tpAmb><dhEvento>$at</dhEvento>" \
		"<CNPJAutor>$shop</CNPJAutor><chNFSe>$service</chNFSe><e$1><xDesc>Evento de teste</xDesc><xMotivo>Erro na emissão</xMotivo></e$1>" \
		"</infPedReg>$(template "PRE$service$1")</pedRegEvento>" | request)
	printf %s "<evento $national><infEvento Id=\"EVT$service${1}001\"><nSeqEvento>1</nSeqEvento><dhProc>$at</dhProc>$inner" \
		"</infEvento>$(nationalTemplate "EVT$service${1}001")</evento>"
}

dps | request | nfse 10 | sign nfse treasury
dps | sed 's|<Signature.*</Signature>||' | nfse 10 | sign nfse-unsigned-request treasury
dps | request | sed 's|500.00|900.00|' | nfse 10 | sign nfse-altered-request treasury
dps "<subst><chSubstda>$service</chSubstda></subst>" | request | nfse 11 | sign nfse-replacement treasury
dps | request | nfse 10 | sed 's|<nNFSe>10|<nNFSe>11|' | sign nfse-other-number treasury
dps | request | nfse 10 | sed "s|$service|${service%?}$(((${service#"${service%?}"} + 1) % 10))|g" | sign nfse-bad-digit treasury
dps | request | nfse 10 | sed 's|<cStat>100|<cStat>999|' | sign nfse-not-issued treasury
dps | request | nfse 10 | sign nfse-by-provider shop
dps | request | nfse 10 | sign nfse-by-company outsider
nfseEvent 101101 | sign nfse-cancellation treasury
nfseEvent 202201 | sign nfse-confirmation treasury
printf %s '<lote xmlns:same="urn:outer" xmlns:used="urn:used" xml:lang="pt">' \
	"$(echo '<used:x same:a=""><!-- unsigned --></used:x>' | cat - awkward | nfse 10 |
		sed "s|</valores>|&$(dps | sed 's|<Signature.*</Signature>||')|; s|<SignedInfo>|&<!-- signed -->|")</lote>" | sign nfse-awkward treasury
