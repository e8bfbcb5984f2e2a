//go:build linux

package main

import (
	"bufio"
	"crypto/md5"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/tidwall/gjson"
)

// prismPackage is the last release that runs on Node 20.
const prismPackage = "@stoplight/prism-cli@5.14.2"

// prism races the sandbox against Prism serving our own description. Neither logs, and they take turns.
func (b bench) prism() {
	const invoices = "/openapi/v2/empresas/1000000000000001/nf-e"
	prism, stopPrism := b.startPrism()
	defer stopPrism()
	s := b.startSandbox()
	invoice := must(os.ReadFile("examples/nfe.json"))
	s.call("POST", invoices, string(invoice))
	s.call("POST", "/_sandbox/settle", "")
	sandbox, path := strings.TrimPrefix(s.url, "http://"), invoices+"/"+gjson.GetBytes(invoice, "id").Str

	const span = 5 * time.Second
	queryRate(prism, path, span) // so that Node has compiled its hot code
	var ours, theirs []float64
	for range 3 {
		ours, theirs = append(ours, queryRate(sandbox, path, span)), append(theirs, queryRate(prism, path, span))
	}
	our, their := median(ours), median(theirs)
	result{
		work: "Status queries to the sandbox", against: "Prism serving `routes --openapi`",
		ours: fmt.Sprintf("%.0f/s", our), theirs: fmt.Sprintf("%.0f/s", their), ratio: our / their, target: 5,
		peakKB: s.stop(),
	}.print()
}

func (b bench) startPrism() (address string, stop func()) {
	folder := filepath.Join(b.folder, "prism")
	timed("npm", "install", "--prefix", folder, "--no-package-lock", "--ignore-scripts", "--no-audit", prismPackage)
	description := filepath.Join(folder, "openapi.json")
	check(os.WriteFile(description, must(exec.Command(b.tool, "routes", "--openapi").Output()), 0o600))

	free := must(net.Listen("tcp", "127.0.0.1:0"))
	address = free.Addr().String()
	check(free.Close())
	host, port, _ := strings.Cut(address, ":")
	server := exec.Command(filepath.Join(folder, "node_modules/.bin/prism"), "mock", description,
		"--host", host, "--port", port, "--verboseLevel", "silent", "--multiprocess=false")
	server.Stderr = os.Stderr
	check(server.Start())
	stop = func() {
		check(server.Process.Signal(syscall.SIGTERM))
		_ = server.Wait() // Node dies of the signal
	}
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(100 * time.Millisecond) {
		if conn, err := net.Dial("tcp", address); err == nil {
			check(conn.Close())
			return address, stop
		}
	}
	stop()
	panic("Prism did not start")
}

// queryRate counts the signed queries that are answered with an authorized document, in each second.
func queryRate(address, path string, span time.Duration) float64 {
	start := time.Now()
	signature := md5.Sum(fmt.Appendf(nil, "%s%s%d", secret, path, start.Unix()))
	request := fmt.Appendf(nil, "GET %s HTTP/1.1\r\nHost: %s\r\ntoken: %s\r\ntimestamp: %d\r\nsign: %x\r\n\r\n", path, address, secret, start.Unix(), signature)
	var answered atomic.Int64
	var clients sync.WaitGroup
	for range connections {
		clients.Go(func() {
			conn := must(net.Dial("tcp", address))
			defer conn.Close()
			for replies := bufio.NewReader(conn); time.Since(start) < span; answered.Add(1) {
				must(conn.Write(request))
				reply, err := http.ReadResponse(replies, nil)
				check(err)
				body := string(must(io.ReadAll(reply.Body)))
				check(reply.Body.Close())
				if reply.StatusCode != http.StatusOK || !strings.Contains(body, `"status":"Autorizada"`) {
					log.Panicf("%s answered %s %s", address, reply.Status, body)
				}
			}
		})
	}
	clients.Wait()
	return float64(answered.Load()) / time.Since(start).Seconds()
}
