//go:build linux

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"log"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	connections = 64
	loadTime    = 10 * time.Second
)

func (b bench) listen() {
	var ours, theirs []float64
	peak := 0
	for round := range 3 {
		inbox := filepath.Join(b.folder, fmt.Sprint(round, ".db"))
		answered, kilobytes := load(forLoadTime, b.listener(inbox)...)
		ids := must(exec.Command(b.tool, "inbox", "list", "--inbox", inbox, "--limit", "0", "--field", "id").Output())
		if stored := bytes.Count(ids, []byte("\n")); stored != answered {
			log.Panicf("%d deliveries were acknowledged, and %d stored", answered, stored)
		}
		ours, peak = append(ours, float64(answered)/loadTime.Seconds()), max(peak, kilobytes)
		answered, _ = load(forLoadTime, "node", "bench/server.js")
		theirs = append(theirs, float64(answered)/loadTime.Seconds())
	}
	our, their := median(ours), median(theirs)
	result{
		work: "Durable deliveries", against: "a Node server that only verifies",
		ours: fmt.Sprintf("%.0f/s", our), theirs: fmt.Sprintf("%.0f/s", their),
		ratio: our / their, target: 0.8, peakKB: peak,
	}.print()
}

// listing prints what a listener has stored.
func (b bench) listing() {
	const count = 500_000
	inbox := filepath.Join(b.folder, "listed.db")
	load(func(sent int64, _ time.Duration) bool { return sent < count }, b.listener(inbox)...)
	for _, format := range []struct{ name, flag string }{{"text", "--json=false"}, {"JSON", "--json"}} {
		listed := repeated(5, b.tool, "inbox", "list", "--inbox", inbox, "--limit", strconv.Itoa(count), format.flag)
		withinTime("Listing 500,000 events as "+format.name, listed, 3*time.Second)
	}
}

func (b bench) listener(inbox string) []string {
	return []string{b.tool, "webhook", "listen", "--quiet", "--addr", "127.0.0.1:0", "--inbox", inbox}
}

// An extent says whether a load goes on.
type extent func(sent int64, elapsed time.Duration) bool

func forLoadTime(_ int64, elapsed time.Duration) bool { return elapsed < loadTime }

// load starts a server that prints its address, and counts its 200s.
func load(goesOn extent, args ...string) (answered, peakKB int) {
	server := exec.Command(args[0], args[1:]...)
	ready := bufio.NewReader(must(server.StdoutPipe()))
	check(server.Start())
	defer func() {
		check(server.Process.Signal(syscall.SIGTERM))
		_ = server.Wait() // Node dies of the signal
	}()
	_, address, _ := strings.Cut(strings.TrimSpace(must(ready.ReadString('\n'))), "http://")

	var sent atomic.Int64
	var clients sync.WaitGroup
	start := time.Now()
	more := func() bool { return goesOn(sent.Load(), time.Since(start)) }
	for range connections {
		clients.Go(func() { post(address, &sent, more) })
	}
	clients.Wait()

	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process.Pid)))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	return int(sent.Load()), must(strconv.Atoi(strings.Fields(peak)[0]))
}

// post writes HTTP by hand, since the load shares the machine with the server.
func post(address string, sent *atomic.Int64, more func() bool) {
	conn := must(net.Dial("tcp", address))
	defer conn.Close()
	for replies := bufio.NewReader(conn); more(); {
		n, timestamp := sent.Add(1), strconv.FormatInt(time.Now().Unix(), 10)
		body := payload(n)
		must(fmt.Fprintf(conn, "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: %d\r\n"+
			"X-Tffiscal-Event: invoice.authorized\r\nX-Tffiscal-Event-Id: %d\r\nX-Tffiscal-Timestamp: %s\r\nX-Tffiscal-Signature: %s\r\n\r\n%s",
			len(body), 1950000000000000+n, timestamp, signatureOf(timestamp, body), body))
		if status := must(replies.ReadSlice('\n')); !bytes.HasPrefix(status, []byte("HTTP/1.1 200")) {
			log.Panicf("the server answered %s", status)
		}
		for line := ""; line != "\r\n"; { // neither server's answer has a body
			line = must(replies.ReadString('\n'))
		}
	}
}

// payload is the nth invoice's authorization, about 1 KB.
func payload(n int64) []byte {
	key := must(chave.Make(chave.Fields{
		UF: "SP", Year: 2026, Month: 11, CNPJ: "11222333000181", Model: "55", Series: "1", Number: strconv.FormatInt(n+1, 10), Emission: "1", Code: "48291304",
	}))
	return fmt.Appendf(nil, `{"tipo":"NF-e","empresaId":"1000000000000001","nfeId":"pedido-%[1]d","nfeStatus":"Autorizada","nfeMotivoStatus":null,`+
		`"nfeLinkDanfe":"https://files.example/danfe/%[2]s?token=%[3]s","nfeLinkXml":"https://files.example/xml/%[2]s?token=%[3]s",`+
		`"nfeNumero":"%[1]d","nfeSerie":"1","nfeChaveAcesso":"%[2]s","nfeDataEmissao":"2026-11-20T14:00:00Z",`+
		`"nfeDataAutorizacao":"2026-11-20T14:00:03Z","nfeNumeroProtocolo":"135260000004821"}`, n+1, key, strings.Repeat("ZXhhbXBs", 29))
}

func signatureOf(timestamp string, body []byte) string {
	return sign.Webhook(sign.NewSecret(secret), timestamp, body)
}
