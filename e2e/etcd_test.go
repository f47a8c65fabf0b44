//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// serveEtcd starts an exporter with no cluster to watch, which polls etcd often.
func serveEtcd(t *testing.T, args ...string) *harness.Exporter {
	t.Helper()
	dump := harness.WriteFile(t, "node.yaml", []byte("apiVersion: v1\nkind: Node\nmetadata: {name: a}\n"))
	return harness.StartExporter(t, append([]string{"serve", "--snapshot=" + dump, "--etcd.interval=500ms"}, args...)...)
}

func TestEtcdFragmentation(t *testing.T) {
	t.Parallel()
	for name, program := range map[string]string{"current": "", "3.4": harness.OldEtcd} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const (
				quota = 64 << 20
				ratio = `kubestall_etcd_fragmentation_ratio{member="a"}`
				size  = `kubestall_etcd_db_size_bytes{member="a"}`
			)
			etcd := harness.StartEtcd(t, harness.EtcdOptions{Program: program, Flags: []string{fmt.Sprint("--quota-backend-bytes=", quota)}})
			exporter := serveEtcd(t, "--etcd.endpoint=a="+etcd.MetricsURL)
			write := func(prefix string, count int) {
				for i := range count {
					etcd.Put(t, fmt.Sprintf("%s/%03d", prefix, i), bytes.Repeat([]byte{'x'}, 100_000))
				}
			}

			// Some data stays throughout: in an empty database a few free pages are already a high ratio.
			write("/kept", 20)
			write("/dropped", 100)
			exporter.Wait(t, harness.Healthy, harness.Above("kubestall_etcd_db_in_use_bytes", 12e6), harness.Below(ratio, 0.3),
				harness.Equals("kubestall_etcd_up", 1), harness.Equals("kubestall_etcd_is_leader", 1),
				harness.Equals("kubestall_etcd_quota_bytes", quota), harness.Equals(`kubestall_etcd_alarm{alarm="NOSPACE"}`, 0))

			harness.Check(t, etcd.Call("/v3/kv/deleterange", map[string][]byte{"key": []byte("/dropped/"), "range_end": []byte("/dropped0")}, nil))
			etcd.Compact(t)
			exporter.Await(t, "the freed pages to count", func() error {
				// Pages are released by a later commit, and etcd commits only when something is written.
				etcd.Put(t, "/tick", []byte("tock"))
				return exporter.Scrape(t).Meets(harness.Above(ratio, 0.7), harness.Above(size, 12e6), harness.Above("kubestall_etcd_compact_revision", 120))
			})

			harness.Check(t, etcd.Call("/v3/maintenance/defragment", struct{}{}, nil))
			exporter.Wait(t, harness.Below(ratio, 0.3), harness.Below(size, 4e6))

			var status struct {
				Header struct {
					MemberID string `json:"member_id"`
				}
			}
			harness.Check(t, etcd.Call("/v3/maintenance/status", struct{}{}, &status))
			harness.Check(t, etcd.Call("/v3/maintenance/alarm", map[string]string{"action": "ACTIVATE", "alarm": "NOSPACE", "memberID": status.Header.MemberID}, nil))
			exporter.Wait(t, harness.Equals(`kubestall_etcd_alarm{alarm="NOSPACE"}`, 1), harness.Equals("kubestall_etcd_up", 1))
		})
	}
}

func memberUp(member string) harness.Condition {
	return func(m harness.Metrics) error {
		return m.Meets(
			harness.Equals(fmt.Sprintf("kubestall_etcd_up{member=%q}", member), 1),
			harness.Has(fmt.Sprintf("kubestall_etcd_fragmentation_ratio{member=%q}", member)))
	}
}

// memberDown holds when the member is down, none of its old values pass as current, and only the etcd collector fails.
func memberDown(member string) harness.Condition {
	return func(m harness.Metrics) error {
		return m.Meets(
			harness.Equals(fmt.Sprintf("kubestall_etcd_up{member=%q}", member), 0),
			harness.Lacks(fmt.Sprintf(`{__name__!="kubestall_etcd_up",member=%q}`, member)),
			harness.Equals(`kubestall_collector_success{collector="etcd"}`, 0),
			harness.Equals(`kubestall_collector_success{collector!="etcd"}`, 1))
	}
}

