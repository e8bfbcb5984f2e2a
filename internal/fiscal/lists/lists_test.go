package lists

import (
	"archive/zip"
	"bytes"
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/hex"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

// An authority is a certificate with its key, made for one test.
type authority struct {
	*x509.Certificate
	key ed25519.PrivateKey
}

// certify makes a root if it has no issuer.
func certify(t *testing.T, name string, issuer *authority, isCA bool) *authority {
	t.Helper()
	public, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		t.Fatal(err)
	}
	template := &x509.Certificate{Subject: pkix.Name{CommonName: name}, IsCA: isCA, BasicConstraintsValid: true}
	issuer = cmp.Or(issuer, &authority{template, key})
	der, err := x509.CreateCertificate(rand.Reader, template, issuer.Certificate, public, issuer.key)
	if err != nil {
		t.Fatal(err)
	}
	c, err := x509.ParseCertificate(der)
	if err != nil {
		t.Fatal(err)
	}
	return &authority{c, key}
}

func (a *authority) list(addresses ...string) List {
	sum := sha256.Sum256(a.Raw)
	l := authoritiesUnder([]string{hex.EncodeToString(sum[:])})
	l.Addresses = addresses
	return l
}

func zipped(t *testing.T, files ...[]byte) []byte {
	t.Helper()
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for i, data := range files {
		member, err := w.Create(strconv.Itoa(i) + ".crt")
		if err != nil {
			t.Fatal(err)
		}
		_, _ = member.Write(data)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func serve(t *testing.T, status int, body []byte) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = w.Write(body)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func day(n int) time.Time { return time.Date(2026, time.March, n, 12, 0, 0, 0, time.UTC) }

func TestOnlyWhatChainsToARootIsKept(t *testing.T) {
	root, namesake := certify(t, "root", nil, true), certify(t, "root", nil, true)
	middle := certify(t, "middle", root, true)
	issuing, planted := certify(t, "issuing", middle, true), certify(t, "planted", namesake, true)
	company := certify(t, "company", issuing, false)
	minted := certify(t, "minted", company, true)
	asPEM := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: middle.Raw})
	published := zipped(t, issuing.Raw, planted.Raw, asPEM, middle.Raw, namesake.Raw, root.Raw, company.Raw, minted.Raw, []byte("junk"))

	store := Store{filepath.Join(t.TempDir(), "lists")}
	l := root.list(serve(t, http.StatusNotFound, nil), serve(t, http.StatusOK, published))
	if state, err := store.Update(t.Context(), l, nil, day(1)); err != nil || state.Entries != 4 || state.LeftOut != 4 {
		t.Fatalf("got %d kept, %d left out, %v", state.Entries, state.LeftOut, err)
	}
	installed, err := store.Authorities()
	if err != nil || !installed.Date.Equal(day(1)) {
		t.Fatalf("got %+v, %v", installed, err)
	}
	for issuer, want := range map[*authority]bool{issuing: true, planted: false, namesake: false, minted: false, company: false} {
		signer := certify(t, "signer", issuer, false)
		if got := len(installed.Vouching(signer.Certificate)) > 0; got != want {
			t.Errorf("a signer under %s is vouched for: %t", issuer.Subject, got)
		}
	}
}

func TestAFailureKeepsTheOldList(t *testing.T) {
	root, store := certify(t, "root", nil, true), Store{t.TempDir()}
	file := filepath.Join(t.TempDir(), "root.der")
	if err := os.WriteFile(file, root.Raw, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := store.Install(t.Context(), root.list(), &input.Walk{}, file, day(1)); err != nil {
		t.Fatal(err)
	}
	closed := httptest.NewServer(nil)
	closed.Close()
	for address, want := range map[string]fault.Code{
		closed.URL:                          fault.Network,
		serve(t, http.StatusForbidden, nil): fault.Unavailable,
		serve(t, http.StatusOK, []byte("<html>Sign in</html>")):               fault.BadInput,
		serve(t, http.StatusOK, zipped(t, certify(t, "root", nil, true).Raw)): fault.BadInput,
		serve(t, http.StatusOK, zipped(t, root.Raw)[:100]):                    fault.BadInput,
	} {
		_, err := store.Update(t.Context(), root.list(address), nil, day(2))
		if err == nil || fault.From(err).Code != want {
			t.Errorf("got %v, want %s", err, want)
		}
		if state, err := store.State(authoritiesName); err != nil || !state.Date.Equal(day(1)) {
			t.Errorf("the list is now of %s: %v", state.Date, err)
		}
	}
}

func TestADamagedListIsAnError(t *testing.T) {
	store := Store{t.TempDir()}
	if a, err := store.Authorities(); a != nil || err != nil {
		t.Errorf("with none installed: %v, %v", a, err)
	}
	for _, content := range []string{"", "junk\njunk", `{"date":"2026-03-01T00:00:00Z","entries":1}` + "\n-----BEGIN CERT"} {
		if err := os.WriteFile(store.path(authoritiesName), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := store.Authorities(); err == nil || !strings.Contains(err.Error(), "is damaged") {
			t.Errorf("%q: got %v", content, err)
		}
	}
}
