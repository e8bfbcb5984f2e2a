#!/bin/sh
# Makes a shop's month again, for xml report, with OpenSSL 3 and xmlsec1. Every
# company in it is made up, and the private keys are thrown away.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
rm -rf "$here/month"
mkdir "$here/month"

shop=11222333000181 buyer=11444777000161 supplier=45997418000153 carrier=11222334000126 city=11222335000170

# Only "openssl ca" takes fixed dates, and it needs a configuration.
touch index
printf '%s\n' '[ca]' database=index new_certs_dir=. serial=serial unique_subject=no policy=names '[names]' commonName=supplied >config
for cnpj in $shop $supplier $carrier $city; do
	openssl req -new -newkey rsa:2048 -noenc -keyout "$cnpj.key" -out request -subj "/CN=EMPRESA DE TESTE:$cnpj" 2>/dev/null
	openssl ca -batch -config config -name ca -selfsign -keyfile "$cnpj.key" -rand_serial -notext -in request -out "$cnpj.crt" \
		-startdate 20240101000000Z -enddate 20270101000000Z -md sha256 2>/dev/null
done

checked() {
	echo "$1" | awk '{ for (i = length; i > 0; i--) sum += substr($0, i, 1) * (2 + (length - i) % 8); print $0 (sum % 11 < 2 ? 0 : 11 - sum % 11) }'
}
# key CNPJ MODEL NUMBER
key() { checked "$(printf '352503%s%s001%09d148291304' "$1" "$2" "$3")"; }

# fields NAME=VALUE... and group NAME CONTENT write elements.
fields() { for pair; do printf '<%s>%s</%s>' "${pair%%=*}" "${pair#*=}" "${pair%%=*}"; done; }
group() { printf '<%s>%s</%s>' "$1" "$2" "${1%% *}"; }
party() {
	case $2 in
	"$shop") name='Loja São João' ;; "$buyer") name='Padaria Estrela' ;; "$supplier") name='Moinho de Teste' ;; *) name='Fretes de Teste' ;;
	esac
	group "$1" "$(fields "CNPJ=$2" "xNome=$name")"
}

dsig=http://www.w3.org/2000/09/xmldsig#
c14n=http://www.w3.org/TR/2001/REC-xml-c14n-20010315
# sign FILE SIGNER ID ELEMENT CONTENT BEFORE AFTER, in which DIGEST stands for the signature's.
sign() {
	printf %s '<?xml version="1.0" encoding="UTF-8"?>' "$6" "$(group "$4 Id=\"$3\"" "$5")" \
		"<Signature xmlns=\"$dsig\"><SignedInfo><CanonicalizationMethod Algorithm=\"$c14n\"/>" \
		"<SignatureMethod Algorithm=\"${dsig}rsa-sha1\"/><Reference URI=\"#$3\"><Transforms>" \
		"<Transform Algorithm=\"${dsig}enveloped-signature\"/><Transform Algorithm=\"$c14n\"/></Transforms>" \
		"<DigestMethod Algorithm=\"${dsig}sha1\"/><DigestValue/></Reference></SignedInfo><SignatureValue/>" \
		'<KeyInfo><X509Data><X509Certificate/></X509Data></KeyInfo></Signature>' "$7" >unsigned
	xmlsec1 --sign --privkey-pem "$2.key,$2.crt" --id-attr:Id "$4" unsigned | tr -d '\n' >signed
	sed "s|DIGEST|$(sed 's|.*<DigestValue>\([^<]*\)<.*|\1|' signed)|" signed >"$here/month/$1.xml"
}

# document FILE TAG ELEMENT ISSUER MODEL NUMBER IDE CONTENT reads $at, $environment and $cStat.
at=2025-03-10T09:30:00-03:00 environment=1 cStat=100
document() {
	chave=$(key "$4" "$5" "$6") lower=$(echo "$2" | tr NFCT nfct)
	ide=$(fields "mod=$5" serie=1 "n${2%e}=$6" "dhEmi=$at" "tpAmb=$environment")
	protocol=$(fields "tpAmb=$environment" "ch$2=$chave" "dhRecbto=$at" "nProt=13525000000000$6" digVal=DIGEST "cStat=$cStat")
	[ -n "$cStat" ] && protocol=$(group "prot$2" "$(group infProt "$protocol")") || protocol=
	sign "$1" "$4" "$2$chave" "$3" "$(group ide "$ide$7")$(party emit "$4")$8" \
		"<${lower}Proc xmlns=\"http://www.portalfiscal.inf.br/$lower\"><$2>" "</$2>$protocol</${lower}Proc>"
}
# invoice FILE ISSUER NUMBER TPNF RECIPIENT CONTENT
invoice() { document "$1" NFe infNFe "$2" 55 "$3" "$(fields "tpNF=$4")" "$(party dest "$5")$6"; }
# item NUMBER CFOP AMOUNT MORE-OF-PROD TAXES
item() {
	product=$(fields "cProd=P$1" 'xProd=Café torrado' NCM=09012100 "CFOP=$2" uCom=KG qCom=1.0000 "vUnCom=$3" "vProd=$3")
	group "det nItem=\"$1\"" "$(group prod "$product${4:-}")$(group imposto "${5:-}")"
}
plain() { echo "$(item 1 "$1" "$2")$(group total "$(group ICMSTot "$(fields "vProd=$2" "vNF=${3:-$2}")")")"; }
due() { group dup "$(fields "nDup=$1" "dVenc=$2" "vDup=$3")"; }

