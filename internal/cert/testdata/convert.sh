#!/bin/sh
# Makes the other forms of modern.pfx again. It needs OpenSSL 3, NSS's tools, and keytool with Bouncy Castle.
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
