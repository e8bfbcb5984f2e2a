package listener

import (
	"bufio"
	"database/sql"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

const victimVariable = "TFFISCAL_TEST_VICTIM_INBOX"

func TestSurvivesSIGKILL(t *testing.T) {
	if path := os.Getenv(victimVariable); path != "" {
		socket := must(net.Listen("tcp", "127.0.0.1:0"))
		startOn(t, socket, path)
		fmt.Println(socket.Addr())
		_, _ = io.Copy(io.Discard, os.Stdin) // ends if the parent does
		return
	}

	path := tempPath(t)
	var acknowledged []string
	for round, after := range []int{1, 150, 20, 300, 75, 200} {
		acknowledged = append(acknowledged, killUnderLoad(t, path, round, after)...)
	}

	s := start(t, path).Store
	bodies := map[string]string{}
	for _, r := range list(t, s, inbox.Filter{WithBodies: true}) {
		bodies[r.EventID] += string(r.Body)
	}
	for _, id := range acknowledged {
		equal(t, "the one body of "+id, bodies[id], authorized(id))
	}
	db := must(sql.Open("sqlite", path))
	defer db.Close()
	var verdict string
	must(0, db.QueryRow("PRAGMA integrity_check").Scan(&verdict))
	equal(t, "integrity", verdict, "ok")
}

// killUnderLoad starts a listener process and kills it once it has acknowledged
// so many deliveries, with more in flight. It returns the ids of all that it acknowledged.
func killUnderLoad(t *testing.T, path string, round, after int) (acknowledged []string) {
	victim := exec.CommandContext(t.Context(), must(os.Executable()), "-test.run=^TestSurvivesSIGKILL$")
	victim.Env, victim.Stderr = append(os.Environ(), victimVariable+"="+path), os.Stderr
	must(victim.StdinPipe())
	stdout := bufio.NewReader(must(victim.StdoutPipe()))
	must(0, victim.Start())
	address := strings.TrimSpace(must(stdout.ReadString('\n')))

	var mu sync.Mutex
	var senders sync.WaitGroup
	for sender := range 32 {
		senders.Go(func() {
			client := &http.Transport{}
			for i := 0; ; i++ {
				id := fmt.Sprintf("%d-%d-%d", round, sender, i)
				if send(client, address, signed(id, authorized(id))) != http.StatusOK {
					return
				}
				mu.Lock()
				if acknowledged = append(acknowledged, id); len(acknowledged) == after {
					must(0, victim.Process.Kill())
				}
				mu.Unlock()
			}
		})
	}
	senders.Wait()
	if len(acknowledged) < after {
		t.Fatalf("round %d: the listener failed by itself after %d deliveries", round, len(acknowledged))
	}
	_ = victim.Wait() // it reports the kill
	return acknowledged
}

// send returns the status of the answer, or 0 if there was none.
func send(client *http.Transport, address string, request *http.Request) int {
	request.URL.Host = address
	response, err := client.RoundTrip(request)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}
