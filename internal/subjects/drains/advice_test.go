package drains

import (
	"cmp"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/internal/model/known"
	. "github.com/kubestall/kube-stall-exporter/internal/testing/kubetest"
	"github.com/kubestall/kube-stall-exporter/internal/testing/viewtest"
)

func TestAdviceFitsTheBudget(t *testing.T) {
	const claim = "spec.volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]"
	member := Pod("s/a", "n1", OwnedBy("StatefulSet", "db"))
	rule := func(spec string) []string { return []string{member, web("spec: {" + spec + "}")} }
	refused := func(why string) []string {
		return []string{member, web(spent), Pod("s/new", "", pending, Condition("PodScheduled=False Unschedulable: "+why))}
	}
	for name, c := range map[string]struct {
		objects []string
		want    string
	}{
		"a whole number":            {rule("minAvailable: 1"), "Scale StatefulSet db to 2 replicas"},
		"80%":                       {rule("minAvailable: 80%"), "to 5 replicas"},
		"70%":                       {rule("minAvailable: 70%"), "to 4 replicas"},
		"100%":                      {rule("minAvailable: 100%"), "nor more replicas"},
		"none unavailable":          {rule("minAvailable: null, maxUnavailable: 0%"), "nor more replicas"},
		"an operator's budget":      {[]string{Pod("s/a", "n1", OwnedBy("StatefulSet", "db")), web(OwnedBy("Broker", "b"))}, "In Broker b, scale to"},
		"an operator's pod":         {[]string{Pod("s/a", "n1", OwnedBy("Broker", "b")), web()}, "Have Broker b move its pod"},
		"replicas on one claim":     {[]string{Pod("s/a", "n1", OwnedBy("ReplicaSet", "r"), claim), web()}, "only if claim data"},
		"a claim for each":          {[]string{Pod("s/a", "n1", OwnedBy("StatefulSet", "db"), claim), web()}, "Scale StatefulSet db"},
		"a bare pod":                {[]string{Pod("s/a", "n1", "metadata.ownerReferences: null"), web()}, "start it on another node"},
		"unready here":              {[]string{unready, web(spent, "status.currentHealthy: 1")}, "AlwaysAllow on the budget"},
		"unready elsewhere":         {[]string{member, web(spent)}, "on the other nodes"},
		"a stateless one elsewhere": {[]string{Pod("s/a", "n1", OwnedBy("ReplicaSet", "web-5d"), "metadata.labels.pod-template-hash: 5d"), web(spent)}, "Deleting one that is not Ready"},
		"starting elsewhere":        {[]string{member, web(spent), Pod("s/new", "n2", pending)}, "Get new to start"},
		"one to a node":             {refused("2 node(s) didn't match pod anti-affinity rules"), "make its anti-affinity preferred"},
		"held by its volume":        {refused("2 node(s) had volume node affinity conflict"), "can reach its volume"},
		"for a reason unread":       {refused("2 node(s) had untolerated taint"), "Add or uncordon a node"},
	} {
		f := viewtest.Diagnose(t, Subject(), Dump(append(c.objects, cordoned)...)).Findings[0]
		if next := cmp.Or(f.Next, f.Entry.Next); !strings.Contains(next, c.want) {
			t.Errorf("%s: advises %q, want %q in it", name, next, c.want)
		}
	}
}

func TestAnotherReplicaIsNoFixWhereItCouldNotStart(t *testing.T) {
	pinned := Pod("s/a", "n1", OwnedBy("StatefulSet", "a"), "spec.nodeSelector: {pool: new}")
	inPool := Node("n1", "spec.unschedulable: true", "metadata.labels: {pool: new}")
	for other, first := range map[string]string{"old": "First give the pod somewhere to go: add a node that suits it, or drop the nodeSelector pool=new", "new": "Scale"} {
		f := viewtest.Diagnose(t, Subject(), Dump(pinned, web(), inPool, Node("n2", "metadata.labels: {pool: "+other+"}"))).Findings[0]
		if !strings.HasPrefix(f.Next, first) {
			t.Errorf("beside a node of the pool %s it advises %q", other, f.Next)
		}
	}
}

func TestOneBudgetIsOneStory(t *testing.T) {
	dump := Dump(pod, Pod("s/b", "n2"), Pod("t/c", "n2"), web(), Budget("t/web"), cordoned, Node("n2", "spec.unschedulable: true"))
	stories := map[string]int{}
	for _, f := range viewtest.Diagnose(t, Subject(), dump).Findings {
		stories[f.Shared]++
	}
	if len(stories) != 2 || stories["s/web"] != 2 {
		t.Errorf("findings by story: %v, want two of s/web and one of t/web", stories)
	}
}

func TestOverlappingBudgetsAreOneStory(t *testing.T) {
	found := viewtest.Diagnose(t, Subject(), Dump(pod, web(), Budget("s/too"), cordoned)).Findings
	if len(found) != 2 || found[0].Shared != found[1].Shared {
		t.Errorf("got %+v, want two findings of one story", found)
	}
}

func TestAnOperatorsBudgetIsKnown(t *testing.T) {
	for id, budget := range map[string]string{
		"longhorn-instance-manager-budget": Budget("s/instance-manager-0a1b"),
		"vault-single-server-budget":       web("metadata.labels: {app.kubernetes.io/name: vault}"),
		"strimzi-zero-budget":              web("metadata.ownerReferences: [{apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, name: k, uid: u}]"),
		"":                                 web(),
	} {
		f := viewtest.Diagnose(t, Subject(), Dump(cordoned, pod, budget)).Findings[0]
		if known.NewBook(nil).Advise(f); f.KnownID() != id {
			t.Errorf("got the known error %q, want %q", f.KnownID(), id)
		}
	}
}
