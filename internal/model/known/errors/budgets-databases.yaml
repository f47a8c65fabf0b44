# Disruption budgets of databases and brokers. Their operators put back any edit.

- id: cloudnative-pg-primary-budget
  match:
    budget: '*/*-primary'
    budgetOwner: 'Cluster.postgresql.cnpg.io'
    cause: [zero_budget, unmanaged_pods, unhealthy_pods, drain_pdb]
  meaning: >-
    CloudNativePG never lets a primary be evicted. It switches over when the node is cordoned, which needs a healthy
    replica on another node.
  next: >-
    With one instance, raise the Cluster's spec.instances to 2, or set spec.enablePDB to false and accept the
    downtime. With more, mend the replica (kubectl cnpg status NAME), and the switchover follows.
  careful: >-
    Deleting the primary's pod stops the database until it runs again.
  owner: workload
  deliberate: true
  link: https://github.com/cloudnative-pg/cloudnative-pg/blob/main/docs/src/kubernetes_upgrade.md
  sample:
    budget: 'shop/db-primary'
    budgetOwner: 'Cluster.postgresql.cnpg.io'
    cause: zero_budget

- id: cloudnative-pg-replica-budget
  match:
    budgetOwner: 'Cluster.postgresql.cnpg.io'
    cause: unhealthy_pods
  meaning: >-
    CloudNativePG lets one replica go at a time, and another is down.
  next: >-
    Mend that replica (kubectl cnpg status NAME). If its volume is on a node that is gone, rebuild it with kubectl
    cnpg destroy NAME INSTANCE.
  careful: >-
    Destroying an instance deletes its volumes.
  owner: workload
  link: https://github.com/cloudnative-pg/cloudnative-pg/blob/main/pkg/specs/poddisruptionbudget.go
  sample:
    budgetOwner: 'Cluster.postgresql.cnpg.io'
    cause: unhealthy_pods

- id: zalando-postgres-primary-budget
  match:
    budget: '*/postgres-*-pdb'
    budgetLabel: 'application=spilo'
    cause: [zero_budget, unhealthy_pods, drain_pdb]
  meaning: >-
    Zalando's operator never lets the master pod be evicted, and keeps another budget during a major upgrade. The
    master has to be switched over first.
  next: >-
    Switch over to a replica on another node (patronictl switchover, in the pod). With one instance, raise
    numberOfInstances to 2 first, or set enable_pod_disruption_budget to false in the operator's configuration and
    accept the downtime.
  careful: >-
    Deleting the master's pod stops the database until a replica takes over.
  owner: workload
  deliberate: true
  link: https://github.com/zalando/postgres-operator/blob/master/docs/administrator.md
  sample:
    budget: 'shop/postgres-acid-db-pdb'
    budgetLabel: 'application=spilo'
    cause: zero_budget

- id: crunchy-postgres-budget
  match:
    budgetOwner: 'PostgresCluster.postgres-operator.crunchydata.com'
    cause: zero_budget
  meaning: >-
    Crunchy's operator makes this budget from minAvailable in the PostgresCluster.
  next: >-
    In the PostgresCluster, raise replicas of that instance set or of pgBouncer above its minAvailable, or lower
    minAvailable; 0 removes the budget.
  owner: workload
  link: https://github.com/CrunchyData/postgres-operator/blob/main/internal/controller/postgrescluster/instance.go
  sample:
    budgetOwner: 'PostgresCluster.postgres-operator.crunchydata.com'
    cause: zero_budget

- id: percona-xtradb-budget
  match:
    budgetLabel: 'app.kubernetes.io/managed-by=percona-xtradb-cluster-operator'
    cause: zero_budget
  meaning: >-
    Percona's operator makes this budget from the PerconaXtraDBCluster.
  next: >-
    In the PerconaXtraDBCluster, set that component's podDisruptionBudget.maxUnavailable to 1, or raise its size.
  owner: workload
  link: https://github.com/percona/percona-xtradb-cluster-operator/blob/main/deploy/cr.yaml
  sample:
    budgetLabel: 'app.kubernetes.io/managed-by=percona-xtradb-cluster-operator'
    cause: zero_budget

- id: strimzi-zero-budget
  match:
    budgetOwner: '*.kafka.strimzi.io'
    cause: zero_budget
  meaning: >-
    Strimzi's budget is set to allow no eviction, so that its operator, told by the Drain Cleaner, moves each broker
    when that is safe.
  next: >-
    Check that the Strimzi Drain Cleaner runs, or annotate the pod with strimzi.io/manual-rolling-update=true
    yourself. The operator waits while a partition would fall below min.insync.replicas. If you use no Drain
    Cleaner, set template.podDisruptionBudget.maxUnavailable to 1 in the Kafka resource.
  careful: >-
    Deleting a broker's pod can take partitions offline.
  owner: workload
  deliberate: true
  link: https://github.com/strimzi/strimzi-kafka-operator/blob/main/documentation/modules/upgrading/con-upgrade-cluster.adoc
  sample:
    budgetOwner: 'Kafka.kafka.strimzi.io'
    cause: zero_budget

