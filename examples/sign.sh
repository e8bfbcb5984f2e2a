#!/bin/sh
# Signs nfe.xml again, under a new authority that it writes to ca.pem. It needs
# OpenSSL 3 and xmlsec1, and throws the private keys away.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

# Only "openssl ca" takes fixed dates, and it needs a configuration.
touch index
printf '%s\n' '[ca]' database=index new_certs_dir=. serial=serial policy=names '[names]' commonName=supplied >config

# certify NAME COMMON-NAME EXTENSION ISSUER-OPTION
certify() {
	openssl req -new -newkey rsa:2048 -noenc -keyout "$1.key" -out request -subj "/CN=$2" 2>/dev/null
	echo "$3" >extension
	openssl ca -batch -config config -name ca "$4" -keyfile ca.key -rand_serial -notext -in request -out "$1.pem" \
		-extfile extension -startdate 20250101000000Z -enddate 20750101000000Z -md sha256 2>/dev/null
}
certify ca 'AC DE EXEMPLO' basicConstraints=critical,CA:true -selfsign
certify shop 'LOJA DE EXEMPLO LTDA:11222333000181' 'subjectAltName=otherName:2.16.76.1.3.3;OCTETSTRING:11222333000181' -cert=ca.pem

tr -d '\n' <"$here/nfe.xml" | sed 's|<X509Certificate>[^<]*|<X509Certificate>|' >template.xml
xmlsec1 --sign --privkey-pem shop.key,shop.pem --id-attr:Id infNFe --output signed.xml template.xml
digest=$(sed -n 's/.*<DigestValue>\([^<]*\).*/\1/p' signed.xml)
sed "s|<digVal>[^<]*|<digVal>$digest|" signed.xml >"$here/nfe.xml"
cp ca.pem "$here"
