package delivery_test

import (
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// These rules read an address as text. Nothing here is resolved or connected to.

func messageKey(err error) string {
	if err == nil {
		return ""
	}
	return fault.From(err).Message.Key()
}

func TestParseTarget(t *testing.T) {
	const bad, remote = "send.bad_url", "send.remote"
	for _, test := range []struct{ address, byDefault, withAllowRemote string }{
		{"http://localhost:3000/hooks", "", ""},
		{"HTTPS://LocalHost/", "", ""},
		{"http://127.0.0.1", "", ""},
		{"http://127.8.9.10:65535", "", ""},
		{"http://[::1]:8080/", "", ""},
		{"http://[::ffff:127.0.0.1]/", "", ""},
		{"http://user:password@localhost/", "", ""},

		{"https://shop.example/hooks", remote, ""},
		{"http://192.0.2.1/", remote, ""},
		{"http://0.0.0.0:3000/", remote, ""},
		{"http://localhost.shop.example/", remote, ""},
		{"http://127.0.0.1.shop.example/", remote, ""},
		{"http://localhost@shop.example/", remote, ""},
		{"http://shop.example#@localhost/", remote, ""},

		{"", bad, bad},
		{"localhost:3000", bad, bad},
		{"/hooks", bad, bad},
		{"ftp://localhost/", bad, bad},
		{"http://:3000/", bad, bad},
		{"http://localhost:65536/", bad, bad},
		{"http://local host/", bad, bad},
	} {
		for allowRemote, want := range map[bool]string{false: test.byDefault, true: test.withAllowRemote} {
			if _, err := delivery.ParseTarget(test.address, allowRemote); messageKey(err) != want {
				t.Errorf("ParseTarget(%q, %v) = %v, want %q", test.address, allowRemote, err, want)
			}
		}
	}
}

func TestCheckCallback(t *testing.T) {
	const private = "register.not_public"
	ofLength := func(n int) string { return "https://shop.example/" + strings.Repeat("ç", n-21) }
	for _, test := range []struct{ address, atVendor, withLoopback string }{
		{"https://shop.example/hooks", "", ""},
		{"http://shop.example.:8080/", "", ""},
		{"http://203.0.113.7/", "", ""},
		{"http://[2001:db8::1]/", "", ""},
		{ofLength(500), "", ""},
		{ofLength(501), "register.too_long", "register.too_long"},
		{"shop.example/hooks", "send.bad_url", "send.bad_url"},

		{"http://localhost:3000/", private, ""},
		{"http://127.0.0.1/", private, ""},
		{"http://[::1]/", private, ""},

		{"http://127.1/", private, private},
		{"http://0.0.0.0/", private, private},
		{"http://10.1.2.3/", private, private},
		{"http://172.16.0.1/", private, private},
		{"http://192.168.0.10/", private, private},
		{"http://100.64.0.1/", private, private},
		{"http://169.254.10.10/", private, private},
		{"http://[fe80::1]/", private, private},
		{"http://[fd12::1]/", private, private},
		{"http://[::ffff:10.1.2.3]/", private, private},
		{"http://erp/", private, private},
		{"http://erp.LOCAL/", private, private},
		{"http://app.localhost./", private, ""},
	} {
		for allowLoopback, want := range map[bool]string{false: test.atVendor, true: test.withLoopback} {
			if err := delivery.CheckCallback(test.address, allowLoopback); messageKey(err) != want {
				t.Errorf("CheckCallback(%.40q, %v) = %v, want %q", test.address, allowLoopback, err, want)
			}
		}
	}
}
