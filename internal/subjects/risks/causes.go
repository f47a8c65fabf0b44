package risks

import (
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/aggregation"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/evictions"
)

// Signal is that of every risk.
const Signal catalogue.Signal = "risk"

// The causes of Signal. Those of budgets are the drain's, so that one known error serves both.
const (
	NodesWithoutClass  catalogue.Cause = "nodes_without_class"
	NodesWithoutDriver catalogue.Cause = "nodes_without_driver"
	ImmediateBinding   catalogue.Cause = "immediate_binding"
	NoDefaultClass     catalogue.Cause = "no_default_class"
	SeveralDefaults    catalogue.Cause = "several_default_classes"
	LastNodeInZone     catalogue.Cause = "last_node_in_zone"
	RolloutDeadlock    catalogue.Cause = "rollout_deadlock"
	SharedSingleWriter catalogue.Cause = "replicas_share_claim"
	WebhookGuardsOwn   catalogue.Cause = "webhook_guards_own_pods"
	WebhookUnserved    catalogue.Cause = "webhook_unserved"
	APIUnavailable     catalogue.Cause = "api_unavailable"
)

func of(owner catalogue.Owner) catalogue.Alert { return catalogue.Alerts(catalogue.Info, 0, owner) }

var section = catalogue.Section{Signal: Signal, Collector: "risks", Title: "Risks", Risks: true, Identity: []string{"zone", "webhook"}, Entries: []catalogue.Entry{
	{Cause: NodesWithoutClass, Alert: of(catalogue.Storage),
		Summary: "No StorageClass provisions for some nodes, so a pod that must run there would never get a new volume.",
		Next:    "Add their zone or pool to a class's allowedTopologies, or create a class for it.",
		Careful: "Check first that the driver and its backend serve there."},
	{Cause: NodesWithoutDriver, Alert: of(catalogue.Storage),
		Summary: "A class's CSI driver is not registered on some nodes, so a pod there would never get its volume.",
		Next:    "Get the driver's node plugin running on them, or taint them."},
	{Cause: ImmediateBinding, Alert: of(catalogue.Storage),
		Summary: "A class places each volume in one zone before its pod has a node, and the pod may be unable to follow.",
		Next:    "Create the class again with volumeBindingMode: WaitForFirstConsumer."},
	{Cause: NoDefaultClass, Alert: of(catalogue.Storage),
		Summary: "No StorageClass is the default, so a claim that names none would stay Pending.",
		Next:    "Mark one class with the annotation storageclass.kubernetes.io/is-default-class=true."},
	{Cause: SeveralDefaults, Alert: of(catalogue.Storage),
		Summary: "Several classes are the default. A claim that names none gets the newest, or is refused before Kubernetes 1.26.",
		Next:    "Set storageclass.kubernetes.io/is-default-class to false on all but one."},
	{Cause: LastNodeInZone, Alert: of(catalogue.Machines),
		Summary: "One node is left that can use a bound volume, so a drain or a failure of it would strand the pod.",
		Next:    "Add a second node in the volume's zone.",
		Careful: "Deleting the claim frees the pod, and can delete its data."},
	{Cause: evictions.ZeroBudget, Alert: of(catalogue.Workload),
		Summary: "A budget allows no eviction even with every pod healthy, so it would block each drain.",
		Next:    "Set maxUnavailable to 1, or run more replicas than the budget requires."},
	{Cause: evictions.UnmanagedPods, Alert: of(catalogue.Workload),
		Summary: "A budget counts from a number of replicas that its pods' owner does not have, so it would block each drain.",
		Next:    "Give it a whole-number minAvailable below the number of its pods."},
	{Cause: evictions.OverlappingBudgets, Alert: of(catalogue.Workload),
		Summary: "Several budgets select the same pods, and the API server evicts no such pod.",
		Next:    "Delete all but one of the budgets, or narrow their selectors."},
	{Cause: RolloutDeadlock, Alert: of(catalogue.Workload),
		Summary: "A Deployment starts its new pod before it stops the old one, which holds a volume that they cannot share.",
		Next:    "Set its strategy to Recreate.",
		Careful: "With Recreate, each release has a short gap in service."},
	{Cause: SharedSingleWriter, Alert: of(catalogue.Workload),
		Summary: "A Deployment's replicas share a claim that only one node, or one pod, can have.",
		Next:    "Run one replica with the Recreate strategy, or use a StatefulSet or a ReadWriteMany claim."},
	{Cause: WebhookGuardsOwn, Alert: of(catalogue.Workload),
		Summary: "A webhook that fails closed is asked about its own pods, so once they are all down none can be made.",
		Next:    "Exempt its namespace with a namespaceSelector, or set its failurePolicy to Ignore.",
		Careful: "Pods in an exempt namespace get past the webhook, so limit who may create them."},
	{Cause: WebhookUnserved, Alert: of(catalogue.Workload),
		Summary: "Nothing serves a webhook that fails closed, so each request that it covers would be refused.",
		Next:    "Install its add-on again, or delete the configuration that it left behind."},
	{Cause: APIUnavailable, Alert: of(catalogue.ControlPlane),
		Summary: "An aggregated API does not answer, so a namespace that is deleted would stay Terminating.",
		Next:    "Get the pods behind it running, or delete the APIService if its add-on was uninstalled.",
		Careful: aggregation.KeepIfWanted},
}}
