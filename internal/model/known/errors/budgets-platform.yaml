# Disruption budgets that add-ons ship with, and those of OpenShift's own components.

- id: kubevirt-vm-budget
  match:
    budget: '*/kubevirt-disruption-budget-*'
    cause: [zero_budget, unmanaged_pods, unhealthy_pods, drain_pdb]
  meaning: >-
    KubeVirt holds a virtual machine's pod until the machine has migrated, and it cannot migrate or its migration
    does not finish.
  next: >-
    See the LiveMigratable condition of the VirtualMachineInstance (kubectl get vmi -n {namespace} -o wide): a
    ReadWriteOnce disk, bridge networking or a host device prevents it. If so, stop the machine (virtctl stop), and
    set its evictionStrategy to LiveMigrateIfPossible or None. If it can migrate, make room for it on another node.
  careful: >-
    Deleting the pod switches the virtual machine off.
  owner: workload
  deliberate: true
  link: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/VMCannotBeEvicted.md
  sample:
    budget: 'vms/kubevirt-disruption-budget-x7k2p'
    cause: zero_budget

- id: kubevirt-not-migratable
  match:
    message: 'is configured with an eviction strategy but is not live-migratable'
  meaning: >-
    The virtual machine asks to be migrated instead of evicted, and cannot migrate.
  next: >-
    Stop the machine (virtctl stop), and set its evictionStrategy to LiveMigrateIfPossible or None. Or remove what
    its LiveMigratable condition names, such as a ReadWriteOnce disk or bridge networking.
  careful: >-
    Deleting the pod switches the virtual machine off.
  link: https://github.com/kubevirt/kubevirt/blob/main/pkg/virt-api/webhooks/validating-webhook/admitters/pod-eviction-admitter.go
  sample:
    message: 'admission webhook "virt-launcher-eviction-interceptor.kubevirt.io" denied the request: VMI vm-cirros is configured with an eviction strategy but is not live-migratable'

- id: istio-single-replica-budget
  match:
    budget: ['*/istiod', '*/istiod-*', '*/istio-ingressgateway*', '*/istio-egressgateway*']
    cause: [zero_budget, drain_pdb]
  meaning: >-
    Istio's budget wants one pod available, and its autoscaler keeps only one.
  next: >-
    Raise autoscaleMin to 2 in Istio's values (minReplicas of the HorizontalPodAutoscaler; it undoes a plain scale),
    or set global.defaultPodDisruptionBudget.enabled to false.
  careful: >-
    While the only istiod is down, pods that need a sidecar cannot be created. While the only gateway is down, its
    traffic fails.
  link: https://github.com/istio/istio/blob/master/manifests/charts/istio-control/istio-discovery/templates/poddisruptionbudget.yaml
  sample:
    budget: 'istio-system/istiod'
    cause: zero_budget

- id: knative-budget
  match:
    budget: ['knative-*/activator-pdb', 'knative-*/webhook-pdb', 'knative-*/eventing-webhook']
    cause: [zero_budget, drain_pdb]
  meaning: >-
    Knative's budget wants 80% of the pods, rounded up, which is all of them with fewer than five.
  next: >-
    Set minAvailable to 1, under spec.podDisruptionBudgets of the KnativeServing or KnativeEventing resource if the
    operator installed it, and raise minReplicas of the HorizontalPodAutoscaler to 2.
  link: https://github.com/knative/serving/blob/HEAD/config/core/deployments/activator-hpa.yaml
  sample:
    budget: 'knative-serving/activator-pdb'
    cause: zero_budget

- id: gatekeeper-budget
  match:
    budget: '*/gatekeeper-controller-manager'
    cause: zero_budget
  meaning: >-
    Gatekeeper's budget wants one webhook pod available, and it runs no more than that.
  next: >-
    Raise the chart's replicas to 2 or more, or set pdb.controllerManager.minAvailable to 0.
  careful: >-
    With no webhook pod, policies go unenforced, or every request fails if the webhook fails closed.
  link: https://github.com/open-policy-agent/gatekeeper/blob/master/charts/gatekeeper/templates/gatekeeper-controller-manager-poddisruptionbudget.yaml
  sample:
    budget: 'gatekeeper-system/gatekeeper-controller-manager'
    cause: zero_budget

- id: kyverno-budget
  match:
    budget: '*/kyverno-*-controller'
    cause: zero_budget
  meaning: >-
    This Kyverno controller runs no more pods than its budget wants available.
  next: >-
    Raise that controller's replicas in the chart (admissionController.replicas to 3), or lower its
    podDisruptionBudget.minAvailable.
  careful: >-
    With no admission controller pod, requests that its policies cover are refused.
  link: https://github.com/kyverno/kyverno/blob/main/charts/kyverno/templates/admission-controller/poddisruptionbudget.yaml
  sample:
    budget: 'kyverno/kyverno-admission-controller'
    cause: zero_budget

- id: tekton-webhook-budget
  match:
    budget: '*/tekton-pipelines-webhook'
    cause: [zero_budget, drain_pdb]
  meaning: >-
    Tekton's webhook has a budget, and its autoscaler keeps only one pod.
  next: >-
    Raise minReplicas of the HorizontalPodAutoscaler tekton-pipelines-webhook to 2; it undoes a plain scale.
  link: https://github.com/tektoncd/pipeline/blob/main/docs/enabling-ha.md
  sample:
    budget: 'tekton-pipelines/tekton-pipelines-webhook'
    cause: zero_budget

- id: consul-injector-budget
  match:
    budget: '*/*consul-connect-injector'
    cause: [zero_budget, drain_pdb]
  meaning: >-
    With few replicas, Consul's chart gives the injector a budget that allows no eviction.
  next: >-
    Set connectInject.disruptionBudget.maxUnavailable to 1 with connectInject.replicas of 2 or more, or set
    connectInject.disruptionBudget.enabled to false.
  link: https://github.com/hashicorp/consul-k8s/blob/HEAD/charts/consul/templates/_helpers.tpl
  sample:
    budget: 'consul/consul-connect-injector'
    cause: zero_budget

- id: coredns-budget
  match:
    budget: 'kube-system/*coredns*'
    cause: zero_budget
  meaning: >-
    CoreDNS runs no more pods than its budget wants available.
  next: >-
    Run at least two replicas. If a DNS autoscaler sets the count, raise its min, since it undoes a plain scale.
  careful: >-
    With no CoreDNS pod, no name in the cluster resolves.
  link: https://github.com/coredns/helm/blob/master/charts/coredns/templates/poddisruptionbudget.yaml
  sample:
    budget: 'kube-system/coredns'
    cause: zero_budget

- id: openshift-guard-budget
  match:
    budget: ['openshift-*/*-guard-pdb', 'openshift-*/etcd-quorum-guard']
    cause: [unhealthy_pods, unmanaged_pods, zero_budget, drain_pdb]
  meaning: >-
    A guard pod is ready only while the control plane pod on its node is. The budget holds because that component is
    down on another control plane node, or that node is still cordoned.
  next: >-
    Find the guard that is missing or not ready (oc get pods -n {namespace} -l app=guard -o wide). Mend the static
    pod on that node, or bring the node back and uncordon it.
  careful: >-
    Deleting the guard or its budget lets a second control plane node go down, which can cost etcd its quorum.
  owner: control-plane
  deliberate: true
  link: https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/guard/guard_controller.go
  sample:
    budget: 'openshift-etcd/etcd-guard-pdb'
    cause: unhealthy_pods
