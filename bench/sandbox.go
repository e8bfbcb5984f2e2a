//go:build linux

package main

import (
	"bufio"
	"crypto/md5"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/tidwall/sjson"
)

// sandboxTargets measures what a suite of tests pays for its sandbox.
func (b bench) sandboxTargets() {
	const rounds, count, megabytes = 21, 100_000, 300
	var starts []time.Duration
	var idleKB int
	for range rounds {
		start := time.Now()
		s := b.startSandbox()
		s.call("POST", "/openapi/demo/echo", "{}")
		starts = append(starts, time.Since(start))
		idleKB = s.stop()
	}
	withinTime("Starting the sandbox, to its first answer", run{median(starts), idleKB}, 50*time.Millisecond)

	invoice, _, _ := strings.Cut(string(b.tenItemInvoices(1)), "\n")
	s := b.startSandbox()
	var resets []time.Duration
	for range rounds {
		s.fill(invoice, 100)
		resets = append(resets, s.reset())
	}
	withinTime("Resetting it, with 100 invoices", run{median(resets), s.stop()}, 5*time.Millisecond)

	s = b.startSandbox()
	s.fill(invoice, count)
	full := run{s.reset(), s.stop()}
	withinTime("Resetting it, with 100,000", full, 5*time.Millisecond)
	result{
		work: "Holding 100,000 ten-item invoices", against: "its memory limit", ours: fmt.Sprint(full.peakKB/1000, " MB"), theirs: fmt.Sprint(megabytes, " MB"),
		ratio: megabytes * 1000 / float64(full.peakKB), target: 1, peakKB: full.peakKB,
	}.print()
}

// A driven sandbox is one that the benchmark calls by itself.
type driven struct {
	server *exec.Cmd
	url    string
}

func (b bench) startSandbox() driven {
	server := exec.Command(b.tool, "sandbox", "--addr", "127.0.0.1:0", "--quiet")
	exports := bufio.NewReader(must(server.StdoutPipe()))
	check(server.Start())
	_, url, _ := strings.Cut(strings.TrimSpace(must(exports.ReadString('\n'))), "=")
	return driven{server, url}
}

// stop returns the most memory that the sandbox ever held.
func (s driven) stop() (peakKB int) {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", s.server.Process.Pid)))
	check(s.server.Process.Signal(syscall.SIGTERM))
	check(s.server.Wait())
	return must(strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1])))
}

func (s driven) call(method, path, body string) string {
	timestamp := strconv.FormatInt(time.Now().Unix(), 10)
	request := must(http.NewRequest(method, s.url+path, strings.NewReader(body)))
	request.Header.Set("token", secret)
	request.Header.Set("timestamp", timestamp)
	request.Header.Set("sign", fmt.Sprintf("%x", md5.Sum([]byte(secret+path+body+timestamp))))
	response, err := http.DefaultClient.Do(request)
	check(err)
	defer response.Body.Close()
	reply := string(must(io.ReadAll(response.Body)))
	if response.StatusCode != http.StatusOK {
		log.Panicf("%s: %s: %s", path, response.Status, reply)
	}
	return reply
}

func (s driven) reset() time.Duration {
	start := time.Now()
	s.call("POST", "/_sandbox/reset", "")
	return time.Since(start)
}

// fill issues invoices that differ in customer, products and prices, since the sandbox packs what they have in common.
func (s driven) fill(invoice string, count int) {
	const invoices, callers = "/openapi/v2/empresas/1000000000000001/nf-e", 2
	const items = 10
	invoice = must(sjson.Set(must(sjson.Set(invoice, "id", "%d")), "cliente.nome", "%s"))
	for item := range items {
		invoice = must(sjson.Set(invoice, fmt.Sprint("itens.", item, ".descricao"), "%s"))
		invoice = must(sjson.SetRaw(invoice, fmt.Sprint("itens.", item, ".valorUnitario"), "%d.90"))
	}
	words := func() string {
		return strconv.FormatUint(rand.Uint64(), 36) + " " + strconv.FormatUint(rand.Uint64(), 36)
	}
	var calling sync.WaitGroup
	for caller := range callers {
		calling.Go(func() {
			for n := caller; n < count; n += callers {
				values := []any{n, words()}
				for range items {
					values = append(values, words(), rand.IntN(1000))
				}
				s.call("POST", invoices, fmt.Sprintf(invoice, values...))
			}
		})
	}
	calling.Wait()
	s.call("POST", "/_sandbox/settle", "")
	if last := s.call("GET", fmt.Sprint(invoices, "/", count-1), ""); !strings.Contains(last, `"Autorizada"`) {
		log.Panicf("the last invoice is %s", last)
	}
}
