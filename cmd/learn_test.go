package cmd

import (
	"cmp"
	"crypto/hmac"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

const vendorSecret = "example-secret"

// A strictVendor is an API whose signature and status route are not our guesses. It shares no code with pkg/sign.
type strictVendor struct {
	token, timestamp, signature string // the headers
	unit                        time.Duration
	sign                        func(method, target, body, timestamp string) string
	calls                       atomic.Int64
}

func strictVendors() map[string]*strictVendor {
	return map[string]*strictVendor{
		"HMAC in base64, in milliseconds": {
			token: "X-App", timestamp: "X-When", signature: "X-Proof", unit: time.Millisecond,
			sign: func(method, target, body, timestamp string) string {
				mac := hmac.New(sha512.New, []byte(vendorSecret))
				fmt.Fprintf(mac, "%s\n%s\n%s\n%s", method, target, timestamp, body)
				return base64.StdEncoding.EncodeToString(mac.Sum(nil))
			},
		},
		"upper case, between two secrets": {
			sign: func(_, target, body, timestamp string) string {
				return fmt.Sprintf("%X", md5.Sum([]byte(vendorSecret+target+body+timestamp+vendorSecret)))
			},
		},
		"the query apart": {
			signature: "Signature",
			sign: func(_, target, body, timestamp string) string {
				path, query, _ := strings.Cut(target, "?")
				return fmt.Sprintf("%x", sha1.Sum([]byte(timestamp+"|"+body+"|"+query+"|"+path+"|"+vendorSecret)))
			},
		},
		"as its webhooks": {
			sign: func(_, _, body, timestamp string) string {
				mac := hmac.New(sha256.New, []byte(vendorSecret))
				fmt.Fprint(mac, timestamp+"."+body)
				return fmt.Sprintf("%x", mac.Sum(nil))
			},
		},
	}
}

func (v *strictVendor) headers() (token, timestamp, signature string) {
	return cmp.Or(v.token, "Token"), cmp.Or(v.timestamp, "Timestamp"), cmp.Or(v.signature, "Sign")
}

func (v *strictVendor) ticks(at time.Time) int64 {
	return at.UnixNano() / int64(cmp.Or(v.unit, time.Second))
}

func (v *strictVendor) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	v.calls.Add(1)
	body, _ := io.ReadAll(r.Body)
	token, timestamp, signature := v.headers()
	ticks, _ := strconv.ParseInt(r.Header.Get(timestamp), 10, 64)
	fresh := ticks > v.ticks(time.Now().Add(-5*time.Minute)) && ticks < v.ticks(time.Now().Add(5*time.Minute))
	signed := r.Header.Get(signature) == v.sign(r.Method, r.RequestURI, string(body), r.Header.Get(timestamp))
	id, isStatus := strings.CutPrefix(r.URL.Path, "/api/v9/emitentes/7001/notas/")
	switch {
	case !fresh || !signed || r.Header.Get(token) != vendorSecret:
		w.WriteHeader(http.StatusUnauthorized)
		fmt.Fprint(w, `{"success":false,"code":10009003,"message":"Signature error"}`)
	case r.URL.Path == "/openapi/demo/echo":
		fmt.Fprintf(w, `{"success":true,"data":{"serverTime":%q}}`, time.Now().UTC().Format(time.RFC3339))
	case isStatus && r.Method == http.MethodGet && r.URL.RawQuery == "full=1":
		fmt.Fprintf(w, `{"id":%q,"status":"Autorizada"}`, id)
	default:
		http.NotFound(w, r)
	}
}

// curl is a call that this vendor accepted a year ago.
func (v *strictVendor) curl(address, method, target, body string) string {
	token, timestamp, signature := v.headers()
	ticks := strconv.FormatInt(v.ticks(time.Now().AddDate(-1, 0, 0)), 10)
	line := fmt.Sprintf("curl -X %s '%s%s' -H '%s: %s'", method, address, target, token, vendorSecret)
	line += fmt.Sprintf(" -H '%s: %s' -H '%s: %s'", timestamp, ticks, signature, v.sign(method, target, body, ticks))
	if body != "" {
		line += " --data-raw '" + body + "'"
	}
	return line + "\n"
}

// userOf starts the vendor, and returns its address and a way to run the tool as its customer.
func userOf(t *testing.T, v *strictVendor) (address string, run func(exit int, stdin, args string)) {
	server := httptest.NewServer(v)
	t.Cleanup(server.Close)
	home := t.TempDir()
	return server.URL, func(exit int, stdin, args string) {
		t.Helper()
		tool := exec.CommandContext(t.Context(), "tffiscal", strings.Fields(args)...)
		tool.Stdin = strings.NewReader(stdin)
		tool.Env = []string{
			"PATH=" + os.Getenv("PATH"), "TFFISCAL_CONFIG=" + filepath.Join(home, "config.toml"), "GORACE=atexit_sleep_ms=0",
			"TFFISCAL_BASE_URL=" + server.URL, "TFFISCAL_APP_SECRET=" + vendorSecret, "TFFISCAL_EMPRESA_ID=7001",
		}
		output, _ := tool.CombinedOutput()
		if tool.ProcessState.ExitCode() != exit || strings.Contains(string(output), vendorSecret) {
			t.Fatalf("%s: %v, want exit %d:\n%s", args, tool.ProcessState, exit, output)
		}
	}
}

func TestWhatIsLearntWorksOnTheServer(t *testing.T) {
	for name, v := range strictVendors() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			address, run := userOf(t, v)
			echo := v.curl(address, "POST", "/openapi/demo/echo?a=1", `{"b": 2}`)
			status := v.curl(address, "GET", "/api/v9/emitentes/7001/notas/pedido-1?full=1", "")
			run(4, "", "nfe status pedido-2")
			run(1, echo, "api verify")
			run(0, echo, "api learn --write")
			run(0, echo+status, "api verify")
			run(5, "", "nfe status pedido-2")
			run(0, status, "api learn --route nfe.status --id pedido-1 --write")
			run(0, "", "nfe status pedido-2")
			run(0, "", "doctor")
			if calls := v.calls.Load(); calls != 4 {
				t.Errorf("the server was called %d times, and only 4 commands should", calls)
			}
		})
	}
}

func TestASignatureFoundByAskingWorksOnTheServer(t *testing.T) {
	_, run := userOf(t, strictVendors()["upper case, between two secrets"])
	run(4, "", "doctor")
	run(0, "", "doctor --find-signature --yes --write --rate 0")
	run(0, "", "doctor")
}
