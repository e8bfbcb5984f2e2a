package config

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Set changes one key, in memory, and refuses a value that would break the
// file. A secret has one source, so naming its file drops its command, and the reverse.
func (f *File) Set(profile string, key Key, value string) error {
	if _, _, err := f.Get(profile, key); err != nil {
		return err
	}
	for _, secret := range Secrets() {
		if key == secret.FileKey() || key == secret.CommandKey() {
			if err := f.Unset(profile, secret.FileKey(), secret.CommandKey()); err != nil {
				return err
			}
		}
	}
	return f.become(f.draft().with(key.place(profile), value))
}

// draft is the document to add to. A new one starts with its version.
func (f *File) draft() document {
	if len(f.document.text) > 0 {
		return f.document
	}
	d, _ := readDocument(f.Path, fmt.Appendf(nil, "version = %d\n", formatVersion))
	return d
}

// Unset removes keys, in memory.
func (f *File) Unset(profile string, keys ...Key) error {
	for _, key := range keys {
		if _, _, err := f.Get(profile, key); err != nil {
			return err
		}
		if err := f.become(f.document.without(key.place(profile))); err != nil {
			return err
		}
	}
	return nil
}

// become takes on edited text. A refusal names no line, since the edit is not in the file.
func (f *File) become(text []byte) error {
	document, err := readDocument(f.Path, text)
	if err != nil {
		return fault.Config.New(msg.ConfigCannotEdit(f.Path))
	}
	edited, _, refusal := interpret(f.Path, document)
	if refusal != nil {
		return refusal
	}
	*f = *edited
	return nil
}

// Edit makes a change to the file as it is on disk now, and saves it in one step.
// It holds a lock meanwhile, so that edits made at the same time are all kept.
func (f *File) Edit(change func() error) error {
	path := f.Path
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	// The lock has a file of its own, since saving replaces the config file.
	lock := flock.New(path + ".lock")
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		err = lock.Lock()
	}
	if err != nil {
		return fault.Unwritable.New(msg.ErrorUnwritable(path, err))
	}
	defer lock.Close()

	current, err := Load(f.Path)
	if err != nil {
		return err
	}
	*f = *current
	if err := change(); err != nil {
		return err
	}
	return writePrivate(path, f.document.text)
}

// StoreSecret saves a secret in a file of its own that only the user can read,
// and points the profile at it, in memory. It returns that file's path.
func (f *File) StoreSecret(profile string, setting Setting, secret sign.Secret) (string, error) {
	// Escaped, so that a profile's name cannot lead out of the folder.
	name := "secrets/" + strings.ReplaceAll(url.QueryEscape(profile), ".", "%2E") + "." + string(setting)
	if err := f.Set(profile, setting.FileKey(), name); err != nil {
		return "", err
	}
	path := f.resolve(name)
	// A replaced file hands its mode on to the new one.
	_ = os.Chmod(path, 0o600)
	return path, writePrivate(path, []byte(secret.Reveal()+"\n"))
}

func writePrivate(path string, data []byte) error {
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		err = atomic.WriteFile(path, bytes.NewReader(data))
	}
	if err != nil {
		return fault.Unwritable.New(msg.ErrorUnwritable(path, err))
	}
	return nil
}
