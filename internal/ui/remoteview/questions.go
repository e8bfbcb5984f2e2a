package remoteview

import (
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
)

// CancelQuestion says what a yes would cancel. There is at least one document.
func CancelQuestion(refs []platform.Ref, companies document.Companies) msg.Message {
	first, last := refs[0], refs[len(refs)-1]
	name, where := string(first.Document), first.Account.Environment()
	switch {
	case len(refs) == 1:
		return msg.DocumentCancelQuestion(name, first.ID, first.Empresa, where)
	case !companies.Several():
		return msg.DocumentCancelManyQuestion(len(refs), name, first.ID, last.ID, first.Empresa, where)
	}
	var shares []msg.Message
	for _, empresa := range companies.IDs {
		shares = append(shares, msg.DocumentShare(companies.Count[empresa], empresa))
	}
	return msg.DocumentCancelSharedQuestion(len(refs), name, where, shares)
}

// ReconcileQuestion says whose events a yes would sign, and where they would go.
func ReconcileQuestion(s document.Service, companies document.Companies, host string) msg.Message {
	if companies.Several() {
		return msg.ReconcileSharedQuestion(string(s.Document), companies.IDs, s.Client.Environment(), host)
	}
	empresa := s.Client.Empresa
	if len(companies.IDs) == 1 {
		empresa = companies.IDs[0]
	}
	return msg.ReconcileQuestion(string(s.Document), empresa, s.Client.Environment(), host)
}
