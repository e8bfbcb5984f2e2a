package api_test

import (
	"net/http"
	"testing"
	"testing/synctest"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func nonceRecipe() sign.Recipe {
	recipe := sign.DefaultRecipe()
	recipe.Message, recipe.NonceHeader = "{secret}{nonce}", "x-nonce"
	return recipe
}

func TestEachAttemptHasItsOwnNonce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, s := scripted(t, api.Config{Recipe: nonceRecipe(), Retries: 2}, answer(503, ""), hangUp, answer(200, "{}"))
		if _, err := client.Do(t.Context(), route("nfe.status")); err != nil {
			t.Fatal(err)
		}
		nonces := map[string]bool{}
		for _, attempt := range s.seen {
			nonce := attempt.Header.Get("X-Nonce")
			nonces[nonce] = true
			wantHeaders(t, attempt.Header, map[string][]string{"sign": {md5Hex("example-secret" + nonce)}})
		}
		if len(nonces) != 3 || nonces[""] {
			t.Errorf("the nonces are %v", nonces)
		}
	})
}

func TestAGivenNonceIsKept(t *testing.T) {
	got := onTheWire(t, api.Config{Recipe: nonceRecipe()}, api.Request{Method: "GET", Target: "/x", Header: http.Header{"x-nonce": {"n-1"}}})
	wantHeaders(t, got.Header, map[string][]string{"x-nonce": {"n-1"}, "sign": {md5Hex("example-secretn-1")}})
}
