package lists

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// patience is how long one address may take.
const patience = 2 * time.Minute

// Update downloads a list from the first of its addresses that answers, and installs it.
func (s Store) Update(ctx context.Context, l List, transport http.RoundTripper, now time.Time) (State, error) {
	client := &http.Client{Transport: transport, Timeout: patience}
	var first error
	for _, address := range l.Addresses {
		data, err := download(ctx, client, l, address)
		if ctx.Err() != nil {
			return State{}, ctx.Err()
		}
		if err != nil {
			first = cmp.Or(first, err)
			continue
		}
		walk := input.Walk{Extensions: l.Extensions, Archives: true}
		walk.Open = func(context.Context, string) (io.Reader, func(), error) { return bytes.NewReader(data), func() {}, nil }
		return s.install(l, walk.Files(ctx, l.Name+".download"), address, now)
	}
	return State{}, first
}

func download(ctx context.Context, client *http.Client, l List, address string) ([]byte, error) {
	failed := func(code fault.Code, why msg.Message) error {
		return code.New(msg.ListsNotDownloaded(address, why, l.Name))
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, http.NoBody)
	if err != nil {
		return nil, failed(fault.Usage, fault.Cause(err))
	}
	reply, err := client.Do(request)
	if err != nil {
		return nil, failed(fault.Network, fault.Cause(err))
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return nil, failed(fault.Unavailable, msg.Verbatim("HTTP "+strconv.Itoa(reply.StatusCode)))
	}
	data, err := io.ReadAll(io.LimitReader(reply.Body, int64(input.MaxFile)+1))
	switch {
	case err != nil:
		return nil, failed(fault.Network, fault.Cause(err))
	case len(data) > int(input.MaxFile):
		return nil, input.MaxFile.Exceeded(address)
	}
	return data, nil
}
