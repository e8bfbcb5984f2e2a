//go:build linux

// Bench measures the tool against its baselines, side by side in one run, and
// prints the table in docs/dev/performance.md. It needs openssl, xmlsec1, xmllint, node, npm and GNU time.
// Run it from the repository's root, with the names of some works or of none:
//
//	go run ./bench [verify] [keys] [gaps] [listen] [listing] [month] [invoices] [code] [xml] [books] [sandbox] [prism] [memory]
package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
)

const secret = "example-secret"

// A bench is a scratch folder with a release build in it.
type bench struct{ folder, tool string }

func main() {
	log.SetFlags(0)
	b := bench{folder: must(os.MkdirTemp("", "tffiscal-bench"))}
	defer os.RemoveAll(b.folder)
	b.tool = filepath.Join(b.folder, "tffiscal")
	for name, value := range map[string]string{
		"CGO_ENABLED": "0", "TFFISCAL_APP_SECRET": secret, "TFFISCAL_CONFIG": filepath.Join(b.folder, "config.toml"),
	} {
		check(os.Setenv(name, value))
	}
	timed("go", "build", "-trimpath", "-ldflags=-s -w", "-o", b.tool, ".")

	fmt.Println("| Work | Against | tffiscal | Baseline | Ratio | Target | Met | Peak memory |\n|---|---|---|---|---|---|---|---|")
	for _, work := range []struct {
		name string
		run  func()
	}{
		{"verify", b.verify},
		{"keys", b.keys},
		{"gaps", b.gaps},
		{"listen", b.listen},
		{"listing", b.listing},
		{"month", b.month},
		{"invoices", b.invoices},
		{"code", b.code},
		{"xml", b.xml},
		{"books", b.books},
		{"sandbox", b.sandboxTargets},
		{"prism", b.prism},
		{"memory", b.memory}, // last, since it prints a table of its own
	} {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], work.name) {
			work.run()
		}
	}
}

// A result is one row. Its ratio is our speed over the baseline's, so more is better.
type result struct {
	work, against string
	ours, theirs  string
	ratio, target float64
	peakKB        int
}

func (r result) print() {
	met := "yes"
	if r.ratio < r.target {
		met = "**no**"
	}
	fmt.Printf("| %s | %s | %s | %s | %.2f | %g | %s | %d MB |\n", r.work, r.against, r.ours, r.theirs, r.ratio, r.target, met, r.peakKB/1000)
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

// check ends the run: a measurement of something that failed would mean nothing.
func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
