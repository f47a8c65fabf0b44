package risks

import (
	"testing"

	. "github.com/kubestall/kube-stall-exporter/internal/testing/kubetest"
)

func TestNodesThatNothingServes(t *testing.T) {
	inA, anywhere := class("fast", byDefault, only(zoneKey, "zone-a")), class("fast", byDefault)
	const noClass, noDriver = "fast nodes_without_class zone-b", "fast nodes_without_driver zone-b"
	const ownKey = "topology.disk.example.com/zone"
	table.Run(t, []Case{
		{Name: "a zone left out", Objects: with(fourNodes, inA), Want: noClass},
		{Name: "each zone by itself", Objects: with(all(fourNodes, worker("c1")), inA), Want: noClass + "; fast nodes_without_class zone-c"},
		{Name: "a file share is no stand-in", Objects: with(fourNodes, inA, class("files", by(share), immediate)), Want: noClass},
		{Name: "nor a class whose driver is not installed", Objects: with(fourNodes, inA, class("old", by("kubernetes.io/aws-ebs"))), Want: noClass},
		{Name: "a node that is only a manifest", Objects: with(zoneA, inA, node("b1", "metadata.creationTimestamp: null")), Want: noClass},
		{Name: "no driver in a zone", Objects: with(all(zoneA, bare("b1")), anywhere), Want: noDriver},
		{Name: "no CSINode at all", Objects: with(zoneA, node("b1"), anywhere), Want: noDriver},
		{Name: "the default's driver is nowhere", Objects: with(fourNodes, class("fast", byDefault, by("gone.csi.example.com")), class("other")), Want: "fast nodes_without_driver"},

		{Name: "one class for all", Objects: with(fourNodes, anywhere)},
		{Name: "a class for one zone beside one for all", Objects: with(fourNodes, anywhere, class("near", only(zoneKey, "zone-a")))},
		{Name: "a class for each zone", Objects: with(fourNodes, inA, class("other", only(zoneKey, "zone-b")))},
		{Name: "a beta key", Objects: with(fourNodes, class("fast", byDefault, only("failure-domain.beta.kubernetes.io/zone", "zone-a, zone-b")))},
		{Name: "a control plane", Objects: with(all(zoneA, bare("b1", tainted("node-role.kubernetes.io/control-plane"))), inA)},
		{Name: "a tainted pool", Objects: with(all(zoneA, bare("b1", tainted("gpu"))), anywhere)},
		{Name: "Windows", Objects: with(all(zoneA, bare("b1", "metadata.labels: {kubernetes.io/os: windows}")), anywhere)},
		{Name: "a node that has just joined", Objects: with(all(zoneA, bare("b1", Created("11:55"))), anywhere)},
		{Name: "and lacks its driver's label", Objects: with(bare("b1", Created("11:55")), class("fast", byDefault, only(ownKey, "zone-b")))},
		{Name: "a node that is down", Objects: with(all(zoneA, bare("b1", NotReady("11:00"))), anywhere)},
		{Name: "a provisioner that is no CSI driver", Objects: with(bare("a1"), class("local", byDefault, by("example.com/local-path")))},
		{Name: "a driver for each site", Objects: with(zoneA, node("b1"), registered("b1", zoneKey, "far.csi.example.com"), anywhere, class("far", by("far.csi.example.com")))},
		{Name: "CSINodes not dumped", Objects: []string{node("a1"), anywhere}},
		{Name: "no classes", Objects: fourNodes},
		{Name: "the class is deliberate", Objects: with(fourNodes, class("fast", byDefault, only(zoneKey, "zone-a"), deliberate))},
		{Name: "the node is deliberate", Objects: with(all(zoneA, bare("b1", deliberate)), anywhere)},
	})
	pool := func(name string) string { return "metadata.labels: {node-pool: " + name + "}" }
	table.Advise(t, []Advice{
		{Name: "a pool", Objects: with(all(worker("a1", pool("old")), worker("a2", pool("new"))), class("fast", byDefault, only("node-pool", "old"))),
			Cause: "nodes_without_class", Evidence: `with node-pool=new \(a2\)`, Next: "Add node-pool=new to the allowedTopologies of StorageClass fast"},
		{Name: "a key that no node has", Objects: with(zoneA, class("fast", byDefault, only(ownKey, "zone-a"))), Cause: "nodes_without_class", Next: "the label " + ownKey},
		{Name: "a driver on some nodes", Objects: with(all(zoneA, bare("b1")), anywhere), Cause: "nodes_without_driver", Next: "node plugin of " + disk + " running on b1"},
		{Name: "a driver on none", Objects: with(bare("b1"), anywhere), Cause: "nodes_without_driver", Next: "Install the CSI driver " + disk},
	})
}

