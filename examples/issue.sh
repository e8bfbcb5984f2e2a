#!/bin/sh
# Issues a document, waits for SEFAZ's result, and saves its PDF and XML.
#
#   issue.sh nfe|cte|dce FILE FOLDER
#
# It exits with tffiscal's own code. Running it again with the same file is
# safe, because the document's id keeps it from being issued twice.
set -eu
type=$1 file=$2 folder=$3

id=$(tffiscal "$type" issue "$file" --field id) || {
	code=$?
	case $code in
	1) tffiscal "$type" status -- "$id" >&2 || true ;; # to show the reason
	6 | 8) echo "The result is not known yet. Run this again." >&2 ;;
	esac
	exit "$code"
}
tffiscal "$type" download --dir "$folder" -- "$id"
