local dashboards = import 'dashboards/all.libsonnet';
local signals = import 'lib/signals.libsonnet';

(import 'config.libsonnet') + {
  local all = signals($._config),
  local groups(field, suffix) = [
    { name: signal.group + suffix, rules: signal[field] }
    for signal in all
    if signal.alertRules != [] && signal[field] != []
  ],

  prometheusRules+:: { groups+: groups('recordingRules', '.rules') },
  prometheusAlerts+:: { groups+: groups('alertRules', '') },
  grafanaDashboards+:: dashboards($._config, all),
  alertmanagerConfig+:: (import 'alertmanager.libsonnet')($._config, all),
}
