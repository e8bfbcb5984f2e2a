package learn_test

import (
	"crypto/hmac"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"flag"
	"fmt"
	"hash"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestMain(m *testing.M) {
	// Defaults, which the command line overrides.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "40")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

const (
	secret = "example-secret"
	token  = "example-token"
)

func account() learn.Account { return learn.Account{Secret: sign.NewSecret(secret), Empresa: "7001"} }

// A vendor signs requests with code that shares nothing with pkg/sign.
type vendor struct {
	hash, encoding string
	keyed          bool
	words          []string // what is joined: names of parts, and "secret"
	separator      string
	token          string
	timestamp      string
	headers        [3]string // of the token, the timestamp and the signature
}

func usualVendor(words string) vendor {
	return vendor{
		hash: "md5", encoding: "%x", words: strings.Fields(words), token: secret, timestamp: "1798200000",
		headers: [3]string{"token", "timestamp", "sign"},
	}
}

func (v vendor) request(method, target, body string) learn.Request {
	path, bare, _ := strings.Cut(target, "?")
	values := map[string]string{
		"secret": secret, "token": v.token, "method": method, "timestamp": v.timestamp,
		"target": target, "path": path, "query": strings.TrimPrefix(target, path), "bare": bare,
		"body": body, "line": strings.Join(strings.FieldsFunc(body, func(r rune) bool { return r == '\r' || r == '\n' }), ""),
	}
	var texts []string
	for _, word := range v.words {
		texts = append(texts, values[word])
	}
	start := map[string]func() hash.Hash{"md5": md5.New, "sha1": sha1.New, "sha256": sha256.New, "sha512": sha512.New}[v.hash]
	digest := start()
	if v.keyed {
		digest = hmac.New(start, []byte(secret))
	}
	fmt.Fprint(digest, strings.Join(texts, v.separator))
	signature := base64.StdEncoding.EncodeToString(digest.Sum(nil))
	if v.encoding != "base64" {
		signature = fmt.Sprintf(v.encoding, digest.Sum(nil))
	}
	header := http.Header{"Accept": {"*/*"}, "Postman-Token": {"0b0e6a52-5a4e-4b8e-9a55-7f3d1c2b4a69"}}
	header.Set(v.headers[0], v.token)
	header.Set(v.headers[1], v.timestamp)
	header.Set(v.headers[2], signature)
	return learn.Request{Method: method, Target: target, Header: header, Body: []byte(body)}
}

func (v vendor) full() learn.Request { return v.request("POST", "/a/b?c=1", "{\n\"d\":2}") }

func find(requests ...learn.Request) learn.Finding {
	return learn.Find(requests, account(), sign.DefaultRecipe())
}
