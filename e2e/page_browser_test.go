//go:build e2e

package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

var screenshots = flag.String("screenshots", "", "keep the page's screenshots in this folder")

// browser is one tab of Chromium, which can reach nothing but loopback. It is driven through the DevTools pipe.
type browser struct {
	to, from *os.File
	reader   *bufio.Reader
	session  string
	calls    int
}

func startBrowser(t *testing.T) *browser {
	t.Helper()
	args := []string{
		"--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--hide-scrollbars",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--user-data-dir=" + t.TempDir(),
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	commands, to, err := os.Pipe()
	harness.Check(t, err)
	from, answers, err := os.Pipe()
	harness.Check(t, err)
	cmd := exec.Command(testtool.Path(t, "chromium"), args...)
	// Its helpers inherit the output, so Wait also waits for them to leave the profile alone.
	cmd.ExtraFiles, cmd.Stderr, cmd.WaitDelay = []*os.File{commands, answers}, &bytes.Buffer{}, time.Minute
	harness.Check(t, cmd.Start())
	commands.Close()
	answers.Close()
	t.Cleanup(func() {
		to.Close() // Chromium ends with its pipe.
		defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
		_ = cmd.Wait()
		from.Close()
	})
	b := &browser{to: to, from: from, reader: bufio.NewReader(from)}
	var tab struct{ TargetID, SessionID string }
	b.call(t, &tab, "Target.createTarget", `{"url": "about:blank"}`)
	b.call(t, nil, "Browser.grantPermissions", `{"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]}`)
	b.call(t, &tab, "Target.attachToTarget", `{"targetId": %q, "flatten": true}`, tab.TargetID)
	b.session = tab.SessionID
	b.call(t, nil, "Emulation.setFocusEmulationEnabled", `{"enabled": true}`)
	b.resize(t, 1060, 880)
	return b
}

// call passes over events until its own answer comes.
func (b *browser) call(t *testing.T, result any, method, params string, args ...any) {
	t.Helper()
	b.calls++
	harness.Check(t, b.from.SetReadDeadline(time.Now().Add(2*time.Minute)))
	_, err := fmt.Fprintf(b.to, `{"id": %d, "sessionId": %q, "method": %q, "params": %s}`+"\x00", b.calls, b.session, method, fmt.Sprintf(params, args...))
	harness.Check(t, err)
	for {
		message, err := b.reader.ReadBytes(0)
		harness.Check(t, err)
		answer := struct {
			ID            int
			Result, Error any
		}{Result: result}
		harness.Check(t, json.Unmarshal(message[:len(message)-1], &answer))
		if answer.Error != nil {
			t.Fatalf("%s: %v", method, answer.Error)
		}
		if answer.ID == b.calls {
			return
		}
	}
}

// eval returns a script's value as text. It is not bound by the page's own policy.
func (b *browser) eval(t *testing.T, script string) string {
	t.Helper()
	var answer struct {
		Result struct{ Value, Description string }
	}
	b.call(t, &answer, "Runtime.evaluate", `{"expression": %q, "awaitPromise": true}`, "(async () => String(await ("+script+")))()")
	return answer.Result.Value + answer.Result.Description
}

func (b *browser) await(t *testing.T, script, want string) {
	t.Helper()
	harness.Eventually(t, script, func() error {
		if got := b.eval(t, script); !strings.Contains(got, want) {
			return fmt.Errorf("got %q, want %q", got, want)
		}
		return nil
	})
}

func (b *browser) open(t *testing.T, url string) {
	t.Helper()
	b.call(t, nil, "Page.navigate", `{"url": %q}`, url)
	b.await(t, "document.readyState", "complete")
}

func (b *browser) resize(t *testing.T, width, height int) {
	t.Helper()
	b.call(t, nil, "Emulation.setDeviceMetricsOverride", `{"width": %d, "height": %d, "deviceScaleFactor": 1, "mobile": false}`, width, height)
}

func (b *browser) press(t *testing.T, key string) {
	t.Helper()
	fields := map[string]string{"Tab": `"windowsVirtualKeyCode": 9`, "Enter": `"windowsVirtualKeyCode": 13, "text": "\r"`}[key]
	for _, step := range []string{"keyDown", "keyUp"} {
		b.call(t, nil, "Input.dispatchKeyEvent", `{"type": %q, "key": %q, %s}`, step, key, fields)
	}
}

// tabTo moves the focus, by keyboard alone, to the next element that a selector matches.
func (b *browser) tabTo(t *testing.T, selector string) {
	t.Helper()
	for range 50 {
		if b.press(t, "Tab"); b.eval(t, fmt.Sprintf("document.activeElement.matches(%q)", selector)) == "true" {
			return
		}
	}
	t.Fatalf("the keyboard does not reach %s", selector)
}

// keep saves a screenshot, if they are asked for.
func (b *browser) keep(t *testing.T, name string) {
	t.Helper()
	if *screenshots != "" {
		var picture struct{ Data []byte }
		b.call(t, &picture, "Page.captureScreenshot", `{}`)
		harness.Check(t, os.WriteFile(filepath.Join(*screenshots, name+".png"), picture.Data, 0o644))
	}
}
