//go:build e2e

package oracle

import (
	"cmp"
	"context"
	"hash/crc32"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// playNodesAndDriver leaves whatever fails to the next round.
func (s stage) playNodesAndDriver(ctx context.Context) {
	s.taintCordoned(ctx)
	core := s.Client.CoreV1()
	claims, claimsErr := core.PersistentVolumeClaims("").List(ctx, everything)
	pods, podsErr := core.Pods("").List(ctx, metav1.ListOptions{FieldSelector: "spec.nodeName!="})
	attachments, attachmentsErr := s.Client.StorageV1().VolumeAttachments().List(ctx, everything)
	if cmp.Or(claimsErr, podsErr, attachmentsErr) != nil {
		return
	}
	volumes, attached := map[string]string{}, map[string]bool{}
	for _, claim := range claims.Items {
		if volumes[claim.Namespace+"/"+claim.Name] = claim.Spec.VolumeName; claim.Spec.VolumeName == "" && claim.Annotations["volume.kubernetes.io/storage-provisioner"] == driver {
			s.provision(ctx, &claim)
		}
	}
	for _, a := range attachments.Items {
		if attached[*a.Spec.Source.PersistentVolumeName+" "+a.Spec.NodeName] = a.Status.Attached; !a.Status.Attached {
			_, _ = s.Client.StorageV1().VolumeAttachments().Patch(ctx, a.Name, types.MergePatchType, []byte(`{"status": {"attached": true}}`), metav1.PatchOptions{}, "status")
		}
	}
	for _, pod := range pods.Items {
		waits := slices.ContainsFunc(pod.Spec.Volumes, func(v corev1.Volume) bool {
			name := pod.Name + "-" + v.Name
			if v.PersistentVolumeClaim != nil {
				name = v.PersistentVolumeClaim.ClaimName
			}
			volume := volumes[pod.Namespace+"/"+name]
			return strings.HasPrefix(volume, "pvc-") && !attached[volume+" "+pod.Spec.NodeName] || volume == "" && (v.PersistentVolumeClaim != nil || v.Ephemeral != nil)
		})
		status := `{"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": "` + harness.Now() + `"}]}}`
		if pod.Spec.RestartPolicy == corev1.RestartPolicyNever {
			status = `{"status": {"phase": "Succeeded"}}`
		}
		if pod.DeletionTimestamp != nil {
			_ = core.Pods(pod.Namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{GracePeriodSeconds: new(int64(0)), Preconditions: &metav1.Preconditions{UID: &pod.UID}})
		} else if pod.Status.Phase == corev1.PodPending && !waits {
			_, _ = core.Pods(pod.Namespace).Patch(ctx, pod.Name, types.StrategicMergePatchType,
				[]byte(strings.Replace(status, "{", `{"metadata": {"uid": "`+string(pod.UID)+`"}, `, 1)), metav1.PatchOptions{}, "status")
		}
	}
}

// taintCordoned does one job of the node lifecycle controller, which would declare every node dead.
func (s stage) taintCordoned(ctx context.Context) {
	nodes, err := s.Client.CoreV1().Nodes().List(ctx, metav1.ListOptions{FieldSelector: "spec.unschedulable=true"})
	if err != nil {
		return
	}
	cordon := corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}
	for _, node := range nodes.Items {
		if !slices.Contains(node.Spec.Taints, cordon) {
			node.Spec.Taints = append(node.Spec.Taints, cordon)
			_, _ = s.Client.CoreV1().Nodes().Update(ctx, &node, metav1.UpdateOptions{})
		}
	}
}

// provision makes a disk in the zone of the chosen node, or else in any that the class allows.
func (s stage) provision(ctx context.Context, claim *corev1.PersistentVolumeClaim) {
	class, err := s.Client.StorageV1().StorageClasses().Get(ctx, *claim.Spec.StorageClassName, metav1.GetOptions{})
	if err != nil {
		return
	}
	zones := class.AllowedTopologies[0].MatchLabelExpressions[0].Values
	zone := zones[int(crc32.ChecksumIEEE([]byte(claim.Namespace+claim.Name)))%len(zones)]
	if selected := claim.Annotations["volume.kubernetes.io/selected-node"]; selected != "" {
		node, err := s.Client.CoreV1().Nodes().Get(ctx, selected, metav1.GetOptions{})
		if err != nil {
			return
		}
		zone = node.Labels[zoneLabel]
	}
	name := "pvc-" + string(claim.UID)
	_, _ = s.Client.CoreV1().PersistentVolumes().Create(ctx, &corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: corev1.PersistentVolumeSpec{
		StorageClassName: class.Name, AccessModes: claim.Spec.AccessModes, Capacity: claim.Spec.Resources.Requests,
		ClaimRef:               &corev1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID},
		PersistentVolumeSource: corev1.PersistentVolumeSource{CSI: &corev1.CSIPersistentVolumeSource{Driver: driver, VolumeHandle: name}},
		NodeAffinity: &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{
			MatchExpressions: []corev1.NodeSelectorRequirement{{Key: zoneLabel, Operator: corev1.NodeSelectorOpIn, Values: []string{zone}}},
		}}}},
	}}, metav1.CreateOptions{})
}
