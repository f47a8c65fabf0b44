package allowlist

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// otherSources are the kinds of volume of which nothing is read but that they are there, and perhaps read-only.
const otherSources = `awsElasticBlockStore azureDisk azureFile cephfs cinder fc flexVolume flocker gcePersistentDisk glusterfs
	photonPersistentDisk portworxVolume quobyte rbd scaleIO storageos vsphereVolume`

var (
	podVolume = union(
		allow(plain, "name persistentVolumeClaim.claimName persistentVolumeClaim.readOnly secret.secretName configMap.name csi.driver"),
		allow(message, "hostPath.path nfs.server iscsi.targetPortal"),
		allow(blank, "emptyDir downwardAPI projected image gitRepo "+otherSources),
		under("ephemeral.volumeClaimTemplate", claimTemplate),
	)

	container = union(
		allow(plain, "name restartPolicy volumeMounts.name volumeDevices.name"),
		allow(message, "image"),
		allow(whole, "resources"),
		under("ports", allow(plain, "containerPort hostPort hostIP protocol")),
		under("startupProbe readinessProbe", allow(plain, "initialDelaySeconds failureThreshold periodSeconds")),
	)

	podSpec = union(
		allow(plain, `nodeName schedulerName priority priorityClassName preemptionPolicy runtimeClassName serviceAccountName serviceAccount
			hostNetwork restartPolicy activeDeadlineSeconds schedulingGates.name readinessGates.conditionType resourceClaims.name`),
		allow(whole, "nodeSelector affinity tolerations topologySpreadConstraints resources overhead"),
		under("securityContext", allow(plain, "fsGroup fsGroupChangePolicy seLinuxOptions.level")),
		under("containers initContainers", container),
		under("volumes", podVolume),
	)

	podMarks = union(
		annotations(blank, corev1.MirrorPodAnnotationKey),
		annotations(message, kube.DoNotDisrupt),
		annotations(flag, "cluster-autoscaler.kubernetes.io/safe-to-evict"),
	)

	pod = union(podMarks, under("spec", podSpec), under("status",
		allow(plain, "startTime nominatedNodeName"),
		allow(message, "reason message"),
		under("containerStatuses initContainerStatuses ephemeralContainerStatuses",
			allow(plain, "name ready restartCount"),
			allow(message, "image"),
			under("state lastState",
				allow(plain, "running.startedAt terminated.exitCode terminated.finishedAt"),
				under("waiting terminated", allow(message, "reason message")),
			),
		),
	))

	podTemplate = union(podMarks, allow(whole, "metadata.labels"), under("spec", podSpec))

	workload = union(
		allow(writes, "metadata.managedFields"),
		allow(plain, "spec.replicas spec.minReadySeconds"),
		allow(whole, "spec.selector"),
		under("spec.template", podTemplate),
		under("status", allow(plain, "observedGeneration replicas readyReplicas availableReplicas updatedReplicas")),
	)

	jobSpec = union(
		allow(plain, "parallelism completions suspend managedBy podReplacementPolicy"),
		under("template", podTemplate),
	)
)