func TestClassesThatBindAtOnce(t *testing.T) {
	const blind = "fast immediate_binding"
	fast := class("fast", byDefault, immediate)
	table.Run(t, []Case{
		{Name: "by its driver's keys", Objects: with(fourNodes, fast), Want: blind},
		{Name: "the mode left out", Objects: with(fourNodes, class("fast", byDefault, "volumeBindingMode: null")), Want: blind},
		{Name: "by its volumes", Objects: []string{node("a1"), node("b1"), fast, volume(tiedTo(zoneKey, "zone-a"))}, Want: blind},
		{Name: "two zones allowed", Objects: with(fourNodes, class("fast", byDefault, immediate, only(zoneKey, "zone-a, zone-b"))), Want: blind},

		{Name: "one zone", Objects: with(zoneA, fast)},
		{Name: "a class for one zone", Objects: with(fourNodes, class("any", byDefault), class("fast", immediate, only(zoneKey, "zone-a")))},
		{Name: "a file share whose driver reports zones", Objects: with(fourNodes, class("fast", byDefault, immediate, by(share)))},
		{Name: "its volumes go anywhere", Objects: with(fourNodes, fast, volume())},
		{Name: "or to every zone", Objects: with(fourNodes, fast, volume(tiedTo(zoneKey, "zone-a, zone-b")))},
		{Name: "as do its driver's others", Objects: with(fourNodes, fast, volume("spec.storageClassName: other"))},
		{Name: "a driver with no topology", Objects: []string{node("a1"), node("b1"), registered("a1", "", disk), registered("b1", "", disk), fast}},
		{Name: "a cloud's leftover class", Objects: []string{
			node("a1"), node("b1"), registered("a1", zoneKey, "pd.csi.storage.gke.io"), registered("b1", zoneKey, "pd.csi.storage.gke.io"),
			class("standard", by("kubernetes.io/gce-pd"), immediate), class("standard-rwo", byDefault, by("pd.csi.storage.gke.io"))}},
		{Name: "deliberate", Objects: with(fourNodes, class("fast", byDefault, immediate, deliberate))},
	})
}

func TestDefaultClasses(t *testing.T) {
	table.Run(t, []Case{
		{Name: "none", Objects: with(fourNodes, class("fast")), Want: "fast no_default_class"},
		{Name: "a new class changes nothing", Objects: with(fourNodes, class("fast"), class("added", "metadata.creationTimestamp: null")), Want: "fast no_default_class"},
		{Name: "the newest is in force", Objects: with(fourNodes, class("a", byDefault), class("b", byDefault, Created("07:00"))), Want: "a several_default_classes"},
		{Name: "or the first by name", Objects: with(fourNodes, class("a", byDefault), class("b", byDefault)), Want: "b several_default_classes"},

		{Name: "only static volumes", Objects: with(fourNodes, class("local", by("kubernetes.io/no-provisioner")))},
		{Name: "a cloud's class with no driver", Objects: with(bare("a1"), class("gp2", by("kubernetes.io/aws-ebs")))},
		{Name: "deliberate", Objects: with(fourNodes, class("fast"), class("slow", deliberate))},
		{Name: "said not to be", Objects: with(fourNodes, class("fast", Annotated("kubestall/deliberate", "false"))), Want: "fast no_default_class"},
	})
	table.Advise(t, []Advice{
		{Name: "the busiest", Objects: with(fourNodes, class("fast"), class("slow"), claim("ReadWriteOnce", "spec.storageClassName: slow")), Cause: "no_default_class", Next: "such as slow"},
	})
}

func TestTheLastNodeOfAZone(t *testing.T) {
	const last = "data last_node_in_zone zone-a"
	data, inA := bound("ReadWriteOnce"), volume(tiedTo(zoneKey, "zone-a"))
	short := with(zoneB, node("a1"), data)
	table.Run(t, []Case{
		{Name: "one node", Objects: with(short, inA), Want: last},
		{Name: "by its zone label", Objects: with(short, volume("metadata.labels: {failure-domain.beta.kubernetes.io/zone: zone-a}")), Want: last},
		{Name: "the other is cordoned", Objects: with(short, inA, node("a2", cordoned)), Want: last},
		{Name: "the other is down", Objects: with(short, inA, node("a2", NotReady("11:00"))), Want: last},
		{Name: "the other is a control plane", Objects: with(short, inA, node("a2", tainted("node-role.kubernetes.io/master"))), Want: last},
		{Name: "only the autoscaler's operator", Objects: with(short, inA, app("Deployment", "cluster-autoscaler-operator", 1)), Want: last},

		{Name: "two nodes", Objects: with(short, inA, node("a2"))},
		{Name: "its pod may tolerate the other", Objects: with(short, inA, node("a2", tainted("database")))},
		{Name: "one node in all", Objects: []string{node("a1"), data, inA}},
		{Name: "one zone in all", Objects: []string{node("a1"), node("a2", cordoned), data, inA}},
		{Name: "one node in each zone", Objects: []string{node("a1"), node("b1"), node("c1"), data, inA}},
		{Name: "a regional disk", Objects: with(short, volume(tiedTo(zoneKey, "zone-a, zone-b")))},
		{Name: "a node's own disk", Objects: with(short, volume(tiedTo("kubernetes.io/hostname", "a1")))},
		{Name: "released", Objects: with(short, volume(tiedTo(zoneKey, "zone-a"), "status.phase: Released"))},
		{Name: "the cluster autoscaler", Objects: with(short, inA, app("Deployment", "aws-cluster-autoscaler", 1))},
		{Name: "Karpenter", Objects: with(short, inA, node("b3", "metadata.labels: {karpenter.sh/nodepool: default}"))},
		{Name: "deliberate", Objects: with(zoneB, node("a1"), bound("ReadWriteOnce", deliberate), inA)},
	})
	table.Advise(t, []Advice{
		{Name: "a node to bring back", Objects: with(short, inA, node("a2", cordoned)), Cause: "last_node_in_zone", Evidence: "pv .* zone-a .* a1", Next: "uncordon a2"},
	})
}
