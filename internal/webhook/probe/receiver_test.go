package probe_test

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf8"
)

const (
	secret = "example-secret"
	token  = "example-token"
)

// A receiver follows the vendors' pages with the standard library alone, except for its mistake.
type receiver struct {
	emissao bool
	mistake string

	mu       sync.Mutex
	accepted map[string]int // by event id
	events   []string
}

// A claim is what a request says of itself.
type claim struct {
	timestamp, signature, id string
	hasSignature             bool
	body                     []byte
}

func (r *receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	c := r.read(request)
	switch {
	case r.mistake == "redirects":
		http.Redirect(w, request, "/hooks/", http.StatusPermanentRedirect)
	case r.mistake == "throws on length" && len(c.signature) != 64:
		w.WriteHeader(http.StatusInternalServerError)
	case r.mistake == "hangs up on length" && len(c.signature) != 64:
		panic(http.ErrAbortHandler)
	case !r.signed(c) || !r.inTime(c):
		w.WriteHeader(http.StatusUnauthorized)
	case !r.emissao && request.Header.Get("token") != token && r.mistake != "ignores the token":
		w.WriteHeader(http.StatusForbidden)
	default:
		w.WriteHeader(r.process(c, request.Header.Get("X-Tffiscal-Event")))
	}
}

func (r *receiver) read(request *http.Request) (c claim) {
	header := request.Header
	c.body, _ = io.ReadAll(request.Body)
	if !r.emissao {
		c.timestamp, c.signature, c.id = header.Get("X-Tffiscal-Timestamp"), header.Get("X-Tffiscal-Signature"), header.Get("X-Tffiscal-Event-Id")
		_, c.hasSignature = header["X-Tffiscal-Signature"]
		return c
	}
	c.timestamp, c.signature, c.hasSignature = strings.Cut(strings.TrimPrefix(header.Get("Emissao-Signature"), "t="), ",v1=")
	c.id = header.Get("Emissao-Event-Id")
	return c
}

func (r *receiver) signed(c claim) bool {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(c.timestamp + "."))
	mac.Write(r.hashed(c.body))
	want := hex.EncodeToString(mac.Sum(nil))
	_, hexErr := hex.DecodeString(c.signature)
	_, timeErr := strconv.Atoi(c.timestamp)
	switch r.mistake {
	case "has another secret":
		return false
	case "checks only the length":
		return len(c.signature) == len(want)
	case "checks only if present":
		return !c.hasSignature || c.signature == want
	case "compares a prefix":
		return c.hasSignature && strings.HasPrefix(want, c.signature)
	case "fails open":
		return hexErr != nil || c.hasSignature && timeErr != nil || c.signature == want
	}
	return hmac.Equal([]byte(c.signature), []byte(want))
}

// hashed returns the bytes that the receiver takes for the body.
func (r *receiver) hashed(body []byte) []byte {
	switch r.mistake {
	case "trims":
		return bytes.TrimSpace(body)
	case "re-serializes":
		return reserialized(body)
	case "keeps only Latin-1":
		return bytes.Map(func(c rune) rune {
			if c > 0xff {
				return utf8.RuneError
			}
			return c
		}, body)
	}
	return body
}

// reserialized does as JSON.stringify(JSON.parse(body)): the same order, with each value written anew.
func reserialized(value []byte) []byte {
	decoder := json.NewDecoder(bytes.NewReader(value))
	first, _ := decoder.Token()
	open, nested := first.(json.Delim)
	if !nested {
		var out bytes.Buffer
		encoder := json.NewEncoder(&out)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(first)
		return bytes.TrimSpace(out.Bytes())
	}
	var members []string
	for decoder.More() {
		name := ""
		if open == '{' {
			key, _ := decoder.Token()
			name = fmt.Sprintf("%q:", key)
		}
		var member json.RawMessage
		_ = decoder.Decode(&member)
		members = append(members, name+string(reserialized(member)))
	}
	end, _ := decoder.Token()
	return fmt.Appendf(nil, "%v%s%v", open, strings.Join(members, ","), end)
}

func (r *receiver) inTime(c claim) bool {
	seconds, err := strconv.ParseInt(c.timestamp, 10, 64)
	age := time.Since(time.Unix(seconds, 0))
	switch {
	case r.mistake == "has no window", err != nil && (r.mistake == "fails open" || r.mistake == "checks only if present" && !c.hasSignature):
		return true
	case r.mistake == "has half a window":
		return age <= 5*time.Minute
	}
	return err == nil && age.Abs() <= 5*time.Minute
}

func (r *receiver) process(c claim, event string) int {
	var fields map[string]any
	if json.Unmarshal(c.body, &fields) != nil {
		return http.StatusBadRequest
	}
	if r.emissao {
		event, _ = fields["evento"].(string)
	}
	// The one field that a denial is taken to have.
	needed, denial := `"dceChaveAcesso":`, event == "dce.rejected"
	if r.emissao {
		needed, denial = `"sugestao":`, event == "nfse.rejeitada"
	}
	body := string(c.body)
	// TF Fiscal leaves fields out of an NF-e alone.
	lacksField := event == "invoice.rejected" && !strings.Contains(body, `"nfeLinkXml":`)
	if r.emissao {
		lacksField = denial && !strings.Contains(body, needed)
	}
	data, _ := fields["data"].(map[string]any)
	if map[string]bool{
		"refuses a repeat":            r.accepted[c.id] > 0,
		"refuses null":                denial && strings.Contains(body, needed+"null"),
		"requires a field":            lacksField,
		"requires an NF-e's digest":   event == "invoice.authorized" && !strings.Contains(body, `"nfeDigestValue":`),
		"parses every date":           fields["nfeDataAutorizacao"] == "",
		"reads the protocol's number": event == "invoice.verify.completed" && data["protocolo"] == nil,
		"requires a cStat":            event == "dce.rejected" && !strings.Contains(body, " - "),
		"requires all 14 fields":      (fields["tipo"] == "DC-e" || fields["tipo"] == "CT-e") && len(fields) < 14,
		"parses strictly":             fields["campoNovo"] != nil,
		"refuses the ping":            event == "webhook.verify" || event == "webhook.teste",
		"refuses a new event":         strings.Contains(event, "futur"),
		"knows only one shape":        event == "invoice.canceled" || event == "certificado.vencendo",
	}[r.mistake] {
		return http.StatusUnprocessableEntity
	}
	if r.mistake == "throws on null" && denial && strings.Contains(body, needed+"null") {
		return http.StatusInternalServerError
	}
	if r.accepted == nil {
		r.accepted = map[string]int{}
	}
	r.accepted[c.id]++
	r.events = append(r.events, event)
	return http.StatusNoContent
}
