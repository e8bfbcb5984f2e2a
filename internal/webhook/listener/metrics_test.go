package listener

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"testing"
	"testing/synctest"
	"time"
)

func TestMetrics(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t), forwardingTo(failing(map[string]int{"stuck": 99})))
		r.DroppedLines = func() int64 { return 7 }
		r.accept("taken", "stuck")
		r.post(signed("taken", authorized("taken")))
		r.post(forged("forged", "{}"))
		time.Sleep(5 * time.Second)

		page := httptest.NewRecorder()
		r.metricsHandler().ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/metrics", nil))
		equal(t, "samples", regexp.MustCompile("(?m)^#.*\n").ReplaceAllString(page.Body.String(), ""), `tffiscal_deliveries_total{outcome="accepted"} 2
tffiscal_deliveries_total{outcome="conflict"} 0
tffiscal_deliveries_total{outcome="duplicate"} 1
tffiscal_deliveries_total{outcome="refused"} 1
tffiscal_deliveries_total{outcome="not_stored"} 0
tffiscal_forwards_total{outcome="forwarded"} 1
tffiscal_forwards_total{outcome="failed"} 3
tffiscal_log_lines_dropped_total 7
tffiscal_pending_events 1
tffiscal_oldest_pending_age_seconds 5
tffiscal_refused_in_a_row 1
`)
		equal(t, "on the public port", r.post(httptest.NewRequest(http.MethodGet, "/metrics", nil)), http.StatusMethodNotAllowed)

		forward := httptest.NewRecorder()
		r.metricsHandler().ServeHTTP(forward, httptest.NewRequest(http.MethodPost, "/metrics", nil))
		equal(t, "a forward that went astray", forward.Code, http.StatusMethodNotAllowed)
	})
}
