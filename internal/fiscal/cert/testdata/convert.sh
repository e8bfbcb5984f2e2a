#!/bin/sh
# Makes the other files again, from modern.pfx. It needs OpenSSL 3, NSS's tools, and keytool with Bouncy Castle.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
password=example-password

openssl pkcs12 -in modern.pfx -passin "pass:$password" -noenc -out "$work/all.pem"
pack() { openssl pkcs12 -export -in "$work/all.pem" -name test -passout "pass:$password" "$@"; }
pack -out "$work/named.pfx"
pack -out no-mac.pfx -nomac
pack -out no-key.pfx -nokeys
openssl x509 -in "$work/all.pem" -outform DER -out public.cer

# These two write BER. Firefox exports with NSS.
certutil -N -d "sql:$work" --empty-password
pk12util -i "$work/named.pfx" -d "sql:$work" -W "$password"
pk12util -o nss.pfx -n test -d "sql:$work" -W "$password"

rm -f bouncy-castle.pfx
keytool -importkeystore -srckeystore "$work/named.pfx" -srcstorepass "$password" \
	-destkeystore bouncy-castle.pfx -deststorepass "$password" -deststoretype PKCS12-3DES-40RC2 -destprovidername BC \
	-providerclass org.bouncycastle.jce.provider.BouncyCastleProvider -providerpath /usr/share/java/bcprov.jar

# Two more holders: one whose CNPJ is only in its alternative name, and a person.
printf '%s\n' '[ca]' "database=$work/index" "new_certs_dir=$work" "serial=$work/serial" default_md=sha256 \
	copy_extensions=copy policy=names '[names]' commonName=supplied >"$work/config"
touch "$work/index"
other() {
	name=$1
	shift
	openssl req -new -key "$work/all.pem" -out "$work/request" "$@"
	openssl ca -batch -config "$work/config" -name ca -selfsign -rand_serial -notext -keyfile "$work/all.pem" \
		-in "$work/request" -out "$work/other.pem" -startdate 20250101000000Z -enddate 20750101000000Z
	openssl pkcs12 -export -inkey "$work/all.pem" -in "$work/other.pem" -passout "pass:$password" -out "$name"
}
other alternative-name.pfx -subj '/CN=OUTRA EMPRESA' -addext 'subjectAltName=otherName:2.16.76.1.3.3;OCT:11222334000126'
other person.pfx -subj '/CN=PESSOA DE TESTE:12345678909'
