package keyscan

import (
	"strings"
	"testing"
)

const grouped = "3526 1111 2223 3300 0181 5500 1000 0012 3414 8291 3047"

func TestFreeText(t *testing.T) {
	runCases(t, Scanner{FreeText: true}, []fileCase{
		{"a log", "10:00:01 ok chave=$A n=42\n10:00:02 {\"k\":\"NFe$BAD\"} $B.\n", "1:$A 2:$BAD+check_digit 2:$B"},
		{"between numbers", "Nº 2026 " + grouped + " 1234 5678\n", "1:$A"},
		{"wrapped", "x\n" + grouped[:29] + "\r\n   " + grouped[30:] + "\n$C\n", "2:$A 4:$C"},
		{"punctuated", "35-2611-11.222.333/0001-81-55-001-000.001.234-148.291.304-7", "1:$A"},
		{"with letters, in groups", "3526 1112 ABC3 4501 DE35 5500 1000 0012 3414 8291 3048", "1:$B"},
		{"among digits", `ID110111$A01 0001$C$A \u0022$C`, "1:$A 1:$C 1:$A 1:$C"},
		{"escaped", "?p%3D$A%7C2 a%20$BAD 100%$C", "1:$A 1:$BAD+check_digit 1:$C"},
		{"a digit short", "a " + keyA[1:] + " b " + keyA[:43] + " c " + grouped[:52] + ".", "1:+length 1:+length 1:+length"},
		{"a digit too many", "$A0", "1:+length"},
		{"a typo in the issuer", strings.Replace(grouped, "2223", "2224", 1), "1:35261111222433000181550010000012341482913047+check_digit+issuer"},
		{"a bank slip", "23793.38128 60007.827136 95000.063305 9 84660000012345\n" + strings.Repeat("1234 ", 30), "keys.none_in_file"},
		{"a workbook", book(t, "", textRow("ref. $A e $B")), "1:$A 1:$B"},
		{"an archive", zipped(t, "app.log", "x "+keyA, "logo.png", "\x00"), "1:$A"},
	})
}

func TestFreeTextAcrossBlocks(t *testing.T) {
	// One line of 2 MB, in which a block ends at many places in and between the keys.
	const pairs = 20_000
	line := strings.Repeat(expand("x%20$A, ")+grouped+"; ", pairs)
	r := record(Scanner{FreeText: true}).text(t, "\n\n"+line+"\n"+keyC)
	if r.Totals.Keys != 2*pairs+1 || r.Totals.Invalid != 0 || r.events[2*pairs] != "4:$C" {
		t.Errorf("got %+v, with %v", r.Totals, r.failures)
	}

	r = record(Scanner{FreeText: true}).text(t, strings.Repeat(keyA+"01", pairs))
	if r.Totals.Keys != pairs || r.Totals.Invalid != 0 {
		t.Errorf("in records of fixed width, got %+v", r.Totals)
	}
}
