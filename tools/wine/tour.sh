#!/bin/sh
# Runs the README's commands with the Windows build under Wine, then what only Windows does differently.
# It is no part of "go test". On Debian it needs: apt-get install wine wine64 gcc-mingw-w64-x86-64
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
export WINEPREFIX="$work/prefix" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
# The server that this ends is the prefix's own, and takes its programs with it.
trap 'wineserver --kill --wait || true; rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

for variable in $(env | grep -o '^TFFISCAL_[A-Z_]*'); do
	unset "$variable"
done

prepare() {
	(cd "$root" && GOOS=windows GOARCH=amd64 CGO_ENABLED=0 go build -o "$work/tffiscal.exe" .)
	wineboot --init >/dev/null 2>&1
	cp "$work/tffiscal.exe" "$WINEPREFIX/drive_c/windows" # which is on the PATH
	library="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
	[ -e "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" "$root/tools/wine/prng.c" -ladvapi32

	# A space, an accent and brackets, as the folders of a back office have.
	folder="$WINEPREFIX/drive_c/Emissão [2026]"
	mkdir "$folder"
	cp -R "$root/examples" "$folder"
	cp -R "$root/internal/fiscal/cert/testdata" "$folder/certificates"
	cd "$folder"
}

passed=0

# exits CODE ARGS... runs the program, and demands that exit code.
exits() {
	want=$1
	shift
	printf '\n> tffiscal %s\n' "$*"
	got=0
	wine tffiscal.exe "$@" </dev/null >"$work/output" 2>&1 || got=$?
	cat "$work/output"
	[ "$got" = "$want" ] || fail "exit code $got, want $want"
	passed=$((passed + 1))
}

# prints TEXT demands that the last command printed it.
prints() { grep -qF -- "$1" "$work/output" || fail "the output lacks: $1"; }

fail() {
	echo "FAIL: $1" >&2
	exit 1
}

# serve PATTERN ARGS... starts a server on a free port, and waits until it prints the pattern.
serve() {
	pattern=$1
	shift
	log="$work/$1.log"
	printf '\n> tffiscal %s &\n' "$*"
	wine tffiscal.exe "$@" --addr 127.0.0.1:0 </dev/null >"$log" 2>&1 &
	for _ in $(seq 120); do
		if grep -q "$pattern" "$log"; then
			passed=$((passed + 1))
			return
		fi
		sleep 0.5
	done
	fail "it never started: $(cat "$log")"
}

# follow runs one of the README's lines, less the program's name.
follow() {
	case $1 in
	sandbox)
		serve EMPRESA_ID sandbox
		for setting in $(tr -d "\"'\r" <"$log" | grep -o 'TFFISCAL_[A-Z_]* *= *[^ ]*' | tr -d ' '); do
			export "${setting?}"
		done
		[ -n "${TFFISCAL_BASE_URL:-}" ] || fail "the sandbox printed no address"
		;;
	"webhook listen")
		serve 'http://' webhook listen
		listener=$(grep -o -m 1 'http://[0-9.:]*' "$log")
		;;
	*)
		code=$(printf '%s\n' "$1" | sed -n 's/.* # exits \([0-9]\)$/\1/p')
		words=$(printf '%s\n' "$1" | sed "s/ # .*//; s|http://127.0.0.1:8787|${listener:-}|")
		eval "exits ${code:-0} $words"
		;;
	esac
}

tour() {
	set -f # wildcards are the program's to expand
	sed -n '/^```sh/,/^```$/s/^tffiscal //p' "$root/README.md" >"$work/lines"
	while IFS= read -r line; do
		follow "$line"
	done <"$work/lines"
	[ "$passed" -ge 8 ] || fail "found only $passed commands in the README"
}

windows_only() {
	exits 1 chave check --file 'examples\*.CSV'
	prints 'examples\notas.csv:'
	exits 0 show 'C:\Emissão [2026]\exam*\body*.json' --field event
	exits 0 webhook verify --secret-file 'examples\secr*' --headers 'examples\h*.txt' --ignore-age 'examples\body.j?on'
	exits 2 show 'examples\*.none'
	prints 'no file matches'

	exits 1 chave check --file 'examples\notas.csv' --xlsx 'relatório.xlsx'
	exits 1 chave check --file 'examples\notas.csv' --xlsx 'relatório.xlsx' # over the first
	exits 1 chave check --file 'RELAT*.xlsx' --summary
	exits 2 chave check --file . --xlsx 'relatório.xlsx'
	prints 'relatório.xlsx'

	echo example-password >senha.txt
	exits 0 company certificate 'certificates\nss.pfx' --password-file senha.txt --check-only

	exits 0 config set lang pt
	exits 0 config path
	prints AppData
	exits 0 config get lang
	prints pt
}

prepare
tour
windows_only
printf '\nPASS: %s commands, with %s\n' "$passed" "$(wine --version)"
