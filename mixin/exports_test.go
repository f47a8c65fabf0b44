package mixin_test

import (
	"testing"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/exports"
)

func (x target) alsoServingNFS() target {
	x.collectors = []string{"mounts", "exports"}
	return x
}

func TestAnNFSServerOutsideTheClusterAlertsOnlyForItself(t *testing.T) {
	t.Parallel()
	x := exporter("mounts")
	x.healthy(0, 60)
	server := x.on("nfs-1", "nfs-1:10117", `node="nfs-1"`)
	server.collectors = []string{"exports"}
	server.healthy(0, 60)
	server.gauge(`kubestall_nfs_export_drift{path="/srv", client="*", option="sync", cause="option_differs"}`, 0, 40, 1)
	x.expect(t, of(exports.ExportDrift, exports.ServerDrift, catalogue.MountDrift, catalogue.Exporter),
		fires(`node="nfs-1", path="/srv", option="sync", owner="storage"`, 30, 40+lingers))
}