- id: eck-cluster-not-green
  match:
    budgetOwner: 'Elasticsearch.elasticsearch.k8s.elastic.co'
    cause: [zero_budget, unhealthy_pods]
  meaning: >-
    ECK allows no eviction of a data node unless the Elasticsearch cluster's health is green.
  next: >-
    Make it green: GET _cluster/allocation/explain says why a shard is unassigned, often a full disk, or an index
    with more replicas than there are nodes. ECK then relaxes the budget. Or set your own spec.podDisruptionBudget
    on the Elasticsearch resource.
  careful: >-
    Taking a node from a yellow cluster can turn it red.
  owner: workload
  deliberate: true
  link: https://github.com/elastic/cloud-on-k8s/blob/main/pkg/controller/elasticsearch/pdb/reconcile_default.go
  sample:
    budgetOwner: 'Elasticsearch.elasticsearch.k8s.elastic.co'
    cause: zero_budget

- id: redis-failover-budget
  match:
    budgetOwner: 'RedisFailover.*'
    cause: zero_budget
  meaning: >-
    The Redis operator always wants at least one Redis and one Sentinel available, so a single replica can never move.
  next: >-
    Raise the replicas of redis and sentinel in the RedisFailover to 3, or set their disablePodDisruptionBudget and
    delete the budget that is left.
  owner: workload
  link: https://github.com/spotahome/redis-operator/blob/HEAD/operator/redisfailover/service/client.go
  sample:
    budgetOwner: 'RedisFailover.databases.spotahome.com'
    cause: zero_budget

- id: vault-single-server-budget
  match:
    budgetLabel: 'app.kubernetes.io/name=vault'
    cause: zero_budget
  meaning: >-
    Vault's chart allows no eviction with fewer than three servers.
  next: >-
    Raise server.ha.replicas to 3, or set server.ha.disruptionBudget.enabled to false and accept the downtime.
  careful: >-
    Without auto-unseal, a moved Vault pod stays sealed until somebody unseals it.
  owner: workload
  link: https://github.com/hashicorp/vault-helm/blob/main/templates/_helpers.tpl
  sample:
    budgetLabel: 'app.kubernetes.io/name=vault'
    cause: zero_budget

- id: vault-sealed-budget
  match:
    budgetLabel: 'app.kubernetes.io/name=vault'
    cause: unhealthy_pods
  meaning: >-
    Another Vault server is not ready. If it runs, it is likely sealed, as it is after every restart without
    auto-unseal.
  next: >-
    Check that pod with vault status, and unseal it with vault operator unseal.
  careful: >-
    Evicting another server can cost Vault its quorum.
  owner: workload
  link: https://github.com/hashicorp/vault-helm/blob/main/templates/server-disruptionbudget.yaml
  sample:
    budgetLabel: 'app.kubernetes.io/name=vault'
    cause: unhealthy_pods

- id: percona-mongodb-budget
  match:
    budgetLabel: 'app.kubernetes.io/managed-by=percona-server-mongodb-operator'
    cause: zero_budget
  meaning: >-
    Percona's operator makes this budget from the PerconaServerMongoDB.
  next: >-
    In the PerconaServerMongoDB, set that replica set's podDisruptionBudget.maxUnavailable to 1 in place of
    minAvailable, or raise its size.
  owner: workload
  link: https://github.com/percona/percona-server-mongodb-operator/blob/HEAD/pkg/psmdb/pdb.go
  sample:
    budgetLabel: 'app.kubernetes.io/managed-by=percona-server-mongodb-operator'

- id: mariadb-budget
  match:
    budgetOwner: '*.k8s.mariadb.com'
    cause: zero_budget
  meaning: >-
    The MariaDB operator makes this budget once, from the MariaDB or MaxScale, and does not update it.
  next: >-
    Raise spec.replicas there. Or set spec.podDisruptionBudget.maxUnavailable to 1, and delete the budget so that the
    operator makes it again.
  careful: >-
    With one replica, an eviction is an outage until the pod is Ready on another node.
  owner: workload
  link: https://github.com/mariadb-operator/mariadb-operator/blob/HEAD/internal/controller/mariadb_controller.go
  sample:
    budgetOwner: MariaDB.k8s.mariadb.com

