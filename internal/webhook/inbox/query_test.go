package inbox

import (
	"database/sql"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestFilters(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		hour := func(n time.Duration) time.Time { return began.Add(n * time.Hour) }
		r := start(t, tempPath(t), forwarding)
		r.accept("a")
		r.stop()
		r = start(t, r.Store.Path)
		time.Sleep(time.Hour)
		r.accept("b")
		r.post(forged("x", authorized("b")))
		time.Sleep(time.Hour)
		r.post(signed("c", strings.Replace(authorized("b"), "Autorizada", "Negada", 1)))

		for _, test := range []struct {
			filter Filter
			want   string
		}{
			{Filter{}, "c b a"},
			{Filter{OldestFirst: true}, "a b c"},
			{Filter{Limit: 2}, "c b"},
			{Filter{State: Stored}, "c b"},
			{Filter{State: Pending}, "a"},
			{Filter{State: Forwarded}, ""},
			{Filter{State: Refused}, "x"},
			{Filter{Scheme: sign.Emissao}, ""},
			{Filter{Event: "invoice.authorized"}, "b a"},
			{Filter{Event: "invoice.authorized", State: Refused}, "x"},
			{Filter{EventID: "b"}, "b"},
			{Filter{DocumentID: "b"}, "c b"},
			{Filter{DocumentID: "b", Event: "invoice.rejected"}, "c"},
			{Filter{Chave: "chave-a"}, "a"},
			{Filter{Chave: "chave-a", DocumentID: "b"}, ""},
			{Filter{Since: hour(1)}, "c b"},
			{Filter{Since: hour(1), OldestFirst: true}, "b c"},
			{Filter{Before: hour(1)}, "a"},
			{Filter{Before: hour(1), OldestFirst: true}, "a"},
			{Filter{Since: hour(1), Before: hour(2)}, "b"},
		} {
			if got := eventIDs(t, r.Store, test.filter); got != test.want {
				t.Errorf("%+v: got %q, want %q", test.filter, got, test.want)
			}
		}
	})
}

func TestDocumentIncludesEventsWithItsKeyAlone(t *testing.T) {
	r := start(t, tempPath(t))
	r.accept("a", "b")
	r.post(signed("a canceled", canceled("a")))
	r.post(signed("b canceled", canceled("b")))
	r.post(signed("keyless", result("DC-e", "1", "c", "Negada")))
	r.post(signed("no document", "{}"))
	equal(t, "a", eventIDs(t, r.Store, Filter{DocumentID: "a"}), "a canceled a")
	equal(t, "one event", eventIDs(t, r.Store, Filter{DocumentID: "a", Event: "invoice.canceled"}), "a canceled")
	equal(t, "with no key", eventIDs(t, r.Store, Filter{DocumentID: "c"}), "keyless")
}

// A search that scanned the table would pass every other test.
func TestSearchesUseIndexes(t *testing.T) {
	path := released(t, schemaVersion)
	s := must(Read(path))
	defer s.Close()
	for _, query := range []clause{
		Filter{DocumentID: "a", Event: "b", Empresa: "c"}.lookup(), Filter{Chave: "a"}.lookup(),
		Filter{EventID: "a"}.lookup(), Filter{news: &news{}}.lookup(),
		Filter{}.page(position{}, 1), Filter{Event: "a", OldestFirst: true}.page(position{}, 1),
	} {
		sorts := strings.Contains(query.text, "NOT INDEXED") // a lookup does, once
		query.text = "EXPLAIN QUERY PLAN " + query.text
		must(0, s.each(t.Context(), query, func(rows *sql.Rows) error {
			var step string
			err := rows.Scan(new(int), new(int), new(int), &step)
			if strings.HasPrefix(step, "SCAN") && !strings.Contains(step, "json_each") || strings.Contains(step, "B-TREE") && !sorts {
				t.Errorf("%s in %s", step, query.text)
			}
			return err
		}))
	}
}

// The records span pages, and many share a millisecond.
func TestListsEachOfManyOnce(t *testing.T) {
	const count = 1100
	s, now := start(t, tempPath(t)).Store, time.Now()
	fill(s, count, func(i int) (delivery.Delivery, time.Time) {
		return signed(strconv.Itoa(i), authorized("same")+strings.Repeat(" ", i)), now.Add(time.Duration(i/300) * time.Millisecond)
	})
	for _, filter := range []Filter{{}, {OldestFirst: true, WithBodies: true}, {DocumentID: "same"}, {Chave: "chave-same", OldestFirst: true}} {
		records := list(t, s, filter)
		equal(t, "count", len(records), count)
		for i, r := range records {
			if !filter.OldestFirst {
				i = count - 1 - i
			}
			if r.EventID != strconv.Itoa(i) {
				t.Fatalf("%+v: event %s in place of %d", filter, r.EventID, i)
			}
		}
	}
	equal(t, "limited", len(list(t, s, Filter{Limit: 1001})), 1001)
}

func TestFind(t *testing.T) {
	r := start(t, tempPath(t))
	r.accept("2", "1950000000000001", "evt")
	r.post(signed("evt", authorized("changed")))
	r.post(forged("forged", authorized("forged")))
	for id, document := range map[string]string{
		"1": "2", "2": "1950000000000001", "1950000000000001": "1950000000000001", "evt": "changed", "5": "forged",
	} {
		equal(t, id, string(must(r.Store.Find(t.Context(), id)).Body), authorized(document))
	}
	for _, id := range []string{"", "6", "forged"} {
		_, err := r.Store.Find(t.Context(), id)
		equal(t, id, messageKey(err), "inbox.no_such_event")
	}
}

func TestCompanies(t *testing.T) {
	r := start(t, tempPath(t))
	r.post(signed("B canceled", canceled("b")))
	r.post(signed("A", told("NF-e", "A", "Autorizada", "chave-a", "", "")))
	r.post(signed("B", told("NF-e", "B", "Autorizada", "chave-b", "", "")))
	r.post(signed("A canceled", canceled("a")))
	r.post(signed("number", `{"tipo":"NF-e","empresaId":1950000000000000001,"nfeId":"1001","nfeStatus":"Negada"}`))
	r.post(signed("unknown", canceled("c")))
	r.post(signed("no JSON", "\xff{"))
	for _, when := range []string{"now", "by an earlier version"} {
		var companies []string
		for _, record := range list(t, r.Store, Filter{OldestFirst: true}) {
			companies = append(companies, record.Empresa)
		}
		equal(t, "stored "+when, strings.Join(companies, ","), "B,A,B,A,1950000000000000001,,")
		equal(t, "A's, stored "+when, eventIDs(t, r.Store, Filter{Empresa: "A"}), "A canceled A")
		equal(t, "B's order, stored "+when, eventIDs(t, r.Store, Filter{Empresa: "B", DocumentID: "1001"}), "B B canceled")
		must(r.Store.db.Exec("UPDATE events SET empresa = NULL"))
	}
}
