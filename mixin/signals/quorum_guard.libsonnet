local text = import '../lib/text.libsonnet';

function(config) {
  title: 'etcd quorum guard',

  alerts: [{ name: 'KubeStallQuorumGuardOff', summary: 'The etcd quorum guard has been left switched off.' }],
  subject: 'The quorum guard has been off for at least ' + text.age,
  explain: 'etcd/' + text.label('name'),

  dashboard: 'upgrades',
  panels(p): [
    p.findings('Is the quorum guard switched off?', 'It is switched off for a restore, and easily forgotten. Nothing dates the change, so the age reads 0.'),
  ],
}
