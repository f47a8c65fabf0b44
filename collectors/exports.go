package collectors

import (
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/exports"
)

var exportFamilies = []Family{
	{
		Name:    "kubestall_nfs_export_drift",
		Help:    "1 where an NFS server's exports files and its live table differ in meaning.",
		Labels:  []string{"node", "path", "client", "option", "cause"},
		Signals: []catalogue.Signal{exports.ExportDrift},
		value:   one,
	},
	{
		Name:    "kubestall_nfs_server_drift",
		Help:    "1 for a setting of [nfsd] in nfs.conf that is not in effect.",
		Labels:  []string{"node", "setting"},
		Signals: []catalogue.Signal{exports.ServerDrift},
		value:   one,
	},
	{
		Name:    "kubestall_nfs_exports",
		Help:    "An NFS server's exports, one for each path and client, by verdict. Only drifted is a fault.",
		Labels:  []string{"node", "verdict"},
		measure: exports.Compared,
	},
}
