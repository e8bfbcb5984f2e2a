package listener

import (
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// The clients share this process, so a listener alone does better.
func BenchmarkDurableDeliveries(b *testing.B) {
	socket := must(net.Listen("tcp", "127.0.0.1:0"))
	startOn(b, socket, tempPath(b))
	var next atomic.Int64
	var connections sync.WaitGroup
	b.ResetTimer()
	for range 64 {
		connections.Go(func() {
			client := &http.Transport{}
			defer client.CloseIdleConnections()
			for i := int(next.Add(1)); i <= b.N; i = int(next.Add(1)) {
				id := strconv.Itoa(i)
				equal(b, "status", send(client, socket.Addr().String(), signed(id, authorized(id)+strings.Repeat(" ", 900))), http.StatusOK)
			}
		})
	}
	connections.Wait()
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "deliveries/s")
}
