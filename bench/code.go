//go:build linux

package main

import (
	"os"
	"path/filepath"
	"strconv"
	"time"
)

// code should take under twice as long as a verification, and the card of a rejection no longer than any other.
func (b bench) code() {
	verify := baseline{"one `webhook verify`", 0.5, 301, b.verification("authorized.json", payload(0))}
	race("One `code`", []string{b.tool, "code", "1118"}, verify)
	race("`code` of a pasted message", []string{b.tool, "code", "Rejeição 778: NCM [nItem:2]"}, verify)
	race("`code --search`", []string{b.tool, "code", "--search", "NCM inexistente"}, verify)

	const rejected = `{"tipo":"NF-e","nfeId":"1","nfeStatus":"Negada","nfeMotivoStatus":"778 - NCM [nItem:2]"}`
	verify.target = 0.9
	race("`webhook verify` of a rejection", b.verification("rejected.json", []byte(rejected)), verify)
}

// verification saves a body, and returns the command that verifies it.
func (b bench) verification(name string, body []byte) []string {
	file := filepath.Join(b.folder, name)
	check(os.WriteFile(file, body, 0o600))
	timestamp := strconv.FormatInt(time.Now().Unix(), 10)
	return []string{b.tool, "webhook", "verify", "--timestamp", timestamp, "--signature", signatureOf(timestamp, body), file}
}
