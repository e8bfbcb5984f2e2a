package inbox

import "testing"

func TestHas(t *testing.T) {
	r := start(t, tempPath(t))
	r.post(signed("1", `{"tipo":"NF-e","empresaId":"A","nfeId":"1001","nfeStatus":"Autorizada","nfeChaveAcesso":"chave-a"}`))
	r.post(signed("2", canceled("a")))
	r.post(signed("3", `{"tipo":"DC-e","empresaId":"A","dceId":"1001","dceStatus":"Negada","dceMotivoStatus":"225 - Esquema"}`))
	r.post(signed("4", result("CT-e", "", "1001", "Negada")))
	r.post(forged("5", canceled("b")))
	for name, test := range map[string]struct {
		result Result
		want   bool
	}{
		"by its key":                {Result{"invoice.authorized", "A", "1001", "chave-a", "100"}, true},
		"another company's id":      {Result{"invoice.authorized", "B", "1001", "chave-b", ""}, false},
		"the same id, issued again": {Result{"invoice.authorized", "A", "1001", "chave-b", ""}, false},
		"an event with only a key":  {Result{"invoice.canceled", "A", "1001", "chave-a", ""}, true},
		"a refused delivery":        {Result{"invoice.canceled", "B", "1001", "chave-b", ""}, false},
		"with no key":               {Result{"dce.rejected", "A", "1001", "", "225"}, true},
		"no key, another company":   {Result{"dce.rejected", "B", "1001", "", "225"}, false},
		"another rejection":         {Result{"dce.rejected", "A", "1001", "", "539"}, false},
		"an id alone":               {Result{"cte.rejected", "A", "1001", "", ""}, false},
	} {
		equal(t, name, must(r.Store.Has(t.Context(), test.result)), test.want)
	}
}
