package paper

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// An amount is an exact number that is never negative. Its zero value is zero.
type amount struct{ exact *big.Rat }

// amountOf reads a number, or a text of one. What the layouts have no room for is zero.
func amountOf(value gjson.Result) amount {
	const longest, least, most = 40, 1e-11, 1e11
	written := strings.Trim(value.Raw, `"`)
	if rough, err := strconv.ParseFloat(written, 64); err != nil || len(written) > longest || rough < least || rough >= most {
		return amount{}
	}
	exact, _ := new(big.Rat).SetString(written)
	return amount{exact}
}

// rateOf reads a percentage.
func rateOf(value gjson.Result) amount {
	if rate := amountOf(value).round(4); rate.rat().Cmp(big.NewRat(1000, 1)) < 0 {
		return rate
	}
	return amount{}
}

func whole(n int64) amount { return amount{big.NewRat(n, 1)} }

func (a amount) rat() *big.Rat {
	if a.exact == nil {
		return new(big.Rat)
	}
	return a.exact
}

func (a amount) isZero() bool { return a.exact == nil || a.exact.Sign() == 0 }

// or returns b in place of zero.
func (a amount) or(b amount) amount {
	if a.isZero() {
		return b
	}
	return a
}

func (a amount) plus(others ...amount) amount {
	for _, b := range others {
		if !b.isZero() {
			a = amount{new(big.Rat).Add(a.rat(), b.exact)}
		}
	}
	return a
}

// minus stops at zero.
func (a amount) minus(b amount) amount {
	if a.rat().Cmp(b.rat()) < 0 {
		return amount{}
	}
	return amount{new(big.Rat).Sub(a.rat(), b.rat())}
}

// share is a times part over all, in cents.
func (a amount) share(part, all amount) amount {
	if a.isZero() || part.isZero() || all.isZero() {
		return amount{}
	}
	product := new(big.Rat).Mul(a.exact, part.exact)
	return amount{product.Quo(product, all.exact)}.round(2)
}

func (a amount) times(b amount) amount { return a.share(b, whole(1)) }

func (a amount) percent(rate amount) amount { return a.share(rate, whole(100)) }

// round takes a half up.
func (a amount) round(places int) amount {
	if a.isZero() {
		return a
	}
	rounded, _ := new(big.Rat).SetString(a.format(places))
	return amount{rounded}
}

func (a amount) format(places int) string { return a.rat().FloatString(places) }

// moneyOf reads reais, to the cent.
func moneyOf(value gjson.Result) amount { return amountOf(value).round(2) }

func money(name string, a amount) element { return field(name, a.format(2)) }

// moneyIfAny is for a field that may not be zero.
func moneyIfAny(name string, a amount) element {
	if a.isZero() {
		return ""
	}
	return money(name, a)
}

// precise writes a rate or a quantity.
func precise(name string, a amount) element { return field(name, a.format(4)) }