func TestEtcdMemberHangs(t *testing.T) {
	t.Parallel()
	well, hanging := harness.StartEtcd(t, harness.EtcdOptions{}), harness.StartEtcd(t, harness.EtcdOptions{})
	exporter := serveEtcd(t, "--etcd.endpoint=hanging="+hanging.MetricsURL, "--etcd.endpoint=well="+well.MetricsURL)
	exporter.Wait(t, harness.Healthy, memberUp("well"), memberUp("hanging"))

	hanging.Signal(t, syscall.SIGSTOP)
	const revision = `kubestall_etcd_current_revision{member="well"}`
	before := exporter.Wait(t, memberDown("hanging"), memberUp("well")).Sum(revision)
	well.Put(t, "/still", []byte("polled"))
	exporter.Wait(t, memberDown("hanging"), harness.Above(revision, before))

	hanging.Signal(t, syscall.SIGCONT)
	exporter.Wait(t, harness.Healthy, memberUp("hanging"))
}

func TestEtcdMemberAnswersGarbage(t *testing.T) {
	t.Parallel()
	target, err := url.Parse(harness.StartEtcd(t, harness.EtcdOptions{}).MetricsURL)
	harness.Check(t, err)
	for name, garbage := range map[string]string{
		"a web page":        "<html><body>Please log in</body></html>",
		"binary":            "\x00\xff\xfe\x01{{{",
		"nothing":           "",
		"another's metrics": "# TYPE node_load1 gauge\nnode_load1 0.5\n",
		"a cut-off answer":  "# TYPE etcd_mvcc_db_total_size_in_bytes gauge\netcd_mvcc_db_total_size_in_bytes 20",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var garbled atomic.Bool
			member := httputil.NewSingleHostReverseProxy(target)
			front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if garbled.Load() {
					_, _ = w.Write([]byte(garbage))
					return
				}
				member.ServeHTTP(w, r)
			}))
			t.Cleanup(front.Close)
			exporter := serveEtcd(t, "--etcd.endpoint=a="+front.URL)
			exporter.Wait(t, harness.Healthy, memberUp("a"))
			garbled.Store(true)
			exporter.Wait(t, memberDown("a"))
			exporter.Keeps(t, time.Second, memberDown("a"))
			garbled.Store(false)
			exporter.Wait(t, harness.Healthy, memberUp("a"))
		})
	}
}

func TestEtcdCertificatesRotate(t *testing.T) {
	t.Parallel()
	server, client := harness.NewCertificates(t), harness.NewCertificates(t)
	deliver := func() {
		for from, to := range map[string]string{server.CAFile: client.CAFile, server.CertFile: client.CertFile, server.KeyFile: client.KeyFile} {
			content, err := os.ReadFile(from)
			harness.Check(t, err)
			harness.Check(t, os.WriteFile(to, content, 0o600))
		}
	}
	deliver()
	etcd := harness.StartEtcd(t, harness.EtcdOptions{MetricsTLS: &server})
	trusting := []string{"--etcd.endpoint=a=" + etcd.MetricsURL, "--etcd.ca-file=" + client.CAFile}
	anonymous := serveEtcd(t, trusting...)
	exporter := serveEtcd(t, append(trusting, "--etcd.cert-file="+client.CertFile, "--etcd.key-file="+client.KeyFile)...)
	exporter.Wait(t, harness.Healthy, memberUp("a"))
	// This shows that the listener really demands a certificate.
	anonymous.Wait(t, memberDown("a"))
	anonymous.Keeps(t, 2*time.Second, memberDown("a"))

	etcd.Kill()
	server.Rotate(t)
	etcd.Start(t)
	exporter.Wait(t, memberDown("a"))
	exporter.Keeps(t, 2*time.Second, memberDown("a"))

	deliver()
	exporter.Wait(t, harness.Healthy, memberUp("a"))
}
