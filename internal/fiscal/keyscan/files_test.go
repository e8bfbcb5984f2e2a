package keyscan

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// The workbooks in testdata were written by the programs that they are named for.
func TestEveryFormGivesTheSameResult(t *testing.T) {
	want := []string{"$A", "$B", "$BAD+check_digit", "+spreadsheet", "+length"}
	for name, rows := range map[string][]int{
		"list.txt":           {1, 2, 3, 4, 5},
		"list-windows.txt":   {3, 4, 5, 6, 7},
		"comma.csv":          {2, 4, 6, 8, 10},
		"semicolon-1252.csv": {5, 6, 8, 9, 10},
		"excel-utf16.txt":    {5, 6, 8, 9, 10},
		"no-header.tsv":      {1, 2, 3, 4, 5},
		"openpyxl.xlsx":      {5, 6, 8, 9, 10},
		"libreoffice.xlsx":   {5, 6, 8, 9, 10},
		"batch-1252.xml":     {4, 7, 10, 13, 16},
		"replies.xml":        {2, 3, 4, 5, 6},
		"folder":             {2, 1, 2, 3, 4},
		"folder.zip":         {2, 1, 2, 3, 4},
	} {
		t.Run(name, func(t *testing.T) {
			var events []string
			for i, row := range rows {
				events = append(events, strconv.Itoa(row)+":"+want[i])
			}
			path := filepath.Join("testdata", "forms", name)
			record(Scanner{}).path(t, path).want(t, strings.Join(events, " "))
			if content, err := os.ReadFile(path); err == nil {
				record(Scanner{}).stream(t, iotest.OneByteReader(bytes.NewReader(content))).want(t, strings.Join(events, " "))
			}
		})
	}
}

func TestKindsThatAreRefused(t *testing.T) {
	runCases(t, Scanner{}, []fileCase{
		{"empty", "", "keys.none_in_file"},
		{"blank", "\ufeff \r\n\r\n", "keys.none_in_file"},
		{"header alone", "pedido;chave\n", "keys.none_in_file"},
		{"PDF", "%PDF-1.7\n$A\n", "keys.binary"},
		{"UTF-16 with no mark", "3\x005\x002\x006\x00", "keys.binary"},
		{"xls", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00", "table.old_excel"},
		{"ods", zipped(t, "META-INF/manifest.xml", "<a/>", "content.xml", "<a/>"), "table.old_excel"},
		{"zip cut short", zipped(t, "a.txt", keyA)[:60], "walk.bad_archive"},
	})
}

// mixedFiles has 2 files with keys, 2 that cannot be read, and 6 to skip.
func mixedFiles() []string {
	return []string{
		"a.txt", keyA,
		"b.xml", "<NFe>",
		"c.csv", expand("x;y\n$A;$B\n"),
		"d/e.CSV", "chave\n" + keyBad,
		"danfe.pdf", "%PDF",
		"leiame.txt", "Notas de novembro\n",
		"clientes.csv", "nome;cnpj\nAna;1,12223E+13\n",
		"pom.xml", "<project/>",
		"._a.txt", "\x00\x05",
		"~$notas.xlsx", "\x00",
	}
}

func writeFolder(t *testing.T, files ...string) string {
	t.Helper()
	root := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		path := filepath.Join(root, file[0])
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(file[1]), 0o600)); err != nil {
			t.Skip(err) // not every file system takes every name
		}
	}
	return root
}

func TestEveryFileIsAccountedFor(t *testing.T) {
	folder := writeFolder(t, mixedFiles()...)
	for last, r := range map[string]*recorder{
		filepath.Join(folder, "d", "e.CSV"): record(Scanner{}).path(t, folder),
		"file/d/e.CSV":                      record(Scanner{}).text(t, zipped(t, mixedFiles()...)),
	} {
		r.want(t, "1:$A xml.truncated keys.two_columns 2:$BAD+check_digit")
		if got := r.Totals; got.Keys != 2 || got.Invalid != 1 || got.Files != 2 || got.Unreadable != 2 || got.Skipped != 6 {
			t.Errorf("totals %+v", got)
		}
		if got := r.entries[1].File; got != last {
			t.Errorf("the last key is in %s, want %s", got, last)
		}
	}
}

func TestMissingFile(t *testing.T) {
	record(Scanner{}).path(t, "testdata/missing.txt").want(t, "input.unreadable")
}

func TestLinkToFolder(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(writeFolder(t, "a.txt", keyA), link); err != nil {
		t.Skip(err)
	}
	record(Scanner{}).path(t, link).want(t, "1:$A")
}

func TestNamesFromWindows(t *testing.T) {
	files := []string{"mar\x87o/a.txt", keyA}
	if got := record(Scanner{}).text(t, zipped(t, files...)).entries[0].File; got != "file/março/a.txt" {
		t.Errorf("the member is named %q", got)
	}
	record(Scanner{}).path(t, writeFolder(t, files...)).want(t, "1:$A")
}

func TestDuplicatesAcrossFiles(t *testing.T) {
	r := record(Scanner{Duplicates: true}).text(t, zipped(t, "a.txt", expand("$B\n$A\nx\n"), "b.csv", expand("n;chave\n1;NFe$A\n2;x\n")))
	r.want(t, "1:$B 2:$A 3:+length 2:$A+duplicate 3:+length")
	if got := r.entries[3].First; got != (Place{File: "file/a.txt", Row: 2}) || r.Totals.Notes[Duplicate] != 1 {
		t.Errorf("first at %+v, with notes %v", got, r.Totals.Notes)
	}
}

func TestDetailChangesNoTotal(t *testing.T) {
	for _, content := range []string{"$A\n$BAD\n$A\n3,5E+43\n", "$A;1\n$BAD;2\n$A;3\n3,5E+43;4\n"} {
		for detail, want := range map[Detail]string{NoEntries: "", Failures: "2:$BAD+check_digit 3:$A+duplicate 4:+spreadsheet"} {
			r := record(Scanner{Duplicates: true})
			r.Detail = detail
			r.text(t, expand(content)).want(t, want)
			if got := maps.Collect(r.Totals.Problems.Each); r.Totals.Keys != 4 || !maps.Equal(got, map[string]int{"check_digit": 1, "spreadsheet": 1}) {
				t.Errorf("%d keys, with %v", r.Totals.Keys, got)
			}
		}
	}
}

func TestIsTyped(t *testing.T) {
	for arg, want := range map[string]bool{keyA: true, keyA[:chave.Size-9]: true, "NFe" + keyB: true, "nota.xml": false, keyA + "-procNFe.xml": false} {
		if IsTyped(arg) != want {
			t.Errorf("%s: want %v", arg, want)
		}
	}
}
