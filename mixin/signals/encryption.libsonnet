local text = import '../lib/text.libsonnet';

function(config) {
  title: 'etcd encryption',

  alerts: [{ name: 'KubeStallEncryptionStuck', summary: 'The encryption or decryption of etcd does not finish.' }],
  subject: '%s has been changing its encryption for %s' % [text.label('kind'), text.age],
  explain: '{{ $labels.kind | toLower }}/' + text.label('name'),

  dashboard: 'upgrades',
  panels(p): [
    p.findings('Is encryption still under way?', 'It takes 20 minutes or more. Take no backup while anything is listed here.'),
  ],
}
