package web

import (
	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/model/policy"
	"github.com/kubestall/kube-stall-exporter/internal/source/etcd"
)

// Members is what is known of etcd.
type Members interface {
	// Members lists those that have been polled.
	Members() []etcd.Member
	// Healthy reports whether every member has been polled, and could be read.
	Healthy() bool
}

// These shares of the quota are the defaults of the mixin's _config.etcd.
const nearlyFull, criticallyFull, worthDefragmenting = 0.7, 0.9, 0.1

const memberKind = "EtcdMember"

// corrupt has no alert of ours, but the page must not be green over it.
var corrupt = catalogue.Entry{
	Cause: catalogue.Unknown, Summary: "etcd has found that its members' data differ, and refuses requests.",
	Next: "Find in etcd's log which member's hash differs. Replace that member, or restore a snapshot, and then disarm the alarm.",
}

// etcdSection has the verdicts that one reading can give. Those that need history are the rules' alone.
func etcdSection(members []etcd.Member, p *policy.Policy) engine.Section {
	section := engine.Section{Collector: catalogue.EtcdCollector, Signals: []catalogue.Signal{catalogue.Etcd}}
	for _, member := range members {
		if member.Up {
			section.Sight = engine.Current
		}
		if f := judgeMember(member); f != nil {
			f.Cause, f.ID = f.Entry.Cause, finding.Identify(f, nil)
			p.Apply(f)
			section.Findings = append(section.Findings, f)
		}
	}
	return section
}

func judgeMember(member etcd.Member) *finding.Finding {
	f := &finding.Finding{Signal: catalogue.Etcd, Object: finding.Ref{Kind: memberKind, Name: member.Name}, State: "Near its quota"}
	size, inUse, quota := member.Gauges[etcd.Size], member.Gauges[etcd.InUse], member.Gauges[etcd.Quota]
	full := 0.0
	if quota > 0 {
		full = size / quota
	}
	switch {
	case member.Alarms[etcd.NoSpace] || full >= 1:
		f.Entry, f.State = catalogue.Derived.Lookup(catalogue.Etcd, "writes_blocked"), "Refusing writes"
	case member.Alarms[etcd.Corrupt]:
		f.Entry, f.State = &corrupt, "Corrupt"
	case full <= nearlyFull:
		return nil
	case size-inUse > worthDefragmenting*quota:
		f.Entry = catalogue.Derived.Lookup(catalogue.Etcd, "defrag_helps")
	default:
		f.Entry = catalogue.Derived.Lookup(catalogue.Etcd, "mostly_live_data")
	}
	if f.Alert = f.Entry.Alert; full > criticallyFull {
		f.Alert.Severity = catalogue.Critical
	}
	for _, alarm := range []etcd.Alarm{etcd.NoSpace, etcd.Corrupt} {
		if member.Alarms[alarm] {
			f.Sayf("Its %s alarm is raised.", alarm)
		}
	}
	if quota > 0 {
		const mebibyte = 1 << 20
		f.Sayf("Its file takes %.0f MiB, which is %.0f%% of its quota, and %.0f MiB of that holds data.", size/mebibyte, 100*full, inUse/mebibyte)
	}
	if member.Gauges[etcd.IsLeader] == 1 {
		f.Sayf("It is the leader.")
	}
	return f
}
