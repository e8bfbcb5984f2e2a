package keyscan

import (
	"strings"
	"testing"
)

func TestList(t *testing.T) {
	runCases(t, Scanner{}, []fileCase{
		{"blank lines", "\n$A\n \n\n$B", "2:$A 5:$B"},
		{"title and header", "Chaves de 01/11/2026 a 30/11/2026\n\nchaveAcesso\n$A\n", "4:$A"},
		{"title that is a name too", "Notas fiscais\nChave de acesso\n$A\n", "3:$A"},
		{"header in Chinese", "访问密钥\n$A\n", "2:$A"},
		{"lone carriage returns", "chave\r$A\r$B\r", "2:$A 3:$B"},
		{"files joined with their marks", "\ufeff$A\r\n\ufeff$B\r\n", "1:$A 2:$B"},
		{"one column of CSV", "\"chave\"\n\"$A\"\n\"=\"\"$B\"\"\"\n", "2:$A 3:$B"},
		{"decimal commas", "3,52611E+43\n3,52611E+43\n", "1:+spreadsheet 2:+spreadsheet"},
		{"QR codes", "https://sefaz.example/?p=$A|2|1\n$B|20261101|49.80\n", "1:$A 2:$B"},
		{"two keys on a line", "$A\n$B $C\n", "1:$A 2:+length"},
		{"no key at all", "hello\n", "1:+length"},
	})
}

func benchmarkScan(b *testing.B, keys int, content string) {
	b.SetBytes(int64(len(content)))
	b.ReportAllocs()
	for b.Loop() {
		s := Scanner{Year: 2026}
		if err := s.readStream(b.Context(), "file", strings.NewReader(content)); err != nil || s.Totals.Keys != keys || s.Totals.Invalid != 0 {
			b.Fatal(err, s.Totals)
		}
	}
}

func BenchmarkList(b *testing.B) {
	const keys = 1_000_000
	benchmarkScan(b, keys, strings.Repeat(keyA+"\n", keys))
}

func TestListDoesNotAllocatePerKey(t *testing.T) {
	const keys = 20_000
	content := strings.Repeat(expand("$A\n$BAD\r\n"), keys/2)
	allocations := testing.AllocsPerRun(1, func() {
		s := Scanner{Year: 2026}
		if err := s.readStream(t.Context(), "file", strings.NewReader(content)); err != nil || s.Totals.Keys != keys {
			t.Error(err, s.Totals)
		}
	})
	if allocations > keys/100 {
		t.Errorf("%v allocations for %d keys", allocations, keys)
	}
}
