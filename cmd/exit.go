package cmd

import (
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// An exitCode is part of the contract in docs/reference/exit-codes-and-json.md.
type exitCode int

const (
	exitYes          exitCode = 0
	exitNo           exitCode = 1
	exitNotAsked     exitCode = 2
	exitOutOfTime    exitCode = 3
	exitUnauthorized exitCode = 4
	exitRefused      exitCode = 5
	exitNoAnswer     exitCode = 6
	exitPending      exitCode = 8
	exitInterrupted  exitCode = 130
)

// bySeverity orders the codes. A run with several outcomes exits with the first.
func bySeverity() []exitCode {
	return []exitCode{exitInterrupted, exitNotAsked, exitUnauthorized, exitNoAnswer, exitRefused, exitNo, exitOutOfTime, exitPending, exitYes}
}

// conclude records one outcome of the run.
func (a *app) conclude(code exitCode) {
	if order := bySeverity(); slices.Index(order, code) < slices.Index(order, a.exit) {
		a.exit = code
	}
}

func exitOfFault(code fault.Code) exitCode {
	if code.NoAnswer() {
		return exitNoAnswer
	}
	switch code {
	case fault.Invalid:
		return exitNo
	case fault.Unauthorized:
		return exitUnauthorized
	case fault.Refused:
		return exitRefused
	case fault.Interrupted:
		return exitInterrupted
	}
	return exitNotAsked
}

func exitOfAnswer(answer document.Answer) exitCode {
	return [...]exitCode{document.Yes: exitYes, document.No: exitNo, document.Unknown: exitNoAnswer, document.Pending: exitPending}[answer]
}

func exitOfJudgement(j delivery.Judgement) exitCode {
	if j.Authentic() && !j.OK() {
		return exitOutOfTime
	}
	return exitOfTruth(j.OK())
}

func exitOfTruth(yes bool) exitCode {
	if yes {
		return exitYes
	}
	return exitNo
}
