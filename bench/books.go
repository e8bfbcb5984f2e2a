//go:build linux

package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// books races xmllint, which only parses the invoices: 2.3 times its time is a ratio of 0.435.
// Then it takes ten times as many, and writes their workbook.
func (b bench) books() {
	const count, times, mostKB = 20_000, 10, 400_000
	all := filepath.Join(b.folder, "books")
	first := filepath.Join(all, "0")
	b.signInvoices(filepath.Join(b.folder, "books-key"), 1)
	for i := range times {
		b.signMonth(filepath.Join(all, strconv.Itoa(i)), 1+i*count, count)
	}
	b.checkTotal(first, count)
	b.checkTotal(all, times*count)

	parse := []string{"sh", "-c", `cd "$1" && exec xmllint --noout */*.xml`, "sh", first}
	race("The books of 20,000 invoices", b.report(first), baseline{"`xmllint --noout`", 0.435, 3, parse})

	workbook := []string{"--xlsx", filepath.Join(b.folder, "books.xlsx")}
	few, many := repeated(3, b.report(first, workbook...)...), measured(b.report(all, workbook...)...)
	result{
		work: "The workbook of 200,000 invoices", against: "ten times our 20,000",
		ours: milliseconds(many.took), theirs: milliseconds(times * few.took),
		ratio: float64(times*few.took) / float64(many.took), target: 0.9, peakKB: many.peakKB,
	}.print()
	result{
		work: "Its memory", against: "its limit", ours: fmt.Sprintf("%d MB", many.peakKB/1000), theirs: fmt.Sprintf("%d MB", mostKB/1000),
		ratio: float64(mostKB) / float64(many.peakKB), target: 1, peakKB: many.peakKB,
	}.print()
}

// report drops the notes on standard error, as every result is dropped.
func (b bench) report(folder string, flags ...string) []string {
	return slices.Concat([]string{"sh", "-c", `exec "$@" 2>/dev/null`, "sh", b.tool, "xml", "report", folder}, flags)
}

// checkTotal makes sure that every invoice is added up, since a duplicate or a failure could cost less. Each is of R$ 1,000.
func (b bench) checkTotal(folder string, count int) {
	var notes strings.Builder
	report := exec.Command(b.tool, "xml", "report", folder, "--rows", "cfop", "--field", "total")
	report.Stderr = &notes
	got, err := report.Output()
	if want := fmt.Sprintf("%d000.00\n", count); err != nil || string(got) != want {
		log.Panicf("%s adds up to %q, and not to %q: %v\n%s", folder, got, want, err, &notes)
	}
}

// signMonth fills a folder with invoices from a number on, a subfolder for each run of xmlsec1.
func (b bench) signMonth(folder string, first, count int) {
	const batch = 1000
	var signers errgroup.Group
	signers.SetLimit(runtime.NumCPU())
	for i := range count / batch {
		signers.Go(func() error {
			b.signFrom(filepath.Join(folder, strconv.Itoa(i)), first+i*batch, batch)
			return nil
		})
	}
	check(signers.Wait())
}

// signFrom has xmlsec1 sign invoices from a number on, with the run's key.
func (b bench) signFrom(folder string, first, count int) (files []string) {
	check(os.MkdirAll(folder, 0o700))
	for i := range count {
		files = append(files, filepath.Join(folder, fmt.Sprintf("%04d.xml", i)))
		check(os.WriteFile(files[i], []byte(invoiceTemplate(first+i, time.Now().Add(time.Minute))), 0o600))
	}
	pair := filepath.Join(b.folder, "xml.key") + "," + filepath.Join(b.folder, "xml.crt")
	sign := []string{"--sign", "--privkey-pem", pair, "--id-attr:Id", "infNFe"}
	output := must(exec.Command("xmlsec1", append(sign, files...)...).Output())
	signed := strings.SplitAfter(string(output), "</nfeProc>\n")
	for i, file := range files {
		_, digest, _ := strings.Cut(signed[i], "<DigestValue>")
		digest, _, _ = strings.Cut(digest, "<")
		check(os.WriteFile(file, []byte(strings.Replace(signed[i], "DIGEST", digest, 1)), 0o600))
	}
	return files
}
