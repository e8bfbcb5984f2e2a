package inbox

import (
	"bytes"
	"encoding/json"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/capture"
)

func export(t *testing.T, s *Store, filter Filter) (har []byte, count int) {
	var out bytes.Buffer
	filter.OldestFirst, filter.WithBodies = true, true
	count = must(WriteHAR(&out, "1.0", s.List(t.Context(), filter)))
	equal(t, "valid JSON", json.Valid(out.Bytes()), true)
	return out.Bytes(), count
}

func TestExportIsACaptureThatVerifies(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, began := start(t, tempPath(t)), time.Now()
		bodies := []string{authorized("a"), " {\"a\":\"São <&> \u2028 \\u00e3\"}\r\n", "{\"a\":\"Latin-1: \xe3\"}", "\ufeff{}\x00", ""}
		for _, body := range bodies {
			r.expect(signed("", body), Accepted)
			time.Sleep(day + time.Millisecond)
		}
		har, count := export(t, r.Store, Filter{})
		equal(t, "count", count, len(bodies))
		equal(t, "has a token or its digest", bytes.Contains(har, []byte("Token")), false)

		read := 0
		for entry, err := range capture.Read("inbox.har", har) {
			equal(t, "error", err, nil)
			equal(t, "body", string(entry.Body), bodies[read])
			equal(t, "arrival", entry.Arrived.Sub(began), time.Duration(read)*(day+time.Millisecond))
			equal(t, "authentic and in time", policy(secret, "").Judge(entry.Delivery).OK(), true)
			read++
		}
		equal(t, "read back", read, len(bodies))
	})
}

func TestExportOfRefusals(t *testing.T) {
	r := start(t, tempPath(t))
	_, count := export(t, r.Store, Filter{State: Refused})
	equal(t, "count, with none", count, 0)

	r.post(forged("1", authorized("a")))
	har, _ := export(t, r.Store, Filter{State: Refused})
	var archive struct {
		Log struct {
			Entries []struct{ Response struct{ Status int } }
		}
	}
	must(0, json.Unmarshal(har, &archive))
	equal(t, "status", archive.Log.Entries[0].Response.Status, http.StatusUnauthorized)
}
