package finding

// ZoneSide is one party to a conflict of places, with where it lets the pod be.
type ZoneSide struct {
	// Object is the pod, or one of its claims.
	Object Ref `json:"object"`
	// Through is the class or the volume that confines a claim.
	Through Ref `json:"through,omitzero"`
	// Nodes counts by zone the nodes that this side allows. The empty zone has those with
	// no zone label, and a zone that is asked for but has no such node counts 0.
	// Findings share the map, so it is never modified.
	Nodes map[string]int `json:"nodes"`
}
