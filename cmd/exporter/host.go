package main

import (
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/mounttable"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/mounts"
)

// hostSettings says what to read of one host, for node and for explain --node.
type hostSettings struct{ mounts mounttable.Reader }

func (h *hostSettings) addFlags(cmd flagger) {
	cmd.Flag("path.mountinfo", "The host's mount table. A container's own table gives false results.").Default("/proc/1/mountinfo").StringVar(&h.mounts.MountInfo)
	cmd.Flag("path.procfs", "Where partitions and fs/ext4/DEVICE/options are.").Default("/proc").StringVar(&h.mounts.ProcFS)
}

// hostSubjects lists what is diagnosed on one host.
func (s *settings) hostSubjects(node string, host *hostSettings) []diagnosis.Subject {
	return s.enabled(mounts.NodeSubject(node, host.mounts.Read))
}

// askOfHost turns a question to the host that --node names.
func (q *question) askOfHost(s *settings) {
	q.subjects = s.hostSubjects(s.explain.node, &s.explain.host)
	q.mustExist, q.mustRead, q.nothing = nil, []string{kube.Pods.ResourceName(), view.MountTable}, "No mount-option drift"
}
