package lint

import "embed"

//go:embed samples/*.json
var samples embed.FS

// SampleKinds lists the samples. The first is the default.
func SampleKinds() []string { return []string{"consumer", "company", "interstate", "return"} }

// Sample returns a whole request that breaks no rule, from a company of the
// Simples Nacional in São Paulo, or false if there is no such kind.
func Sample(kind string) ([]byte, bool) {
	body, err := samples.ReadFile("samples/" + kind + ".json")
	return body, err == nil
}
