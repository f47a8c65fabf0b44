package risks

import (
	"fmt"
	"testing"

	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	. "github.com/kubestall/kube-stall-exporter/internal/testing/kubetest"
	"github.com/kubestall/kube-stall-exporter/internal/testing/viewtest"
)

// BenchmarkHealthyCluster has ten zonal volumes, two Deployments and their budgets for each node.
func BenchmarkHealthyCluster(b *testing.B) {
	for _, nodes := range []int{100, 1000} {
		objects := []string{class("fast", byDefault)}
		for n := range nodes {
			zone := "abc"[n%3:][:1]
			objects = append(objects, worker(fmt.Sprint(zone, n))...)
			for i := range 10 {
				objects = append(objects, volume(fmt.Sprintf("metadata.name: pv-%d-%d", n, i), tiedTo(zoneKey, "zone-"+zone)))
			}
			for i := range 2 {
				name, namespace := fmt.Sprintf("web-%d-%d", n, i), fmt.Sprint("metadata.namespace: team-", n/10)
				objects = append(objects, app("Deployment", name, 3, namespace, "status: {replicas: 3, readyReplicas: 3, updatedReplicas: 3}"),
					Budget("ns/"+name, namespace, "spec.selector.matchLabels: {app: "+name+"}"))
			}
		}
		subject := Subject()
		dump := viewtest.Load(b, Dump(objects...), subject)
		if risks := subject.Diagnose(view.New(dump), viewtest.Now).Findings; len(risks) > 0 {
			b.Fatalf("a healthy cluster has the risk %+v", risks[0])
		}
		b.Run(fmt.Sprint(nodes, " nodes"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				subject.Diagnose(view.New(dump), viewtest.Now)
			}
		})
	}
}
