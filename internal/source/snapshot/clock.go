package snapshot

import (
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// happenedAt lists the fields that record when something happened. Other times,
// such as a certificate's expiry, lay in the future when the dump was taken and
// would overstate every age in an old dump.
var happenedAt = map[string]bool{
	"creationTimestamp": true, "firstTimestamp": true, "lastTimestamp": true, "eventTime": true,
	"lastObservedTime": true, "lastTransitionTime": true, "lastHeartbeatTime": true, "lastProbeTime": true,
	"lastUpdateTime": true, "lastUpdated": true, "lastPhaseTransitionTime": true, "lastScheduleTime": true,
	"startTime": true, "startedAt": true, "finishedAt": true, "completionTime": true,
	"acquireTime": true, "renewTime": true, "timeAdded": true, "time": true,
	"nodeDrainStartTime": true, "waitForNodeVolumeDetachStartTime": true, "lastFailedTime": true,
}

// clock finds the newest past timestamp, the best guess at when a dump was taken.
type clock struct {
	now, newest time.Time
	// values counts those of the object that is being read.
	values int
}

func (c *clock) observe(t time.Time) {
	if t.After(c.newest) && !t.After(c.now) {
		c.newest = t.UTC()
	}
}

// read looks through a whole object. It also enforces maxDepth and maxObjectValues, since
// it is the one walk that every object gets, with its aliases expanded.
func (c *clock) read(object *unstructured.Unstructured) error {
	// A pod's deletionTimestamp is the end of its grace period.
	if deleted := object.GetDeletionTimestamp(); deleted != nil {
		grace, _, _ := unstructured.NestedInt64(object.Object, "metadata", "deletionGracePeriodSeconds")
		c.observe(deleted.Add(-time.Duration(grace) * time.Second))
	}
	c.values = 0
	return c.walk("", object.Object, 0)
}

func (c *clock) walk(key string, value any, depth int) error {
	if depth > maxDepth {
		return errTooDeep
	}
	if c.values++; c.values > maxObjectValues {
		return errObjectTooRich
	}
	switch value := value.(type) {
	case string:
		if happenedAt[key] {
			if t, err := time.Parse(time.RFC3339, value); err == nil {
				c.observe(t)
			}
		}
	case map[string]any:
		for key, field := range value {
			if err := c.walk(key, field, depth+1); err != nil {
				return err
			}
		}
	case []any:
		for _, element := range value {
			if err := c.walk("", element, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}
