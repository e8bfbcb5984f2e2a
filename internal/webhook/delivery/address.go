package delivery

import (
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/loopback"
)

// MaxCallback is the most characters that a callback address may have.
const MaxCallback = 500

// ParseTarget checks an address that this tool will post signed deliveries to.
// A forged "authorized" could release real goods, so only loopback is allowed unless asked.
func ParseTarget(address string, allowRemote bool) (*url.URL, error) {
	target, err := url.Parse(address)
	if err != nil || target.Hostname() == "" || target.Scheme != "http" && target.Scheme != "https" || !isPort(target.Port()) {
		return nil, fault.Usage.New(msg.SendBadURL())
	}
	if !allowRemote && !loopback.Is(target.Hostname()) {
		return nil, fault.Usage.New(msg.SendRemote(target.Hostname()))
	}
	return target, nil
}

func isPort(port string) bool {
	_, err := strconv.ParseUint(port, 10, 16)
	return port == "" || err == nil
}

// CheckCallback applies the vendor's rules for a callback address: absolute
// http or https, at most 500 characters, and reachable from the internet.
func CheckCallback(address string, allowLoopback bool) error {
	target, err := ParseTarget(address, true)
	switch {
	case err != nil:
		return err
	case utf8.RuneCountInString(address) > MaxCallback:
		return fault.Usage.New(msg.RegisterTooLong(MaxCallback))
	case allowLoopback && loopback.Is(target.Hostname()), isPublic(target.Hostname()):
		return nil
	}
	return fault.Usage.New(msg.RegisterNotPublic(target.Hostname()))
}

func isPublic(host string) bool {
	if ip, err := netip.ParseAddr(host); err == nil {
		ip = ip.Unmap()
		return ip.IsGlobalUnicast() && !ip.IsPrivate() && !netip.MustParsePrefix("100.64.0.0/10").Contains(ip)
	}
	labels := strings.Split(strings.ToLower(strings.TrimSuffix(host, ".")), ".")
	top := labels[len(labels)-1]
	// A last label that starts with a digit is an address in another spelling, such as 127.1.
	return len(labels) > 1 && top != "" && (top[0] < '0' || top[0] > '9') &&
		!slices.Contains([]string{"localhost", "local", "localdomain", "internal", "lan"}, top)
}
