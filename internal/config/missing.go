package config

import (
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

// Missing is the error for a setting that a command needs and nothing sets.
func (s Setting) Missing() error { return fault.Config.New(msg.ConfigMissing(s, s.Variable())) }
