package api_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

const link = "https://api.test/openapi/files/xml/1?token=t"

func fetch(t *testing.T, client *api.Client, link string) (file string, err error) {
	err = client.Download(t.Context(), link, func(content io.Reader) error {
		data, err := io.ReadAll(content)
		file = string(data)
		return err
	})
	return file, err
}

func TestDownloadSendsNoCredentials(t *testing.T) {
	const target = "/openapi/files/danfe/a%2Fb?z=1&token=MX%2Bw+3=="
	client, server := served(t, api.Config{}, func(w http.ResponseWriter, r *http.Request) {
		wantHeaders(t, r.Header, map[string][]string{"token": nil, "timestamp": nil, "sign": nil, "Authorization": nil, "Referer": nil})
		switch r.RequestURI {
		case target:
			http.Redirect(w, r, "/storage?key=k", http.StatusFound)
		case "/storage?key=k":
			fmt.Fprint(w, "%PDF-1.4")
		default:
			t.Errorf("asked for %s", r.RequestURI)
		}
	})
	if file, err := fetch(t, client, server.URL+target); err != nil || file != "%PDF-1.4" {
		t.Errorf("got %q, %v", file, err)
	}
}

func TestLinksThatAreNotFollowed(t *testing.T) {
	for _, test := range []struct {
		name, link, location string
		requests             int
	}{
		{"empty", "", "", 0},
		{"relative", "/openapi/files/xml/1", "", 0},
		{"a file", "file:///nota.xml", "", 0},
		{"plain HTTP", "http://files.test/1", "", 0},
		{"redirect to plain HTTP", link, "http://files.test/1", 1},
		{"redirect from https to loopback", link, "http://localhost/1", 1},
		{"loop", link, link, 6},
	} {
		client, s := scripted(t, api.Config{Retries: 2}, answer(302, "", "Location", test.location))
		if _, err := fetch(t, client, test.link); !errors.Is(err, api.ErrLink) || len(s.seen) != test.requests {
			t.Errorf("%s: got %v after %d requests", test.name, err, len(s.seen))
		}
	}
}

func TestExpiredLink(t *testing.T) {
	client, s := scripted(t, api.Config{Retries: 2}, answer(401, `{"success":false,"code":10009036,"message":"vencido"}`))
	if _, err := fetch(t, client, link); !failureOf(t, err).Has("10009036") || len(s.seen) != 1 {
		t.Errorf("got %v after %d requests", err, len(s.seen))
	}
}

func TestDownloadCutShort(t *testing.T) {
	client, server := served(t, api.Config{}, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "100")
		fmt.Fprint(w, "%PDF")
	})
	if _, err := fetch(t, client, server.URL); failureOf(t, err).Kind != api.NoAnswer || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v", err)
	}
}

func TestDownloadStartsOverAfterACut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// This body fails once and then ends cleanly, and the saver reads on as bufio.Reader does after a Peek.
		cut := stream(200, func() io.Reader { return iotest.TimeoutReader(strings.NewReader("half")) })
		client, _ := scripted(t, api.Config{Retries: 2}, cut, answer(503, ""), answer(200, "whole"))
		var kept []string
		err := client.Download(t.Context(), link, func(content io.Reader) error {
			data, _ := io.ReadAll(content)
			_, err := io.ReadAll(content)
			if err == nil {
				kept = append(kept, string(data))
			}
			return err
		})
		if err != nil || !slices.Equal(kept, []string{"whole"}) {
			t.Errorf("kept %q, %v", kept, err)
		}
	})
}

func TestDownloadLimit(t *testing.T) {
	const limit = 256 << 20
	for size, want := range map[int64]error{limit: nil, limit + 1: api.ErrTooLarge} {
		client, s := scripted(t, api.Config{Retries: 2}, stream(200, func() io.Reader { return io.LimitReader(zeros{}, size) }))
		err := client.Download(t.Context(), link, func(content io.Reader) error {
			_, err := io.Copy(io.Discard, content)
			return err
		})
		if !errors.Is(err, want) || len(s.seen) != 1 {
			t.Errorf("%d bytes: got %v after %d requests", size, err, len(s.seen))
		}
	}
}

func TestFailureToSaveIsNotRetried(t *testing.T) {
	full := errors.New("the disk is full")
	client, s := scripted(t, api.Config{Retries: 2}, answer(200, "whole"))
	if err := client.Download(t.Context(), link, func(io.Reader) error { return full }); !errors.Is(err, full) || len(s.seen) != 1 {
		t.Errorf("got %v after %d requests", err, len(s.seen))
	}
}
