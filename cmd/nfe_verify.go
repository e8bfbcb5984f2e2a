package cmd

import (
	"context"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
)

// inquiriesAhead is lower than for a list, since each may hold a file.
const inquiriesAhead = 1024

type inquiryOptions struct {
	documentOptions
	list        listOptions
	force, wait bool
}

func newInvoiceVerify(shared documentOptions) *cobra.Command {
	o := inquiryOptions{documentOptions: shared}
	c := o.command("verify [FILE|KEY...]", `tffiscal nfe verify nota.xml --wait
		tffiscal nfe verify 35241204893402000113650010000117691017244265
		tffiscal nfe verify nota.xml --force
		tffiscal nfe verify fornecedores.zip --wait --xlsx verdicts.xlsx`, o.run, exitNo, exitPending)
	o.list.bind(c, table.KeyNames())
	c.Flags().BoolVar(&o.force, "force", false, "")
	c.Flags().BoolVar(&o.wait, "wait", false, "")
	o.bindWaiting(c)
	noteGiven(c, &o.wait, "wait-timeout")
	o.app.reportFlags(c, remoteview.AnswerRows)
	completeFiles(c, "xml", "zip")
	return c
}

func (o *inquiryOptions) run(ctx context.Context, args []string) error {
	args = o.sortInputs(joinGroups(args))
	o.alone = o.list.isOne(args) && !holdsMany(args[0])
	inquiries := o.inquiries(ctx, args)
	if o.alone {
		// What is wrong with the one invoice is said first, since that needs no account.
		one, err := all(inquiries)
		if err != nil {
			return err
		}
		inquiries = batch.Values(one)
	}
	s, err := o.service(ctx, o.wait)
	if err != nil {
		return err
	}

	totals := remoteview.AnswerTotals(msg.DocumentSummaryValidated, msg.DocumentSummaryRejected)
	return batchRun[document.Inquiry, document.Outcome]{
		job:       s.Verifying(),
		inputs:    inquiries,
		lookAhead: inquiriesAhead,
		subject:   func(q document.Inquiry) ui.Subject { return ui.Subject{File: q.File, ID: q.Chave} },
		call:      func(q document.Inquiry) previewer { return s.InquiryCall(q) },
		show: func(q document.Inquiry, outcome document.Outcome) error {
			o.answer(outcome, q.File, totals)
			return nil
		},
		totals: totals,
		none:   msg.DocumentNoInvoices(),
		dryRun: o.dryRun,
		alone:  o.alone,
	}.run(ctx, o.app)
}

// sortInputs leaves --file the lists of keys. Given invoices, it means what an argument does.
func (o *inquiryOptions) sortInputs(args []string) []string {
	var lists []string
	for _, name := range expanded(o.list.files) {
		if holdsMany(name) || strings.EqualFold(filepath.Ext(name), ".xml") {
			args = append(args, name)
		} else {
			lists = append(lists, name)
		}
	}
	o.list.files = lists
	if len(lists) == 0 {
		return orStdin(args)
	}
	return args
}

// holdsMany reports a folder, a zip or a pattern.
func holdsMany(name string) bool {
	info, err := os.Stat(name)
	if err != nil {
		return expanded([]string{name})[0] != name
	}
	return info.IsDir() || strings.EqualFold(filepath.Ext(name), ".zip")
}

// inquiries takes what is mostly digits, and is no file's name, for a key.
func (o *inquiryOptions) inquiries(ctx context.Context, args []string) iter.Seq2[document.Inquiry, error] {
	return func(yield func(document.Inquiry, error) bool) {
		for _, arg := range args {
			var more bool
			if _, err := os.Stat(arg); err != nil && keyscan.IsTyped(arg) {
				more = yield(document.InquiryByKey(arg, o.force))
			} else {
				more = o.invoices(ctx, arg, yield)
			}
			if !more {
				return
			}
		}
		for key, err := range o.list.values(ctx, o.app, nil) {
			var q document.Inquiry
			if err == nil {
				q, err = document.InquiryByKey(key, o.force)
			}
			if !yield(q, err) {
				return
			}
		}
	}
}

// invoices yields the XML that a name stands for, and reports whether to go on.
func (o *inquiryOptions) invoices(ctx context.Context, name string, yield func(document.Inquiry, error) bool) bool {
	walk := o.app.walk(".xml")
	walk.Zips = !o.alone
	walk.OnSkip = o.app.warnOfSkip
	for file, err := range walk.Files(ctx, name) {
		q := document.Inquiry{File: file.Name}
		if err == nil {
			q.XML, err = file.ReadAll(input.MaxBody)
		}
		if err == nil {
			q, err = document.InquiryByXML(ctx, file.Name, q.XML, o.force)
		}
		if !yield(q, err) {
			return false
		}
	}
	return true
}
