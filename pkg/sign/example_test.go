package sign_test

import (
	"fmt"
	"net/http"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func ExampleScheme_Verify() {
	secret := sign.NewSecret("example-secret")

	// In a handler, these are r.Header, all of r.Body, and time.Now().
	header := http.Header{
		"X-Tffiscal-Timestamp": {"1798200000"},
		"X-Tffiscal-Signature": {"70eda6fb97b27c3dd710ea27d1f64b990cde58d48fe01f3a471d2ac629b02cef"},
	}
	body := []byte(`{"amount":1.5}`)
	now := time.Unix(1798200002, 0)

	fmt.Println(sign.TFFiscal.Verify(secret, header, body, now))
	fmt.Println(sign.TFFiscal.Verify(secret, header, []byte(`{"amount": 1.5}`), now))
	fmt.Println(sign.TFFiscal.Verify(secret, header, body, now.Add(time.Hour)))
	// Output:
	// <nil>
	// sign: the signature does not match
	// sign: the timestamp is too old
}

// A test of a receiver can sign its own deliveries.
func ExampleWebhook() {
	signature := sign.Webhook(sign.NewSecret("example-secret"), "1798200000", []byte(`{"amount":1.5}`))

	header := http.Header{}
	sign.Emissao.SetStamp(header, sign.Stamp{Timestamp: "1798200000", Signatures: []string{signature}})
	fmt.Println(header.Get("Emissao-Signature"))
	// Output: t=1798200000,v1=70eda6fb97b27c3dd710ea27d1f64b990cde58d48fe01f3a471d2ac629b02cef
}

func ExampleRecipe_Sign() {
	call := sign.Call{
		Secret:    sign.NewSecret("example-secret"),
		Method:    http.MethodGet,
		Target:    "/openapi/v2/empresas/7/nf-e/A-1",
		Timestamp: "1798200000",
	}
	fmt.Println(sign.DefaultRecipe().Covered(call))
	fmt.Println(sign.DefaultRecipe().Sign(call))
	// Output:
	// {secret}/openapi/v2/empresas/7/nf-e/A-11798200000
	// c0a60a4a954a5db185966cc4c3091dfe
}

func ExampleSecret() {
	token := sign.NewSecret("example-token")
	fmt.Println(token, token.Matches("example-token"))
	// Output: [redacted] true
}
