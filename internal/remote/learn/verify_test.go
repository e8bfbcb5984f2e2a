package learn_test

import (
	"slices"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestVerify(t *testing.T) {
	for _, test := range []struct {
		name   string
		change func(*vendor)
		want   learn.Problem
		notes  []learn.Note
	}{
		{"the default", func(*vendor) {}, "", nil},
		{"long ago", func(v *vendor) { v.timestamp = "1000000000" }, "", nil},
		{"a redacted token", func(v *vendor) { v.token = "xxx" }, "", []learn.Note{learn.OtherToken}},
		{"upper case", func(v *vendor) { v.encoding = "%X" }, learn.Mismatch, nil},
		{"milliseconds", func(v *vendor) { v.timestamp += "000" }, learn.OtherUnit, nil},
		{"another token header", func(v *vendor) { v.headers[0] = "x-a" }, learn.TokenElsewhere, nil},
		{"another timestamp header", func(v *vendor) { v.headers[1] = "x-b" }, learn.NoTimestamp, nil},
		{"another signature header", func(v *vendor) { v.headers[2] = "x-c" }, learn.NoSignature, nil},
	} {
		v := usualVendor("secret target body timestamp")
		test.change(&v)
		got := learn.Verify(v.full(), account(), sign.DefaultRecipe())
		if got.Problem != test.want || !slices.Equal(got.Notes, test.notes) {
			t.Errorf("%s: got %+v", test.name, got)
		}
	}
}

func TestCoveredShowsNoCredential(t *testing.T) {
	for _, test := range []struct{ target, body, want string }{
		{"/a/example-secret?b=1&api_key=zzz", "", "/a/[redacted]?b=1&api_key=[redacted]"},
		{"/a?b=their%2Fbearer&c=crumb", "", "/a?b=[redacted]&c=[redacted]"},
		{"/a", `{"Senha": "a\"b","c":"their\/bearer","pinPass":1234}`, `/a{"Senha": "[redacted]","c":"[redacted]","pinPass":"[redacted]"}`},
		{"/a?b=their%2fbearer&c=example%2Dsecret&d=100%", "", "/a?b=[redacted]&c=[redacted]&d=100%"},
		{"/a", `["their\u002Fbearer","ç\n\`, `/a["[redacted]","ç\n\`},
		{"/a", `<a token="zz"><senha>z z</senha><KeyInfo> <b>1</b></KeyInfo></a>`, `/a<a token="[redacted]"><senha>[redacted]</senha><KeyInfo> <b>1</b></KeyInfo></a>`},
		{"/a", "user=me&password=zzz", "/auser=me&password=[redacted]"},
	} {
		r := usualVendor("secret").request("POST", test.target, test.body)
		r.Header.Set("Authorization", "Bearer their/bearer")
		r.Header.Set("Cookie", "lang=pt; id=crumb")
		if got := learn.Covered(r, account(), sign.DefaultRecipe()); got != "{secret}"+test.want+"1798200000" {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}
