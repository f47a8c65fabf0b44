//go:build bench

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

const (
	// limitRatio makes Kubernetes' limit of 5,000 nodes and 150,000 pods.
	limitRatio = 5
	// settlingTime is how long churn takes to reach nearly every namespace, whose pods are then listed once.
	settlingTime, churnTime = 100 * time.Second, 40 * time.Second
)

// TestLimit measures `serve` on the largest cluster that Kubernetes supports, while pods come and go.
func TestLimit(t *testing.T) {
	streaming, plain := bothLists[0], bothLists[1]
	cluster := startCluster(t)
	cluster.growTo(t, limitRatio*benchNodes(t))
	cluster.restart(t, streaming)

	var out markdown
	out.table(fmt.Sprintf("At %d nodes", cluster.nodes), "Peak memory", "Scrape", "Body", "CPU")
	other := startKubeStateMetrics(t, cluster)
	exporter := cluster.serve(t, noFindings)
	startUp := loadOf(t, exporter.Process)
	settlingCPU := cpuDuring(t, exporter.Process, func() { cluster.churn(t, settlingTime) })
	var churnCPU float64
	otherCPU := cpuDuring(t, other.Process, func() {
		churnCPU = cpuDuring(t, exporter.Process, func() { cluster.churn(t, churnTime) })
	})
	watches, churned := exporter.proxy.OpenWatches(), peakMemory(t, exporter.Process)
	full := other.finish(t, 1)
	out.row("kube-state-metrics on nodes, pods, claims, volumes and classes, with churn", full, cores(otherCPU))

	exporter.Wait(t, harness.Healthy, noFindings)
	exporter.forceRelist(t, plain)
	var calm cost
	calm.scrape, calm.body = exporter.timeScrapes(t)
	calm.peak = peakMemory(t, exporter.Process)
	binary := size(exporter.MappedFiles(t))
	out.row("`serve` with the same churn, and a relist", calm, cores(churnCPU))

	cluster.startStorm(t)
	exporter.Wait(t, harness.Healthy, cluster.wholeStorm)
	cluster.APIServer.AwaitIdle(t)
	var storm cost
	stormCPU := cpuDuring(t, exporter.Process, func() { storm.scrape, storm.body = exporter.timeScrapes(t) })
	slowestChange := exporter.timeChanges(t)
	storm.peak = peakMemory(t, exporter.Process)
	exporter.Kill()
	out.row(fmt.Sprintf("`serve` in a changing storm of %d claims", cluster.stormClaims()), storm, cores(stormCPU))

	// The comparison leaves these out, since kube-state-metrics is not asked to watch them.
	cluster.APIServer.Kill()
	cluster.endStorm(t)
	cluster.attachment.stamp(t, cluster.Etcd, podPlaces(0, cluster.nodes, 0, claimsPerNode))
	cluster.restart(t, streaming)
	exporter = cluster.serve(t, noFindings)
	var attached cost
	attachedCPU := cpuDuring(t, exporter.Process, func() { time.Sleep(30 * time.Second) })
	attached.scrape, attached.body = timeScrapes(t, exporter.Address, 21, func() {})
	attached.peak = peakMemory(t, exporter.Process)
	out.row("`serve` at rest, with a VolumeAttachment for each volume", attached, cores(attachedCPU))

	fmt.Printf("%s\n`serve` took %s of CPU and %s to start, and %s while the churn reached every namespace. After the churn it had peaked at %s, and had %d watches open. %s of its memory are its binary's pages.\n",
		out.String(), millis(startUp.cpu), startUp.peak, cores(settlingCPU), churned, watches, binary)
	requests := chartRequests(t)
	judge(t, []target{
		atMost("Peak memory at the limit", calm.peak, full.peak/50, size.String),
		atMost("Slowest change to show in a scrape, in that storm", slowestChange, stormDelay, millis),
		atMost("Peak memory outside a storm, against the chart's request", max(calm.peak, attached.peak), size(requests.Memory().Value()), size.String),
		atMost("CPU with churn, against the chart's request", churnCPU, requests.Cpu().AsApproximateFloat64(), cores),
	})
}

func chartRequests(t *testing.T) corev1.ResourceList {
	text, err := os.ReadFile(filepath.Join(testtool.Root(t), "deploy/helm/kube-stall-exporter/values.yaml"))
	harness.Check(t, err)
	var values struct {
		Serve struct{ Resources corev1.ResourceRequirements }
	}
	harness.Check(t, yaml.Unmarshal(text, &values))
	return values.Serve.Resources.Requests
}
