package main

import (
	"errors"
	"slices"

	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/mounttable"
	"github.com/kubestall/kube-stall-exporter/internal/source/nfsserver"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/exports"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/mounts"
)

// hostSettings says what to read of one host, for node and for explain --node.
type hostSettings struct {
	mounts  mounttable.Reader
	exports bool
	rootFS  string
}

func (h *hostSettings) addFlags(cmd flagger) {
	cmd.Flag("collector."+string(exports.Collector), "Compare an NFS server's files with what it serves. This needs no cluster. explain then tells that in place of the mounts.").BoolVar(&h.exports)
	cmd.Flag("path.mountinfo", "The host's mount table. A container's own table gives false results.").Default("/proc/1/mountinfo").StringVar(&h.mounts.MountInfo)
	cmd.Flag("path.procfs", "Where partitions, fs/ext4/DEVICE/options and fs/nfsd are.").Default("/proc").StringVar(&h.mounts.ProcFS)
	cmd.Flag("path.rootfs", "The NFS server's root, with etc, var/lib/nfs and the exported directories.").Default("/").StringVar(&h.rootFS)
}

func (h *hostSettings) exportsSubject(node string) diagnosis.Subject {
	return exports.Subject(node, (&nfsserver.Reader{RootFS: h.rootFS, ProcFS: h.mounts.ProcFS}).Read)
}

// hostSubjects lists what is diagnosed on one host. An NFS server that has no cluster has no pods' mounts to judge.
func (s *settings) hostSubjects(node string, host *hostSettings) []diagnosis.Subject {
	subjects := s.enabled(mounts.NodeSubject(node, host.mounts.Read))
	if !host.exports {
		return subjects
	}
	if len(subjects) > 0 && len(s.snapshots) == 0 {
		if _, err := (opener{settings: s}).restConfig(); errors.Is(err, errNoCluster) {
			subjects = nil
		}
	}
	return append(subjects, host.exportsSubject(node))
}

// askOfHost turns a question to the host that --node names.
func (q *question) askOfHost(s *settings) {
	q.mustExist = nil
	if s.explain.host.exports {
		q.subjects, q.nothing, q.diagnose = []diagnosis.Subject{s.explain.host.exportsSubject(s.explain.node)}, "No NFS export drift", q.diagnoseExports
		return
	}
	q.subjects = s.hostSubjects(s.explain.node, &s.explain.host)
	q.mustRead, q.nothing = []string{kube.Pods.ResourceName(), view.MountTable}, "No mount-option drift"
}

// diagnoseExports tells what drift it can see, but calls a server clear only if all of it was read.
func (q *question) diagnoseExports(source engine.Source, options engine.Options) (*engine.Report, error) {
	report := engine.Once(source, options)
	if slices.ContainsFunc(report.Sections, func(s engine.Section) bool { return len(s.Findings) == 0 && s.Sight != engine.Failed && !s.Healthy() }) {
		return nil, q.unread("the NFS server", report.Inputs...)
	}
	return report, nil
}
