package sign_test

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
)

// vectors reads a file of JSON lines from testdata.
func vectors[T any](t *testing.T, name string) []T {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil || len(data) == 0 {
		t.Fatalf("no vectors in %s: %v", name, err)
	}
	var all []T
	for line := range bytes.Lines(data) {
		var vector T
		if err := json.Unmarshal(line, &vector); err != nil {
			t.Fatal(err)
		}
		all = append(all, vector)
	}
	return all
}
