# Scrapes, queries, writes and settings that the monitoring stack refuses or waits for.
signatures:
- id: prometheus-scrape-over-limit
  match: '(?:scrape|append failed).{0,400}?\b(?<limit>sample|body size|histogram bucket) limit exceeded'
  atLeast: 3
  title: A target exposes more than the {limit} limit allows, so Prometheus discards its whole scrape
  remedy: Drop unneeded series with metricRelabelings, or raise the limit in the monitor or the monitoring ConfigMap.
  source: prometheus/prometheus scrape/target.go
  fires: 'level=warn component="scrape manager" msg="Append failed" err="sample limit exceeded"'
  quiet: 'level=info component="scrape manager" msg="sample limit set"'

- id: prometheus-target-lacks-content-type
  match: 'sending blank Content-Type and no fallback_scrape_protocol'
  atLeast: 3
  title: A target sends its metrics without a Content-Type, which Prometheus 3 no longer accepts
  remedy: Have the target send the header, or set fallbackScrapeProtocol to PrometheusText0.0.4 in its monitor.
  source: prometheus/prometheus model/textparse/interface.go
  fires: 'err="non-compliant scrape target sending blank Content-Type and no fallback_scrape_protocol specified for target"'
  quiet: 'non-compliant scrape target sending blank Content-Type, using fallback_scrape_protocol "text/plain"'

- id: prometheus-query-too-wide
  match: 'would load too many samples into memory'
  atLeast: 8
  title: A query or rule touches more samples than Prometheus allows, most likely through a metric with very many series
  remedy: Narrow the query's range or selectors, or drop the label that multiplies the series.
  source: prometheus/prometheus promql/engine.go
  fires: 'err="query processing would load too many samples into memory in query execution"'
  quiet: 'msg="Replaying on-disk memory mappable chunks if any"'

- id: prometheus-remote-write-refused
  match: 'non-recoverable error.{0,400}?server returned HTTP status (?<status>4\d\d)'
  rank: fault
  atLeast: 8
  title: The remote-write receiver refuses samples with status {status}, so they never reach it
  alternatives:
  - 'Samples are too old or duplicated, or over the receiver''s limits: the status is 400.'
  - 'The credentials or the path are wrong: the status is 401, 403 or 404.'
  remedy: Correct that remoteWrite entry. Give each cluster that writes to one receiver its own external labels.
  source: prometheus/prometheus storage/remote/queue_manager.go
  fires: 'component=remote msg="non-recoverable error" count=500 err="server returned HTTP status 400 Bad Request: out of bounds"'
  quiet: 'component=remote msg="Done replaying WAL"'

- id: alertmanager-receiver-undefined
  match: 'undefined receiver "?(?<receiver>[^"]{1,100}?)"? used in route'
  title: Alertmanager rejects its configuration, because a route names the receiver {receiver}, which is not defined
  remedy: Add the receiver to alertmanager.yaml in the Alertmanager's Secret, or correct the route.
  source: alertmanager
  fires: 'msg="Loading configuration file failed" err="undefined receiver \"pager\" used in route"'
  quiet: 'msg="Completed loading of configuration file"'

- id: alertmanager-peers-not-yet-named
  match: 'Failed to resolve alertmanager-[a-z-]+-\d+\.alertmanager-operated\S* lookup .{1,200}? no such host'
  severity: info
  title: Alertmanager looks for its peers before their pods have DNS names, as it does at every start
  source: https://github.com/RedHat-EMEA-SSA-Team/hetzner-ocp4/issues/127
  fires: 'msg="failed to join cluster" err="Failed to resolve alertmanager-main-0.alertmanager-operated.openshift-monitoring.svc:9094: lookup alertmanager-main-0.alertmanager-operated.openshift-monitoring.svc on 172.30.0.10:53: no such host"'
  quiet: 'msg="gossip settled; proceeding"'

- id: monitoring-route-unadmitted
  match: 'waiting for (?:route openshift-monitoring/\S+|RouteReady of \S+) no status available'
  rank: symptom
  atLeast: 8
  title: Monitoring waits for a router to admit its route, most likely because no router runs
  remedy: Mend ingress first. `oc get pods -n openshift-ingress` shows whether the routers found a worker.
  source: https://github.com/okd-project/okd/issues/423
  fires: 'waiting for Alertmanager Route to become ready failed: waiting for route openshift-monitoring/alertmanager-main: no status available'
  quiet: 'waiting for route openshift-monitoring/alertmanager-main'