icms=$(group ICMS "$(group ICMS00 "$(fields CST=00 vBC=1000.00 vICMS=180.00)")")
ipi=$(group IPI "$(fields cEnq=999)$(group IPITrib "$(fields CST=50 vBC=1000.00 vIPI=50.00)")")
reform=$(group IBSCBS "$(fields CST=000)$(group gIBSCBS "$(fields vBC=1000.00 vIBS=1.00)$(group gCBS "$(fields vCBS=9.00)")")")
st=$(group ICMS "$(group ICMS10 "$(fields CST=10 vBC=150.00 vICMS=27.00 vBCST=210.00 vICMSST=10.80)")")
totals=$(group ICMSTot "$(fields vICMS=207.00 vST=10.80 vProd=1150.00 vFrete=37.06 vDesc=10.00 vIPI=50.00 vNF=1237.86)")
totals=$totals$(group IBSCBSTot "$(group gIBS "$(fields vIBS=1.00)")$(group gCBS "$(fields vCBS=9.00)")")$(fields vNFTot=1247.86)
invoice sale $shop 1 1 $buyer "$(item 1 5102 1000.00 "$(fields vFrete=37.06 vDesc=10.00)" "$icms$ipi$reform")$(item 2 5403 150.00 '' "$st")$(
	group total "$totals")$(group cobr "$(due 001 2025-04-10 600.00)$(due 002 2025-05-10 637.86)")"
invoice cancelled $shop 2 1 $buyer "$(plain 5102 200.00)$(group cobr "$(due 001 2025-04-10 200.00)")"
invoice return $shop 3 0 $buyer "$(plain 1202 30)"
invoice purchase $supplier 4 1 $shop "$(plain 5101 400.00)$(group cobr "$(due 001 2025-04-20 400.00)")"
(cStat=778 && invoice attempt $shop 1 1 $buyer "$(plain 5102 1.00)")
(cStat= && invoice draft $shop 5 1 $buyer "$(plain 5102 5.00)")
(environment=2 && invoice test $shop 6 1 $buyer "$(plain 5102 6.00)")
(environment=2 cStat= && invoice test-draft $shop 7 1 $buyer "$(plain 5102 7.00)")
(at=2025-03-31T23:30:00-03:00 && document till NFe infNFe $shop 65 8 "$(fields tpNF=1)" "$(plain 5102 20.00 20.01)")

# freight FILE NUMBER TAKER, who is the sender if 0 and the recipient if 3.
freight() {
	document "$1" CTe infCte $carrier 57 "$2" "$(fields CFOP=5353)$(group toma3 "$(fields "toma=$3")")" \
		"$(party rem $supplier)$(party dest $shop)$(group vPrest "$(fields vTPrest=90.00)")$(
			group imp "$(group ICMS "$(group ICMS00 "$(fields vICMS=10.80)")")")"
}
freight freight 1 3
freight freight-of-supplier 2 0

chave=$(key $shop 55 2)
event=$(fields tpAmb=1 "CNPJ=$shop" "chNFe=$chave" dhEvento=2025-04-01T09:00:00-03:00 tpEvento=110111 nSeqEvento=1)
sign event $shop "ID110111${chave}01" infEvento "$event" '<procEventoNFe xmlns="http://www.portalfiscal.inf.br/nfe"><evento>' \
	"</evento>$(group retEvento "$(group infEvento "$(fields tpAmb=1 cStat=135 "chNFe=$chave" tpEvento=110111 nSeqEvento=1)")")</procEventoNFe>"

prices=$(group vServPrest "$(fields vServ=500.00)")$(group vDescCondIncond "$(fields vDescIncond=20.00)")
request=$(fields tpAmb=1 "dhEmi=$at" serie=1)$(group prest "$(fields "CNPJ=$shop")")$(party toma $buyer)
request=$request$(group serv "$(group cServ "$(fields cTribNac=140101 'xDescServ=Conserto de moedor')")")$(group valores "$prices")
sign service $city "NFS$(checked "355030822${shop}00000000000092503482913040")" infNFSe \
	"$(fields nNFSe=9 cStat=100 "dhProc=$at")$(party emit $shop)$(group valores "$(fields vBC=480.00 vISSQN=24.00 vLiq=456.00)")$(
		group DPS "$(group infDPS "$request")")" '<NFSe xmlns="http://www.sped.fazenda.gov.br/nfse">' '</NFSe>'
