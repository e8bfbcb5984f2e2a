//go:build linux

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// month issues and downloads a month's documents against the sandbox, which runs on the same machine.
func (b bench) month() {
	const count, times = 1000, 10
	issue, download := b.monthOf(count)
	withinTime("Issuing 1,000 documents", issue, 5*time.Second)
	withinTime("Downloading them, PDF and XML", download, 3*time.Second)

	manyIssued, manyDownloaded := b.monthOf(times * count)
	withinTime("Issuing 10,000", manyIssued, 12*issue.took)
	withinTime("Downloading them", manyDownloaded, 12*download.took)
	b.paced()
}

func (b bench) monthOf(count int) (issue, download run) {
	stop := b.sandbox("--speed", "100", "--quiet")
	defer stop()
	documents, ids := b.writeMonth(count)
	folder := filepath.Join(b.folder, fmt.Sprint("month", count))
	issue = measured(b.tool, "nfe", "issue", "--rate", "0", "--json", documents)
	download = measured(b.tool, "nfe", "download", "--rate", "0", "--json", "--dir", folder, "--file", ids)
	if saved := len(must(os.ReadDir(folder))); saved != 2*count {
		log.Panicf("%d files were saved for %d documents", saved, count)
	}
	return issue, download
}

// paced counts the calls that reach the sandbox while a batch runs at the default rate.
func (b bench) paced() {
	const count, rate = 30, 5.0
	stop := b.sandbox()
	documents, _ := b.writeMonth(count)
	issue := measured(b.tool, "nfe", "issue", "--json", documents)
	used := float64(stop()) / issue.took.Seconds()
	result{
		work: "Issuing at the default rate", against: "that rate", ours: fmt.Sprintf("%.2f/s", used), theirs: fmt.Sprintf("%g/s", rate),
		ratio: used / rate, target: 0.9, peakKB: issue.peakKB,
	}.print()
}

func (b bench) writeMonth(count int) (documents, ids string) {
	sample, _, _ := strings.Cut(string(must(os.ReadFile("examples/month.jsonl"))), "\n")
	var lines, list bytes.Buffer
	for n := range count {
		id := fmt.Sprint("order-", n)
		fmt.Fprintln(&lines, strings.Replace(sample, "pedido-101", id, 1))
		fmt.Fprintln(&list, id)
	}
	documents = filepath.Join(b.folder, "month.jsonl")
	ids = filepath.Join(b.folder, "ids.txt")
	check(os.WriteFile(documents, lines.Bytes(), 0o600))
	check(os.WriteFile(ids, list.Bytes(), 0o600))
	return documents, ids
}

// sandbox starts one and points later commands at it. Stopping it returns how many calls it logged.
func (b bench) sandbox(flags ...string) (stop func() (calls int)) {
	server := exec.Command(b.tool, append([]string{"sandbox", "--addr", "127.0.0.1:0"}, flags...)...)
	var logged bytes.Buffer
	server.Stderr = &logged
	exports := bufio.NewReader(must(server.StdoutPipe()))
	check(server.Start())
	for range 3 {
		line := strings.TrimSpace(must(exports.ReadString('\n')))
		name, value, _ := strings.Cut(strings.TrimPrefix(line, "export "), "=")
		check(os.Setenv(name, value))
	}
	return func() int {
		check(server.Process.Signal(syscall.SIGTERM))
		check(server.Wait())
		return strings.Count(logged.String(), "/openapi/")
	}
}
