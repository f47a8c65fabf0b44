local text = import '../lib/text.libsonnet';

function(config) {
  title: 'Volume attachments',

  alerts: [{ name: 'KubeStallVolumeAttachmentStuck', summary: 'A volume does not attach to a node, or does not leave one.' }],
  subject: 'VolumeAttachment %s has been stuck for %s' % [text.label('name'), text.age],
  explain: 'volumeattachment/' + text.label('name'),

  dashboard: 'claims',
  panels(p): [
    p.findings('Which attachments are stuck?', 'An attach or detach takes about a minute, and a forced detach six more.'),
  ],
}
