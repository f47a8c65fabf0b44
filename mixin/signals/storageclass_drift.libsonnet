local text = import '../lib/text.libsonnet';

function(config) {
  title: 'StorageClass drift',
  metric: 'kubestall_storageclass_drifted_volumes',
  hasCauseLabel: false,
  objectLabels: ['storageclass'],

  alerts: [{ name: 'KubeStallStorageClassDrift', severity: 'info', summary: 'Volumes have other mount options than their StorageClass.' }],
  subject: 'Some volumes have differed from StorageClass %s for %s' % [text.label('storageclass'), text.age],
  explain: 'storageclass/' + text.label('storageclass'),

  dashboard: 'mounts',
  panels(p): [
    p.findings('Which classes changed after their volumes were made?', 'A volume copies the options of its class once. A hand-made volume may differ on purpose.', 'Volumes', 'short'),
  ],
}
