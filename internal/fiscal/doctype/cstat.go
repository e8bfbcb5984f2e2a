package doctype

// What SEFAZ's result codes say of a document.

// Authorizes is true of a plain authorization, one with alerts, and a late one.
func Authorizes(cStat string) bool { return cStat == "100" || cStat == "120" || cStat == "150" }

// Denies is true of a denial, which uses up the number. Only a [Layout] that is Deniable has them.
func Denies(cStat string) bool {
	return cStat == "110" || cStat == "301" || cStat == "302" || cStat == "303"
}

// SaysCancelled is true of a cancellation, in time or late.
func SaysCancelled(cStat string) bool { return cStat == "101" || cStat == "151" || cStat == "155" }
