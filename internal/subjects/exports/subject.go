// Package exports compares an NFS server's files with what it serves.
package exports

import (
	"errors"
	"io/fs"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/nfsserver"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// Compared counts a server's exports by verdict.
const Compared diagnosis.Measure = "nfs_exports"

// Subject diagnoses one host, and needs no cluster. read is called once for each diagnosis.
func Subject(node string, read func() nfsserver.Server) diagnosis.Subject {
	return diagnosis.Subject{
		Sections: []catalogue.Section{exportDrift, serverDrift},
		Diagnose: func(*view.View, time.Time) diagnosis.Result { return diagnose(node, read()) },
	}
}

func diagnose(node string, server nfsserver.Server) (result diagnosis.Result) {
	exports, kernel := status(view.NFSExports, server.ExportsErr), status(view.NFSKernel, server.KernelErr)
	// The exports are judged without the kernel's files, so only their own failure holds the last findings.
	exports.Behind = exports.State == view.Stale
	var stopped *finding.Finding
	if server.KernelErr == nil {
		if stopped = notRunning(node, server); stopped != nil {
			result.Findings = append(result.Findings, stopped)
		} else if server.Kernel["threads"] != "0" {
			result.Findings, result.Notes = compareSettings(node, server)
		}
	}
	if server.ExportsErr == nil {
		c := compare(node, server, stopped)
		result.Findings, result.Notes, result.Tallies = append(result.Findings, c.findings...), append(result.Notes, c.notes()...), c.tallies()
		exports = status(view.NFSExports, c.unseen)
	}
	result.Inputs = []view.Status{exports, kernel}
	return result
}

func status(resource string, err error) view.Status {
	switch {
	case err == nil:
		return view.Status{Resource: resource, State: view.Synced}
	case errors.Is(err, fs.ErrPermission):
		return view.Status{Resource: resource, State: view.Forbidden, Problem: err.Error()}
	}
	return view.Status{Resource: resource, State: view.Stale, Problem: err.Error()}
}
