package explain_test

import (
	"slices"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
)

func TestInspect(t *testing.T) {
	for body, want := range map[string][]explain.Damage{
		`{"a":"Tudo certo? Sim.","b":"https://x/y?token=YQ==&v=1"}`: nil,
		"{\"a\":1}\nHTTP/1.1 200 OK":                                nil,
		" \r\n":                                                     {explain.Empty},
		`{"a":"b`:                                                   {explain.Truncated},
		`{"data":{"a":1}`:                                           {explain.Truncated},
		"{\"a\":\"n\ufffdo\"}":                                      {explain.Replacement},
		`{"a":"n\ufffdo"}`:                                          {explain.Replacement},
		`{"a":"Rejei??o: NCM"}`:                                     {explain.QuestionMarks},
		`{"a":"https://x/y?token=eyJ..."}`:                          {explain.RedactedLink},
		`{"a":"https://x/y?token="}`:                                {explain.RedactedLink},
		`{"a":"x?token=YQ","b":"x?token=REDACTED"}`:                 {explain.RedactedLink},
		utf16LE("\ufeff" + `{"a":"n?o`):                             {explain.Truncated, explain.QuestionMarks},
	} {
		if got := explain.Inspect([]byte(body)); !slices.Equal(got, want) {
			t.Errorf("%q: %v, want %v", body, got, want)
		}
	}
}
