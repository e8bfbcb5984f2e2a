//go:build linux

package main

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A baseline is another program that does the same work.
type baseline struct {
	name    string
	target  float64
	rounds  int
	command []string
}

func (b bench) verify() {
	body, timestamp := payload(0), strconv.FormatInt(time.Now().Unix(), 10)
	file, signature := filepath.Join(b.folder, "body.json"), signatureOf(timestamp, body)
	check(os.WriteFile(file, body, 0o600))
	race("One `webhook verify`", []string{b.tool, "webhook", "verify", "--timestamp", timestamp, "--signature", signature, file},
		baseline{"`openssl dgst`", 1, 501, []string{"openssl", "dgst", "-sha256", "-hmac", secret, file}},
		baseline{"a Node script", 15, 101, []string{"node", "bench/verify.js", timestamp, signature, file}})
}

func (b bench) keys() {
	file := filepath.Join(b.folder, "keys.txt")
	writeKeys(file, 5_000_000)
	timed("npm", "install", "--prefix", "bench", "--no-package-lock", "--ignore-scripts")
	race("5 million keys", []string{b.tool, "chave", "check", "--summary", "--file", file},
		baseline{"`wc -l`", 0.4, 21, []string{"wc", "-l", file}},
		baseline{"brazilian-utils", 40, 3, []string{"node", "bench/keys.js", file}})
}

// writeKeys varies every field, so that the processor cannot learn one key's path through the rules.
func writeKeys(name string, count int) {
	file := must(os.Create(name))
	out, random := bufio.NewWriter(file), rand.New(rand.NewPCG(1, 2))
	pick := func(values string) string {
		choices := strings.Fields(values)
		return choices[random.IntN(len(choices))]
	}
	for range count {
		key := must(chave.Make(chave.Fields{
			UF: pick("SP RJ MG PR RS SC BA GO"), Year: 2020 + random.IntN(6), Month: 1 + random.IntN(12),
			CNPJ: pick("11222333000181 11444777000161"), Model: pick("55 55 65 57"), Series: pick("1 2 10"), Emission: "1",
			Number: strconv.Itoa(1 + random.IntN(999_999)), Code: strconv.Itoa(10_000_000 + 100*random.IntN(800_000) + 72),
		}))
		must(out.WriteString(key.String() + "\n"))
	}
	check(errors.Join(out.Flush(), file.Sync(), file.Close()))
}

// race runs ours and each baseline in turns, so that both meet the same machine, and compares medians.
func race(work string, ours []string, baselines ...baseline) {
	peak := peakMemory(ours)
	for _, other := range baselines {
		var our, their []time.Duration
		for range other.rounds {
			our, their = append(our, timed(ours...)), append(their, timed(other.command...))
		}
		a, b := median(our), median(their)
		result{work, other.name, milliseconds(a), milliseconds(b), float64(b) / float64(a), other.target, peak}.print()
	}
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

func timed(args ...string) time.Duration {
	command := exec.Command(args[0], args[1:]...)
	command.Stderr = os.Stderr
	start := time.Now()
	check(command.Run())
	return time.Since(start)
}

// peakMemory asks GNU time, because the figure for a child of this program would start from this program's.
func peakMemory(args []string) (kilobytes int) {
	var report strings.Builder
	command := exec.Command("time", append([]string{"-f", "%M"}, args...)...)
	command.Stderr = &report
	check(command.Run())
	return must(strconv.Atoi(strings.TrimSpace(report.String())))
}
