package explain_test

import (
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
)

func TestCompare(t *testing.T) {
	tests := []struct {
		body, changed string
		want          explain.Difference
	}{
		{"\ufeff{}", "{}", explain.Difference{Offset: 0, Line: 1, Column: 1}},
		{"{}", "{}\n", explain.Difference{Offset: 2, Line: 1, Column: 3}},
		{"{\n  1}", "{\n 1}", explain.Difference{Offset: 3, Line: 2, Column: 2}},
	}
	for _, tt := range tests {
		if got, differs := explain.Compare([]byte(tt.body), []byte(tt.changed)); !differs || got != tt.want {
			t.Errorf("%q and %q: %+v, want %+v", tt.body, tt.changed, got, tt.want)
		}
	}
	if _, differs := explain.Compare([]byte("{}"), []byte("{}")); differs {
		t.Error("equal bodies differ")
	}
}
