package listener

import (
	"bytes"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

// counters are what a listener has done since it started.
type counters struct {
	mu         sync.Mutex
	deliveries map[inbox.Outcome]int64
	forwarded  atomic.Int64
	failed     atomic.Int64
}

func (c *counters) addDelivery(outcome inbox.Outcome) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.deliveries == nil {
		c.deliveries = map[inbox.Outcome]int64{}
	}
	c.deliveries[outcome]++
}

func (c *counters) write(page *metricsPage) {
	c.mu.Lock()
	defer c.mu.Unlock()
	page.family("deliveries_total", "counter", "Deliveries, by what became of them.")
	for _, outcome := range inbox.Outcomes() {
		page.sample(`{outcome="`+string(outcome)+`"}`, c.deliveries[outcome])
	}
	page.family("forwards_total", "counter", "Attempts to pass an event to the application.")
	page.sample(`{outcome="forwarded"}`, c.forwarded.Load())
	page.sample(`{outcome="failed"}`, c.failed.Load())
}

// metricsHandler takes no POST: a forward that came here by mistake must not pass for taken.
func (l *Listener) metricsHandler() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /metrics", l.serveMetrics)
	return routes
}

func (l *Listener) serveMetrics(w http.ResponseWriter, request *http.Request) {
	var page metricsPage
	l.counts.write(&page)
	page.family("log_lines_dropped_total", "counter", "Log lines lost because nothing was reading them.")
	page.sample("", l.DroppedLines())
	// An inbox that cannot be read has no gauges, and the counters are then most wanted.
	if stats, err := l.Store.Backlog(request.Context()); err == nil {
		page.family("pending_events", "gauge", "Events still to be forwarded.")
		page.sample("", stats.Counts[inbox.Pending])
		page.family("oldest_pending_age_seconds", "gauge", "How long ago the oldest pending event arrived, or 0.")
		page.sample("", int64(stats.PendingAge(l.Now()).Seconds()))
		page.family("refused_in_a_row", "gauge", "Deliveries refused since the last authentic one.")
		page.sample("", stats.RefusedInARow)
	}
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	_, _ = page.WriteTo(w)
}

// A metricsPage is Prometheus's text format. Its client libraries do work at
// start-up, which every command would pay for.
type metricsPage struct {
	bytes.Buffer
	name string
}

func (p *metricsPage) family(name, kind, help string) {
	p.name = "tffiscal_" + name
	fmt.Fprintf(p, "# HELP %s %s\n# TYPE %s %s\n", p.name, help, p.name, kind)
}

func (p *metricsPage) sample(labels string, value int64) {
	fmt.Fprintf(p, "%s%s %d\n", p.name, labels, value)
}
