//go:build e2e || bench

package harness

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Process is a long-running child program.
type Process struct {
	path    string
	args    []string
	home    string
	logPath string
	cmd     *exec.Cmd
	exited  chan struct{}
	// underTest marks the exporter.
	underTest bool
}

// StartProcess starts a program, kills it when the test ends, and shows the end
// of its log if the test failed.
func StartProcess(t testing.TB, path string, args ...string) *Process {
	t.Helper()
	p := newProcess(t, path, args...)
	p.Start(t)
	return p
}

func newProcess(t testing.TB, path string, args ...string) *Process {
	home := t.TempDir()
	p := &Process{path: path, args: args, home: home, logPath: filepath.Join(home, "log")}
	t.Cleanup(func() {
		p.Kill()
		if !t.Failed() || p.cmd == nil {
			return
		}
		// A server that ran until it was killed is seldom the reason, and would bury the exporter's log.
		lines := 4
		if p.underTest || p.cmd.ProcessState.Exited() {
			lines = shownLines
		}
		t.Logf("the log of %s ends:\n%s", filepath.Base(path), lastLines(p.Log(), lines))
	})
	return p
}

// command prepares a child that the kernel kills if the test binary dies. Its
// environment is bare, so that it cannot find the developer's own cluster.
func command(ctx context.Context, home, path string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Dir = home
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home}
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// Start starts a program that has ended again. Extra arguments apply to this run only.
func (p *Process) Start(t testing.TB, extra ...string) {
	t.Helper()
	log, err := os.OpenFile(p.logPath, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	Check(t, err)
	defer func() { _ = log.Close() }()

	cmd := command(context.Background(), p.home, p.path, append(p.args[:len(p.args):len(p.args)], extra...)...)
	cmd.Stdout, cmd.Stderr = log, log
	started, exited := make(chan error), make(chan struct{})
	go func() {
		// The parent-death signal follows the thread that forked, so that thread must outlive the child.
		runtime.LockOSThread()
		defer close(exited)
		started <- cmd.Start()
		_ = cmd.Wait()
	}()
	Check(t, <-started)
	p.cmd, p.exited = cmd, exited
}

// PID returns the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Running reports whether the program has started and not ended.
func (p *Process) Running() bool {
	if p.cmd == nil {
		return false
	}
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// Signal sends the program a signal.
func (p *Process) Signal(t testing.TB, signal syscall.Signal) {
	t.Helper()
	Check(t, p.cmd.Process.Signal(signal))
}

// Kill ends the program with no chance to clean up, and waits until it is gone.
func (p *Process) Kill() {
	if p.Running() {
		_ = p.cmd.Process.Kill()
		<-p.exited
	}
}

// Terminate sends SIGTERM and returns the exit code, which is -1 if the signal itself ended the program.
func (p *Process) Terminate(t testing.TB) int {
	t.Helper()
	p.Signal(t, syscall.SIGTERM)
	select {
	case <-p.exited:
	case <-time.After(Patience):
		t.Fatalf("%s ignored SIGTERM", filepath.Base(p.path))
	}
	return p.cmd.ProcessState.ExitCode()
}

// Log returns all that the program has written to standard output and error.
func (p *Process) Log() string {
	content, err := os.ReadFile(p.logPath)
	if err != nil {
		return err.Error()
	}
	return string(content)
}

// Await is [Eventually], but fails at once if the program ends.
func (p *Process) Await(t testing.TB, what string, check func() error) {
	t.Helper()
	Eventually(t, what, func() error {
		t.Helper()
		if !p.Running() {
			t.Fatalf("%s ended while the test waited for %s", filepath.Base(p.path), what)
		}
		return check()
	})
}

const shownLines = 25

func tail(log string) string { return lastLines(log, shownLines) }

func lastLines(log string, count int) string {
	const maxWidth = 300
	lines := strings.Split(strings.TrimSpace(log), "\n")
	lines = lines[max(0, len(lines)-count):]
	for i, line := range lines {
		lines[i] = line[:min(len(line), maxWidth)]
	}
	return strings.Join(lines, "\n")
}

// Result is what a finished program left.
type Result struct {
	Stdout, Stderr string
	Code           int
}

// Run runs a program to its end. A non-zero exit is a result, not a failure.
func Run(t testing.TB, path string, args ...string) Result {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), Patience)
	defer cancel()
	var stdout, stderr bytes.Buffer
	cmd := command(ctx, t.TempDir(), path, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr

	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var exit *exec.ExitError
	if err := cmd.Run(); ctx.Err() != nil || (err != nil && !errors.As(err, &exit)) {
		t.Fatalf("%s %q: %v\n%s", filepath.Base(path), args, errors.Join(err, ctx.Err()), tail(stderr.String()))
	}
	return Result{Stdout: stdout.String(), Stderr: stderr.String(), Code: cmd.ProcessState.ExitCode()}
}

// Want fails the test unless the program exited with that code, and returns its standard output.
func (r Result) Want(t testing.TB, code int) string {
	t.Helper()
	if r.Code != code {
		t.Fatalf("exit code %d, want %d\n%s\n%s", r.Code, code, tail(r.Stdout), tail(r.Stderr))
	}
	return r.Stdout
}
