// Package mounts finds mount options that are not what somebody declared: on a
// node, those that the kernel does not show, and in a cluster, those of volumes
// whose StorageClass has changed since.
package mounts

import (
	"cmp"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/mountopt"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// ClassSubject compares bound volumes with what their classes say today.
func ClassSubject() diagnosis.Subject {
	return diagnosis.Subject{
		Sections: []catalogue.Section{classDrift},
		Needs:    []view.Selection{kube.Volumes.Selection, kube.Classes.Selection},
		Diagnose: diagnoseClasses,
	}
}

// batch is the volumes of one class that declare the same options, and so are judged once.
type batch struct {
	class    *kube.Class
	options  []string
	differs  bool
	volumes  []string
	handMade int
}

func diagnoseClasses(v *view.View, _ time.Time) diagnosis.Result {
	drifted := map[string][]*batch{}
	for _, b := range batchesOf(kube.Volumes.In(v), kube.Classes.In(v)) {
		if b.differs {
			drifted[b.class.Name] = append(drifted[b.class.Name], b)
		}
	}
	var result diagnosis.Result
	for _, class := range slices.Sorted(maps.Keys(drifted)) {
		result.Findings = append(result.Findings, classFinding(drifted[class]))
	}
	return result
}

func batchesOf(volumes view.Table[kube.Volume], classes view.Table[kube.Class]) map[string]*batch {
	batches := map[string]*batch{}
	var key []byte
	unlikeItsClass := func(volume *kube.Volume) bool {
		class := classes.Get("", volume.Class)
		return class != nil && volume.Phase == corev1.VolumeBound && !slices.Equal(volume.MountOptions, class.MountOptions)
	}
	for volume := range volumes.Whose(unlikeItsClass).All() {
		class := classes.Get("", volume.Class)
		key = appendFields(appendFields(key[:0], class.Name, volume.Driver, volume.FSType), volume.MountOptions...)
		b := batches[string(key)]
		if b == nil {
			same := mountopt.SameMeaning(volume.MountOptions, class.MountOptions, volume.Driver, volume.FSType)
			b = &batch{class: class, options: volume.MountOptions, differs: !same}
			batches[string(key)] = b
		}
		if b.differs {
			b.volumes = append(b.volumes, volume.Name)
			if volume.HandMade {
				b.handMade++
			}
		}
	}
	return batches
}

func appendFields(key []byte, fields ...string) []byte {
	for _, field := range fields {
		key = append(append(key, field...), 0)
	}
	return key
}

// maxBatchesTold keeps the evidence short where every volume has options of its own.
const maxBatchesTold = 5

func classFinding(batches []*batch) *finding.Finding {
	class := batches[0].class
	f := &finding.Finding{
		Signal: catalogue.StorageClassDrift, Cause: OptionsDiffer,
		Object: finding.ClassRef(class.Name), State: "Drifted",
		Labels: finding.Labels{"storageclass": class.Name},
	}
	handMade := 0
	for _, b := range batches {
		slices.Sort(b.volumes)
		f.Count += len(b.volumes)
		handMade += b.handMade
	}
	slices.SortFunc(batches, func(a, b *batch) int {
		return cmp.Or(cmp.Compare(len(b.volumes), len(a.volumes)), cmp.Compare(a.volumes[0], b.volumes[0]))
	})

	f.Sayf("The class gives new volumes %s. Its edits never reach an existing volume.", describe(class.MountOptions))
	told := 0
	for _, b := range batches[:min(len(batches), maxBatchesTold)] {
		f.Sayf("%s with %s: %s.", finding.Count(len(b.volumes), "bound volume"), describe(b.options), finding.List(b.volumes))
		told += len(b.volumes)
	}
	if told < f.Count {
		f.Sayf("%s with yet other options.", finding.Count(f.Count-told, "bound volume"))
	}
	if handMade > 0 {
		f.Sayf("No provisioner made %d of them. A hand-made volume inherits nothing, and may differ on purpose.", handMade)
	}
	f.Commands = []finding.Command{
		f.Object.Kubectl("get", "-o", "jsonpath={.mountOptions}"),
		finding.VolumeRef(batches[0].volumes[0]).Kubectl("get", "-o", "jsonpath={.spec.mountOptions}"),
	}
	return f
}

func describe(options []string) string {
	if list := mountopt.Redact(options...); list != "" {
		return "the options " + list
	}
	return "no options"
}
