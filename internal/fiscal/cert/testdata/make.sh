#!/bin/sh
# Makes the test certificates again, with OpenSSL 3. The company is made up.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

# Only "openssl ca" takes fixed dates, and it needs a configuration.
touch index
printf '%s\n' '[ca]' database=index new_certs_dir=. serial=serial default_md=sha256 policy=names '[names]' commonName=supplied >config
openssl req -new -newkey rsa:2048 -noenc -keyout key -out request -subj '/CN=EMPRESA DE TESTE LTDA:11222333000181'
openssl ca -batch -config config -name ca -selfsign -rand_serial -notext -keyfile key -in request -out cert \
	-startdate 20250101000000Z -enddate 20750101000000Z

pack() { openssl pkcs12 -export -inkey key -in cert -passout pass:example-password "$@"; }
pack -out "$here/modern.pfx"
pack -out "$here/legacy.pfx" -legacy
