package view

// The names under which an agent reports on an NFS server's files, and on its /proc/fs/nfsd.
const (
	NFSExports = "nfs-exports"
	NFSKernel  = "nfsd"
)

// OnHost reports whether an input is a host's files, and so no kind that kubectl could get.
func OnHost(resource string) bool {
	return resource == MountTable || resource == NFSExports || resource == NFSKernel
}
