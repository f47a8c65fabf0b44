package allowlist

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// picked are the kinds of which few objects are read, and the others may say anything.
var picked = []string{"Event", "ConfigMap", "CertificateSigningRequest.certificates.k8s.io"}

var (
	condition = union(allow(plain, "type status severity lastTransitionTime observedGeneration"), allow(message, "reason message"))

	// anyKind is allowed of every object.
	anyKind = union(
		allow(plain, "apiVersion kind"),
		under("metadata",
			allow(plain, "name namespace uid resourceVersion generation creationTimestamp deletionTimestamp deletionGracePeriodSeconds finalizers"),
			allow(whole, "labels"),
			allow(finalizerWrites, "managedFields"),
			under("ownerReferences", allow(plain, "apiVersion kind name uid controller blockOwnerDeletion")),
		),
		annotations(flag, kube.DeliberateAnnotation),
		allow(message, "status.phase"),
		under("status.conditions", condition),
	)

	claimTemplate = union(
		annotations(plain, corev1.BetaStorageClassAnnotation),
		allow(plain, "metadata.name"),
		allow(whole, "metadata.labels"),
		under("spec",
			allow(plain, "storageClassName volumeName accessModes volumeMode volumeAttributesClassName"),
			allow(whole, "selector resources"),
			under("dataSource dataSourceRef", allow(plain, "apiGroup kind namespace name")),
		),
	)

	webhooks = under("webhooks",
		allow(plain, "name failurePolicy matchConditions.name clientConfig.service.namespace clientConfig.service.name"),
		allow(whole, "rules namespaceSelector objectSelector"),
	)
)

// builtIn goes by KIND.GROUP.
var builtIn = map[string]list{
	"Pod": pod,
	"Node": union(
		annotations(message, "machineconfiguration.openshift.io/currentConfig", "machineconfiguration.openshift.io/desiredConfig", "machineconfiguration.openshift.io/reason"),
		annotations(message, kube.DoNotDisrupt, kube.CAPIGroup+"/machine"),
		allow(plain, "spec.unschedulable spec.providerID status.nodeInfo.kubeletVersion"),
		allow(whole, "spec.taints status.allocatable"),
	),
	"Namespace": allow(plain, "spec.finalizers"),
	"Event": union(
		allow(plain, "type source.component reportingComponent firstTimestamp lastTimestamp eventTime series.lastObservedTime"),
		allow(message, "reason message"),
		under("involvedObject", allow(plain, "apiVersion kind namespace name uid")),
	),
	"Service":       allow(whole, "spec.selector"),
	"ResourceQuota": allow(whole, "spec status.hard status.used"),
	"LimitRange":    allow(whole, "spec.limits"),

	"PersistentVolumeClaim": union(claimTemplate,
		annotations(plain, kube.SelectedNodeAnnotation, "volume.kubernetes.io/storage-provisioner"),
		allow(writes, "metadata.managedFields"),
		allow(whole, "status.capacity status.allocatedResourceStatuses status.modifyVolumeStatus"),
	),
	"PersistentVolume": union(
		annotations(plain, corev1.BetaStorageClassAnnotation, "pv.kubernetes.io/provisioned-by", "pv.kubernetes.io/migrated-to"),
		annotations(optionText, corev1.MountOptionAnnotation),
		under("spec",
			allow(plain, "storageClassName accessModes volumeMode volumeAttributesClassName persistentVolumeReclaimPolicy csi.driver csi.fsType"),
			allow(whole, "capacity nodeAffinity"),
			allow(mountOptions, "mountOptions"),
			allow(alias, "csi.volumeHandle"),
			under("claimRef", allow(plain, "namespace name uid")),
			under("csi nfs iscsi hostPath local "+otherSources, allow(plain, "readOnly")),
		),
		allow(plain, "status.lastPhaseTransitionTime"),
		allow(message, "status.message"),
	),
	"StorageClass.storage.k8s.io": union(
		annotations(flag, kube.DefaultClassAnnotation, "storageclass.beta.kubernetes.io/is-default-class"),
		allow(plain, "provisioner volumeBindingMode reclaimPolicy allowVolumeExpansion"),
		allow(whole, "allowedTopologies"),
		allow(mountOptions, "mountOptions"),
		allow(parameters, "parameters"),
	),
	"CSINode.storage.k8s.io":            under("spec.drivers", allow(plain, "name nodeID topologyKeys allocatable.count")),
	"CSIDriver.storage.k8s.io":          under("spec", allow(plain, "storageCapacity attachRequired fsGroupPolicy")),
	"CSIStorageCapacity.storage.k8s.io": union(allow(plain, "storageClassName capacity maximumVolumeSize"), allow(whole, "nodeTopology")),
	"VolumeAttachment.storage.k8s.io": union(
		allow(plain, "spec.attacher spec.nodeName spec.source.persistentVolumeName status.attached"),
		allow(message, "status.attachError.message status.detachError.message"),
	),

	"Deployment.apps": union(workload, allow(plain, "spec.paused spec.progressDeadlineSeconds"), allow(whole, "spec.strategy")),
	"ReplicaSet.apps": workload,
	"StatefulSet.apps": union(workload,
		allow(plain, "spec.podManagementPolicy spec.ordinals.start status.currentRevision status.updateRevision"),
		allow(whole, "spec.updateStrategy"),
		under("spec.volumeClaimTemplates", claimTemplate),
	),
	"DaemonSet.apps": union(workload,
		allow(whole, "spec.updateStrategy"),
		under("status", allow(plain, "currentNumberScheduled desiredNumberScheduled numberReady updatedNumberScheduled")),
	),
	"Job.batch": union(
		allow(writes, "metadata.managedFields"),
		under("spec", jobSpec),
		under("status", allow(plain, "active ready succeeded failed uncountedTerminatedPods.succeeded uncountedTerminatedPods.failed")),
	),
	"CronJob.batch": union(allow(plain, "spec.suspend"), under("spec.jobTemplate.spec", jobSpec)),
	"HorizontalPodAutoscaler.autoscaling": under("spec",
		allow(plain, "minReplicas maxReplicas scaleTargetRef.apiVersion scaleTargetRef.kind scaleTargetRef.name"),
	),
	"PodDisruptionBudget.policy": union(
		allow(whole, "spec.selector"),
		under("spec", allow(plain, "minAvailable maxUnavailable unhealthyPodEvictionPolicy")),
		under("status", allow(plain, "observedGeneration disruptionsAllowed currentHealthy desiredHealthy expectedPods")),
	),
	"PriorityClass.scheduling.k8s.io": allow(plain, "value globalDefault preemptionPolicy"),
	"RuntimeClass.node.k8s.io":        allow(whole, "overhead scheduling"),

	"CertificateSigningRequest.certificates.k8s.io": union(
		allow(plain, "spec.signerName"),
		allow(message, "spec.username"),
		allow(signingRequest, "spec.request"),
		allow(someBytes, "status.certificate"),
	),
	"EndpointSlice.discovery.k8s.io":                              allow(plain, "endpoints.conditions.ready"),
	"MutatingWebhookConfiguration.admissionregistration.k8s.io":   webhooks,
	"ValidatingWebhookConfiguration.admissionregistration.k8s.io": webhooks,
	"APIService.apiregistration.k8s.io":                           under("spec.service", allow(plain, "namespace name")),
	"CustomResourceDefinition.apiextensions.k8s.io":               under("spec.conversion.webhook.clientConfig.service", allow(plain, "namespace name")),
}
