package live

import (
	"context"
	"encoding/json"
	"slices"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Rights is what the user may do in one namespace.
type Rights struct {
	status authorizationv1.SubjectRulesReviewStatus
	known  bool
}

// RightsIn asks the API server, which stores nothing of the question. It is the only request that is no GET.
func (o *Once) RightsIn(namespace string) Rights {
	ctx, cancel := context.WithTimeout(o.ctx, discoveryTimeout)
	defer cancel()
	review := authorizationv1.SelfSubjectRulesReview{
		TypeMeta: metav1.TypeMeta{APIVersion: authorizationv1.SchemeGroupVersion.String(), Kind: "SelfSubjectRulesReview"},
		Spec:     authorizationv1.SelfSubjectRulesReviewSpec{Namespace: namespace},
	}
	body, err := json.Marshal(review)
	if err == nil {
		body, err = o.client.loose.Post().AbsPath("/apis", review.APIVersion, "selfsubjectrulesreviews").Body(body).DoRaw(ctx)
	}
	if err != nil || json.Unmarshal(body, &review) != nil {
		return Rights{}
	}
	return Rights{review.Status, !review.Status.Incomplete}
}

// Denies reports whether a request is known to be refused. An authorizer other than RBAC may not list its rules.
func (r Rights) Denies(verb string, resource schema.GroupResource, name string) bool {
	has := func(values []string, value string) bool {
		return slices.Contains(values, value) || slices.Contains(values, "*")
	}
	return r.known && !slices.ContainsFunc(r.status.ResourceRules, func(rule authorizationv1.ResourceRule) bool {
		return has(rule.Verbs, verb) && has(rule.APIGroups, resource.Group) && has(rule.Resources, resource.Resource) &&
			(len(rule.ResourceNames) == 0 || slices.Contains(rule.ResourceNames, name))
	})
}
