package objects

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

func TestAnOperationEndsOnlyWhenItsObjectSaysSo(t *testing.T) {
	const ready = `conditions: [{type: Ready, status: "True"}]`
	for _, c := range []struct{ kind, rest, lacks string }{
		{"apps/v1 Deployment", "spec: {replicas: 0}", "not yet seen"},
		{"apps/v1 Deployment", "spec: {replicas: 2}, status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2}", "not yet seen"},
		{"apps/v1 Deployment", "spec: {replicas: 2}, status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, availableReplicas: 2}", "updated 1 of 2"},
		{"apps/v1 Deployment", "spec: {replicas: 2}, status: {observedGeneration: 2, replicas: 3, updatedReplicas: 2, availableReplicas: 2}", "1 replica still to stop"},
		{"apps/v1 Deployment", "spec: {replicas: 2}, status: {observedGeneration: 2, replicas: 2, updatedReplicas: 2, readyReplicas: 2}", "0 of 2 replicas available"},
		{"apps/v1 Deployment", "spec: {replicas: 2}, status: {observedGeneration: 2, replicas: 2, updatedReplicas: 2, availableReplicas: 2}", ""},
		{"apps/v1 StatefulSet", "spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}, status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 3}", ""},
		{"apps/v1 StatefulSet", "spec: {replicas: 3}, status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 3}", "updated 1 of 3"},
		{"apps/v1 DaemonSet", "status: {observedGeneration: 2, desiredNumberScheduled: 2, updatedNumberScheduled: 2, numberAvailable: 1}", "1 of 2"},
		{"batch/v1 Job", "status: {active: 1}", "not completed"},
		{"batch/v1 Job", `status: {conditions: [{type: Complete, status: "True"}]}`, ""},
		{"batch/v1 Job", `status: {conditions: [{type: Failed, status: "True"}]}`, "has failed"},
		{"v1 Pod", "spec: {restartPolicy: Always}, status: {phase: Running}", "not Ready"},
		{"v1 Pod", "spec: {restartPolicy: Always}, status: {phase: Running, observedGeneration: 1, " + ready + "}", ""},
		{"v1 Pod", "spec: {restartPolicy: Never}, status: {phase: Running, " + ready + "}", "runs to an end"},
		{"v1 Pod", "spec: {restartPolicy: Never}, status: {phase: Succeeded}", ""},
		{"v1 PersistentVolumeClaim", "status: {phase: Lost}", "not bound"},
		{"v1 PersistentVolumeClaim", "spec: {resources: {requests: {storage: 2Gi}}}, status: {phase: Bound, capacity: {storage: 1Gi}}", "less than"},
		{"v1 PersistentVolumeClaim", "spec: {resources: {requests: {storage: 1Gi}}}, status: {phase: Bound, capacity: {storage: 1024Mi}}", ""},
		{"v1 PersistentVolume", "spec: {persistentVolumeReclaimPolicy: Delete}, status: {phase: Released}", "not been reclaimed"},
		{"v1 Service", "spec: {type: LoadBalancer}, status: {loadBalancer: {}}", "no address"},
		{"v1 ConfigMap", "data: {}", ""},
		{"snapshot.storage.k8s.io/v1 VolumeSnapshot", "spec: {}", "not ready to use"},
		{"example.com/v1 Database", "spec: {}", "No controller"},
		{"example.com/v1 Database", `status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}`, "not yet seen"},
		{"example.com/v1 Database", `status: {conditions: [{type: Succeeded, status: Unknown}]}`, "Succeeded is Unknown"},
		{"example.com/v1 Database", "status: {phase: Creating}", "Creating"},
		{"example.com/v1 Database", "status: {" + ready + "}", ""},
		{"cluster.x-k8s.io/v1beta1 MachineSet", "spec: {replicas: 1}, status: {observedGeneration: 2}", "0 of 1"},
	} {
		version, kind, _ := strings.Cut(c.kind, " ")
		text, err := yaml.YAMLToJSON([]byte("{apiVersion: " + version + ", kind: " + kind + ", metadata: {name: a, generation: 2}, " + c.rest + "}"))
		var wire unstructured.Unstructured
		if err != nil || wire.UnmarshalJSON(text) != nil {
			t.Fatalf("%s: %v", c.rest, err)
		}
		if got := trimOperation(&wire); !strings.Contains(got.Lacks, c.lacks) || (got.Lacks == "") != (c.lacks == "") || got.Failed != (c.lacks == "has failed") {
			t.Errorf("%s {%s} lacks %q, want %q", kind, c.rest, got.Lacks, c.lacks)
		}
	}
}
