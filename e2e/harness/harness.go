//go:build e2e || bench

// Package harness runs the built exporter against real programs on loopback:
// etcd, kube-apiserver, kube-scheduler and kube-controller-manager.
//
// Whatever a function starts is stopped when the test that it was given ends,
// and its log is shown if that test failed. No kubelet runs, so tests write the
// status of nodes and pods themselves. A package that uses the harness calls
// [Main] from its TestMain.
package harness

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

// Patience is how long any wait lasts before it fails the test. It is far above
// what an idle machine needs, so that a busy one does not fail tests.
const Patience = 3 * time.Minute

const pollInterval = 250 * time.Millisecond

// runDir holds what all the tests of one run share: the built exporter.
var runDir string

// Main runs a package's tests and removes what they shared.
func Main(m *testing.M) {
	os.Exit(run(m))
}

func run(m *testing.M) int {
	// These tests mostly wait, so the default of one for each core wastes minutes.
	// A -parallel on the command line is parsed later, and wins.
	if err := flag.Set("test.parallel", "24"); err != nil {
		panic(err)
	}
	dir, err := os.MkdirTemp("", "kube-stall-exporter-")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	runDir = dir
	return m.Run()
}

// Eventually polls check until it returns nil, and fails the test with the last
// error when [Patience] runs out.
func Eventually(t testing.TB, what string, check func() error) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s: %v", what, err)
		}
		time.Sleep(pollInterval)
	}
}

// Check fails the test at once on an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// WriteFile writes a file of that name into a new temporary folder and returns its path.
func WriteFile(t testing.TB, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	Check(t, os.WriteFile(path, content, 0o600))
	return path
}

var takenPorts sync.Map

// FreeAddress returns a loopback host:port that nothing listens on.
//
// The port is below the kernel's ephemeral range. One from that range could be
// taken by an outgoing connection while its server is starting or restarting.
func FreeAddress(t testing.TB) string {
	t.Helper()
	for range 1000 {
		address := fmt.Sprintf("127.0.0.1:%d", 12000+rand.IntN(20000))
		if _, taken := takenPorts.LoadOrStore(address, true); taken {
			continue
		}
		if listener, err := net.Listen("tcp", address); err == nil {
			Check(t, listener.Close())
			return address
		}
	}
	t.Fatal("found no free port on loopback")
	return ""
}
