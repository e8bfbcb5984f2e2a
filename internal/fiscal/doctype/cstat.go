package doctype

// What SEFAZ's result codes say of a document. They are the same for every model.

// Authorizes is true of a plain authorization, one with alerts, and a late one.
func Authorizes(cStat string) bool { return cStat == "100" || cStat == "120" || cStat == "150" }
