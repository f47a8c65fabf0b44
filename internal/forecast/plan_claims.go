package forecast

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/utils/ptr"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

func (t *trial) planClaim(e *entry, wanted *corev1.PersistentVolumeClaim) {
	now := kube.Claims.In(t.before).Get(wanted.Namespace, wanted.Name)
	if now == nil {
		t.claims = append(t.claims, t.world.Claim(wanted))
		t.laid = append(t.laid, e.holding(t.world.WithDefaultClass(wanted)))
		return
	}
	refuse := func(why, next string) {
		t.findings = append(t.findings, &finding.Finding{
			Signal: Signal, Cause: ChangeRefused, Mode: finding.Forecast, Object: e.Ref(), State: "Would be refused", Particular: true,
			Evidence: []string{why}, Next: next, Careful: "Deleting the claim to make it again can delete its disk.",
		})
	}
	class, grows := wanted.Spec.StorageClassName, t.world.Growth(wanted) > 0
	switch {
	case class != nil && *class != now.Class && now.Class != "":
		refuse(fmt.Sprintf("The claim is of StorageClass %s, and its storageClassName cannot be edited.", now.Class),
			fmt.Sprintf("Keep storageClassName: %s. To move the data, make a new claim of class %s and copy it there.", now.Class, *class))
	case grows && now.Pending != nil:
		refuse("The claim is not bound, and only a bound claim can grow.", "Keep its size until it is bound, or delete the unbound claim and create it again.")
	case grows && t.world.NeverExpands(now.Class):
		refuse(fmt.Sprintf("The claim would grow, and StorageClass %s does not have allowVolumeExpansion: true.", now.Class),
			fmt.Sprintf("Set allowVolumeExpansion: true in StorageClass %s, if its driver can resize. Otherwise keep the size, or copy the data to a larger claim.", now.Class))
	case grows:
		t.claims = append(t.claims, t.world.Grow(wanted))
	}
}

func (t *trial) checkClass(ref finding.Ref, wanted *storagev1.StorageClass) {
	waits := ptr.Deref(wanted.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer
	if now := kube.Classes.In(t.before).Get("", ref.Name); now != nil && (now.WaitsForConsumer != waits || now.Provisioner != "" && now.Provisioner != wanted.Provisioner) {
		t.notes.add("The API server refuses a change of provisioner or volumeBindingMode. "+names+" is judged as if deleted and created again.", ref.String())
	}
}
