//go:build linux

package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A strain is a huge input that is within the limits, and what it may cost.
type strain struct {
	work      string
	args      []string
	exit      int
	says      string // in its output, as text and as JSON, so that a failure of another kind is not measured
	megabytes int
}

// longestStrain is the time that any of them may take.
const longestStrain = 10 * time.Second

// memory prints a table of its own, since its targets are not ratios.
func (b bench) memory() {
	api := gzipServer(`{"id":"a","status":"Autorizada","data":` + flatArray(30<<20) + "}")
	defer api.Close()
	fmt.Println("\n| Input | Text | `--json` | At most | Met |\n|---|---|---|---|---|")
	for _, s := range b.strains(api.URL) {
		text := s.measure(b.tool)
		json := s.measure(b.tool, "--json")
		met := "yes"
		if max(text.kilobytes, json.kilobytes) > s.megabytes*1000 || max(text.elapsed, json.elapsed) > longestStrain {
			met = "**no**"
		}
		fmt.Printf("| %s | %s | %s | %s | %s |\n", s.work, text, json, cost{s.megabytes * 1000, longestStrain}, met)
	}
}

func (b bench) strains(api string) []strain {
	save := func(name string, parts ...string) string {
		path := filepath.Join(b.folder, name)
		check(os.WriteFile(path, []byte(strings.Join(parts, "")), 0o600))
		return path
	}
	flat := save("flat.json", flatArray(8<<20))
	nested := save("nested.json", strings.Repeat(`{"a":`, 97), flatArray(8<<20), strings.Repeat("}", 97))
	raw := save("headers.http", "POST / HTTP/1.1\r\n", manyHeaders(6_000_000), "\r\n{}")
	har := save("empty.har", `{"log":{"entries":[`, strings.Repeat("{},", 20_000_000-1), "{}]}}")

	failing := func(file string) []string {
		return []string{"webhook", "verify", "--timestamp", "1", "--signature", strings.Repeat("0", 64), file}
	}
	status := []string{"nfe", "status", "a", "--empresa", "1", "--base-url", api}
	const captures = "--capture"
	return []strain{
		{"`show` of 8 MiB of `[1,1,1,…]`", []string{"show", flat}, 0, "1", 250},
		{"A failing `webhook verify` of it", failing(flat), 1, "invalid", 250},
		{"`show` of it inside 97 objects", []string{"show", nested}, 0, "1", 250},
		{"A failing `webhook verify` of that", failing(nested), 1, "invalid", 250},
		{"`nfe status` with a gzipped reply of 30 MiB", status, 0, "Autorizada", 400},
		{"Raw HTTP with 6 million headers", []string{"webhook", "verify", captures, raw}, 2, "limit of 1 MiB", 300},
		{"A HAR of 20 million empty entries", []string{"webhook", "verify", captures, har}, 2, "million entries", 300},
	}
}

func flatArray(size int) string { return "[" + strings.Repeat("1,", size/2-1) + "1]" }

func manyHeaders(count int) string {
	var lines strings.Builder
	for i := range count {
		lines.WriteString("H" + strconv.Itoa(i) + ": v\r\n")
	}
	return lines.String()
}

func gzipServer(reply string) *httptest.Server {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	must(packer.Write([]byte(reply)))
	check(packer.Close())
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		must(w.Write(packed.Bytes()))
	}))
}

// A cost is one run's peak memory and its time.
type cost struct {
	kilobytes int
	elapsed   time.Duration
}

func (c cost) String() string {
	return fmt.Sprintf("%d MB, %.1f s", c.kilobytes/1000, c.elapsed.Seconds())
}

// measure asks GNU time, which writes its figure on the last line.
func (s strain) measure(tool string, flags ...string) cost {
	command := exec.Command("time", slices.Concat([]string{"-f", "%M", tool, "--lang", "en"}, s.args, flags)...)
	start := time.Now()
	output, err := command.CombinedOutput()
	elapsed := time.Since(start)
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		check(err)
	}
	said, figure := lastLine(output)
	if command.ProcessState.ExitCode() != s.exit || !bytes.Contains(said, []byte(s.says)) {
		check(fmt.Errorf("%s: %s: %.300s", s.work, command.ProcessState, said))
	}
	return cost{must(strconv.Atoi(string(figure))), elapsed}
}

func lastLine(text []byte) (before, line []byte) {
	text = bytes.TrimSpace(text)
	start := bytes.LastIndexByte(text, '\n') + 1
	return text[:start], text[start:]
}