- id: clickhouse-budget
  match:
    budgetOwner: '*.altinity.com'
    cause: zero_budget
  meaning: >-
    Altinity's operator makes this budget from the cluster's pdbMaxUnavailable.
  next: >-
    Set pdbMaxUnavailable to 1 for that cluster, in the ClickHouseInstallation or ClickHouseKeeperInstallation.
  careful: >-
    A shard with one replica is unavailable while its pod moves.
  owner: workload
  link: https://github.com/Altinity/clickhouse-operator/blob/HEAD/pkg/apis/clickhouse.altinity.com/v1/type_cluster.go
  sample:
    budgetOwner: ClickHouseInstallation.clickhouse.altinity.com

- id: cassandra-budget
  match:
    budgetOwner: CassandraDatacenter.cassandra.datastax.com
    cause: unhealthy_pods
  meaning: >-
    cass-operator lets one node of a datacenter be down at a time by default, and another is.
  next: >-
    Find it with nodetool status, and get its pod Ready. If its volume is on a node that is gone, replace it with a
    CassandraTask that runs replacenode.
  careful: >-
    With two nodes down, reads and writes at QUORUM can fail.
  owner: workload
  link: https://github.com/k8ssandra/cass-operator/blob/HEAD/pkg/reconciliation/constructor.go
  sample:
    budgetOwner: CassandraDatacenter.cassandra.datastax.com

- id: strimzi-drain-cleaner
  match:
    message: 'The pod will be rolled by the Strimzi Cluster Operator'
  meaning: >-
    Strimzi's Drain Cleaner refuses the eviction and has the Cluster Operator move the pod, which it has not done yet.
  next: >-
    Check that the Cluster Operator runs, and that the Kafka resource is not paused. It waits while a partition would
    fall below min.insync.replicas: bring back the other brokers, or raise the replication of topics that have no
    replica to spare.
  careful: >-
    Deleting the pod stops writes to those partitions.
  link: https://github.com/strimzi/drain-cleaner/blob/HEAD/src/main/java/io/strimzi/ValidatingWebhook.java
  sample:
    message: >-
      failed to evict Pod, admission webhook "strimzi-drain-cleaner.strimzi.io" denied the request: The pod will be
      rolled by the Strimzi Cluster Operator

- id: minio-tenant-budget
  match:
    budgetOwner: Tenant.minio.min.io
    cause: zero_budget
  meaning: >-
    Before version 7, MinIO's operator makes budgets for its tenants, and this one allows no eviction.
  next: >-
    Upgrade the operator to version 7 or later, which makes no budgets, and delete the budget that is left.
  careful: >-
    A tenant with no server to spare is unavailable while its pod moves.
  owner: workload
  link: https://github.com/minio/operator/blob/HEAD/docs/notes/v7.0.0.md
  sample:
    budgetOwner: Tenant.minio.min.io

- id: cloudnative-pg-primary-budget-by-name
  match:
    budget: '*/*-primary'
    cause: drain_pdb
  meaning: >-
    By its name this is likely CloudNativePG's budget, which never lets a primary be evicted. The budget's owner
    settles that.
  next: >-
    If a CloudNativePG Cluster owns it: with one instance, raise spec.instances to 2, or set spec.enablePDB to false
    and accept the downtime; with more, mend the replica, and the switchover follows. Otherwise add a replica, or have
    the owner relax budget {budget}.
  careful: >-
    Deleting the primary's pod stops the database until it runs again.
  link: https://github.com/cloudnative-pg/cloudnative-pg/blob/main/docs/src/kubernetes_upgrade.md
  sample:
    budget: 'shop/db-primary'

- id: zalando-postgres-primary-budget-by-name
  match:
    budget: '*/postgres-*-pdb'
    cause: drain_pdb
  meaning: >-
    By its name this is likely the budget of Zalando's Postgres operator, which selects only the primary. The label
    application=spilo settles that.
  next: >-
    If so, switch the primary over to a replica on another node (patronictl switchover), or set the operator's
    enable_pod_disruption_budget to false. Otherwise add a replica, or have the owner relax budget {budget}.
  link: https://github.com/zalando/postgres-operator/blob/master/docs/administrator.md
  sample:
    budget: 'shop/postgres-db-pdb'

- id: eck-budget-by-name
  match:
    budget: '*/*-es-default'
    cause: drain_pdb
  meaning: >-
    By its name this is likely the Elastic operator's budget, which allows no eviction until the cluster's health is
    green.
  next: >-
    Get that Elasticsearch cluster green. If it has one node, add one, or set spec.podDisruptionBudget to {} and
    accept the downtime.
  link: https://github.com/elastic/cloud-on-k8s/blob/main/pkg/apis/elasticsearch/v1/name.go
  sample:
    budget: 'logs/main-es-default'
