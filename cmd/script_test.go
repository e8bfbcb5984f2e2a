package cmd

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// The scripts in testdata/script run the tool as a process of its own. Besides
// testscript's commands, they have those in scriptCommands.

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"tffiscal": func() { os.Exit(Main("")) }})
}

func TestScripts(t *testing.T) { runScripts(t, "testdata/script") }

func runScripts(t *testing.T, folder string) {
	if runtime.GOOS == "windows" {
		t.Skip("the scripts need sh")
	}
	testscript.Run(t, testscript.Params{Dir: folder, RequireExplicitExec: true, Cmds: scriptCommands(), Setup: func(env *testscript.Env) error {
		// A call that went past loopback, such as one to the default base URL, would stop here.
		proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			t.Errorf("%s called %s", filepath.Base(env.WorkDir), r.Host)
			w.WriteHeader(http.StatusForbidden)
		}))
		env.Defer(proxy.Close)
		env.Vars = append(env.Vars, "HTTPS_PROXY="+proxy.URL, "HTTP_PROXY="+proxy.URL,
			"HOME="+env.WorkDir, "TFFISCAL_CONFIG="+filepath.Join(env.WorkDir, "config.toml"), "TZ=UTC", "GORACE=atexit_sleep_ms=0")
		return errors.Join(
			os.CopyFS(filepath.Join(env.WorkDir, "examples"), os.DirFS("../examples")),
			os.CopyFS(filepath.Join(env.WorkDir, "certificates"), os.DirFS("../internal/fiscal/cert/testdata")),
			os.CopyFS(filepath.Join(env.WorkDir, "xml"), os.DirFS("../internal/fiscal/fiscalxml/testdata")),
		)
	}})
}

func scriptCommands() map[string]func(*testscript.TestScript, bool, []string) {
	return map[string]func(*testscript.TestScript, bool, []string){
		"exits": exits, "await": await, "source": source, "sigterm": sigterm, "mode": mode, "stub": stub, "zip": zipFolder,
	}
}

// exits CODE PROGRAM ARGS... runs a program, and demands that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	if ts.Check(err); strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// await FILE PATTERN [VARIABLE] waits for a background program to write something, and keeps the pattern's last group.
func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile("(?m)" + args[1])
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		text, _ := os.ReadFile(ts.MkAbs(args[0]))
		if match := pattern.FindSubmatch(text); match != nil {
			if len(args) > 2 {
				ts.Setenv(args[2], string(match[len(match)-1]))
			}
			return
		}
	}
	ts.Fatalf("%s never matched %s:\n%s", args[0], args[1], ts.ReadFile(args[0]))
}

// source FILE waits for the sandbox's variables, and sets them.
func source(ts *testscript.TestScript, _ bool, args []string) {
	await(ts, false, []string{args[0], "EMPRESA_ID=.*\n"})
	for line := range strings.Lines(ts.ReadFile(args[0])) {
		name, value, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(line, "export ")), "=")
		ts.Setenv(name, value)
	}
}

// sigterm signals the background program that was started last.
func sigterm(ts *testscript.TestScript, _ bool, _ []string) {
	running := ts.BackgroundCmds()
	ts.Check(running[len(running)-1].Process.Signal(syscall.SIGTERM))
}

// mode FILE OCTAL demands a file's permissions.
func mode(ts *testscript.TestScript, _ bool, args []string) {
	info, err := os.Stat(ts.MkAbs(args[0]))
	if ts.Check(err); fmt.Sprintf("%o", info.Mode().Perm()) != args[1] {
		ts.Fatalf("%s has mode %o, want %s", args[0], info.Mode().Perm(), args[1])
	}
}

// stub VARIABLE REPLY... starts a server that shares no code with the sandbox, and
// puts its address in the variable. It gives the replies in turn and repeats the
// last. A reply is "STATUS BODY", "drop" or "hang". Requests are written to requests.log.
func stub(ts *testscript.TestScript, _ bool, args []string) {
	log, err := os.Create(ts.MkAbs("requests.log"))
	ts.Check(err)
	var calls atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, _ := httputil.DumpRequest(r, true)
		fmt.Fprintf(log, "%s\n", bytes.ReplaceAll(request, []byte("\r\n"), []byte("\n")))
		status, body, _ := strings.Cut(args[min(int(calls.Add(1)), len(args)-1)], " ")
		switch code, _ := strconv.Atoi(status); status {
		case "drop":
			panic(http.ErrAbortHandler)
		case "hang":
			<-r.Context().Done()
		default:
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(code)
			_, _ = io.WriteString(w, strings.ReplaceAll(body, "SELF", "http://"+r.Host))
		}
	}))
	ts.Defer(func() {
		server.Close()
		log.Close()
	})
	ts.Setenv(args[0], server.URL)
}

// zipFolder is "zip FOLDER FILE".
func zipFolder(ts *testscript.TestScript, _ bool, args []string) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	ts.Check(w.AddFS(os.DirFS(ts.MkAbs(args[0]))))
	ts.Check(w.Close())
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), archive.Bytes(), 0o600))
}
