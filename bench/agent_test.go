//go:build bench

package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

const (
	agentPods = 250
	agentNode = 99999
	// agentRefresh is the default of --volumes.refresh.
	agentRefresh = 10 * time.Minute
	agentWindow  = 2 * time.Minute
)

type agentResult struct {
	cost
	// cpu is the share of a core that it used during agentWindow, scrapes included.
	cpu float64
	// volumeReads is how many claims and volumes it read at start-up, and so reads again in each refresh.
	volumeReads int
	// otherRequests is how many requests for anything else it sent during agentWindow.
	otherRequests int
	wideLists     []harness.Request
}

// requestRate is the requests a second of a fleet of agents whose nodes each have that many claims.
func (r agentResult) requestRate(agents, claims int) float64 {
	reads := float64(r.volumeReads*claims) / agentPods
	return float64(agents) * (reads/agentRefresh.Seconds() + float64(r.otherRequests)/agentWindow.Seconds())
}

// measureAgent runs `node` on the worst node there can be: full of pods, each with a volume of its own.
func measureAgent(t *testing.T, c *largeCluster) (result agentResult) {
	c.node.stamp(t, c.Etcd, places(1, func(int) place { return place{node: agentNode, index: firstNodeIndex + agentNode} }))
	c.stateful.stamp(t, c.Etcd, places(agentPods, func(i int) place { return place{node: agentNode, workload: i, index: firstAgentIndex + i} }))
	node, proxy := fmt.Sprint("node-", agentNode), c.Proxy(t)
	agent := harness.StartExporter(t, "node", "--node="+node, "--kubeconfig="+proxy.Kubeconfig,
		"--path.mountinfo="+harness.WriteFile(t, "mountinfo", mountTable()))
	defer agent.Kill()
	agent.Wait(t, harness.Healthy, noFindings, harness.Equals(`kubestall_mount_options{verdict="in_effect"}`, 2*agentPods))

	isVolumeRead := func(r harness.Request) bool { return strings.HasPrefix(r.Resource, "persistentvolume") }
	startUp := proxy.Requests()
	const scrapes = 40
	result.cpu = cpuDuring(t, agent.Process, func() {
		result.scrape, result.body = timeScrapes(t, agent.Address, scrapes, func() { time.Sleep(agentWindow / scrapes) })
	})
	result.peak = peakMemory(t, agent.Process)

	requests := proxy.Requests()
	result.volumeReads = len(startUp) - len(slices.DeleteFunc(slices.Clone(startUp), isVolumeRead))
	result.otherRequests = len(slices.DeleteFunc(slices.Clone(requests[len(startUp):]), isVolumeRead))
	result.wideLists = slices.DeleteFunc(requests, func(r harness.Request) bool { return r.StaysOn(node) })
	return result
}

// mountTable has for each pod what a kubelet and a container runtime leave: five mounts, of which one is judged.
func mountTable() []byte {
	var table []byte
	id := 100
	add := func(path, options, filesystem string) {
		id++
		table = fmt.Appendf(table, "%d 1 259:%d / %s %s shared:%d - %s\n", id, id, path, options, id, filesystem)
	}
	for i := range agentPods {
		index := firstAgentIndex + i
		volumes := "/var/lib/kubelet/pods/" + uid(0, fmt.Sprintf("%07d", index)) + "/volumes/"
		disk := fmt.Sprintf("xfs /dev/nvme%dn1 rw,inode64,logbufs=8,logbsize=32k,noquota", i)
		add(fmt.Sprintf("/var/lib/kubelet/plugins/kubernetes.io/csi/%s/%064d/globalmount", harness.Driver, i), "rw,nodev,noatime", disk)
		add(volumes+"kubernetes.io~csi/"+volumeName(index)+"/mount", "rw,nodev,noatime", disk)
		add(volumes+"kubernetes.io~projected/kube-api-access", "rw,relatime", "tmpfs tmpfs rw,size=524288k")
		for container := range 2 {
			const snapshots = "/var/lib/containerd/io.containerd.snapshotter.v1.overlayfs/snapshots/"
			add(fmt.Sprintf("/run/containerd/io.containerd.runtime.v2.task/k8s.io/%063d%d/rootfs", i, container), "rw,relatime",
				fmt.Sprintf("overlay overlay rw,lowerdir=%[1]s3/fs:%[1]s2/fs:%[1]s1/fs,upperdir=%[1]s%[2]d/fs,workdir=%[1]s%[2]d/work", snapshots, id))
		}
	}
	return table
}
