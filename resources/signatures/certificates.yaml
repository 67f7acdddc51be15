# Certificates that are out of date, whoever meets them.
signatures:
- id: certificate-not-yet-valid
  rule: certificate-expired
  match: 'x509: certificate has expired or is not yet valid: current time \S+ is before'
  rank: fault
  title: '{subject} meets a certificate that is not valid yet'
  detail: A clock that is wrong gives the same error.
  remedy: >-
    Check the nodes' clocks. Replace a certificate that the customer supplied (ingress, API, proxy). The platform renews
    its own once pending kubelet requests are approved.
  confirm: Ask whether the cluster was switched off for weeks, and for `oc get csr`.
  source: golang/go src/crypto/x509/verify.go
  fires:
  - 'x509: certificate has expired or is not yet valid: current time 2026-03-10T11:50:00Z is before 2026-03-11T00:00:00Z'
  quiet:
  - 'x509: certificate has expired or is not yet valid: current time 2026-03-10T11:50:00Z is after 2026-03-01T00:00:00Z'

- id: certificate-expired
  match:
  - 'x509: certificate has expired(?! or is not yet valid: current time \S+ is before)(?: or is not yet valid(?:: current time \S+ is after (?<notAfter>[0-9TZ:-]+Z))?)?'
  rank: fault
  title: '{subject} meets an expired certificate'
  detail: A clock that is wrong gives the same error.
  remedy: >-
    Check the nodes' clocks. Replace a certificate that the customer supplied (ingress, API, proxy). The platform renews
    its own once pending kubelet requests are approved.
  confirm: Ask whether the cluster was switched off for weeks, and for `oc get csr`.
  facts: {notAfter: '{notAfter}'}
  source: golang/go src/crypto/x509/verify.go
  fires:
  - 'Unable to connect to the server: x509: certificate has expired or is not yet valid'
  - 'x509: certificate has expired or is not yet valid: current time 2026-03-10T11:50:00Z is after 2026-03-01T00:00:00Z'
  quiet:
  - 'x509: certificate has expired or is not yet valid: current time 2026-03-10T11:50:00Z is before 2026-03-11T00:00:00Z'

- id: name-captured-by-apps-wildcard
  match: 'certificate is valid for \*\.(?<domain>apps\.[a-z0-9.-]+), not (?![\w.-]*\.apps\.|api(?:-int)?\.|[\w.-]+\.svc\b)(?<host>[a-z][a-z0-9-]*(?:\.[a-z0-9-]+)+)'
  title: DNS sends {host} to the cluster's own router, most likely through a search domain and a wildcard record
  detail: >-
    The answer came with the router's default certificate, for {domain}. A pod tries a short name under each search
    domain first, and a wildcard record there answers for every name.
  alternatives:
  - 'A search domain of the nodes has a wildcard record: the name resolves differently with a final dot.'
  - 'The name is meant for this router, but no route has it or the route has no certificate of its own.'
  remedy: Take that domain out of the nodes' search list, in DHCP or NetworkManager, or narrow the wildcard to the apps domain.
  confirm: In the pod, read /etc/resolv.conf and run `getent hosts {host}` with and without a final dot.
  source: golang/go src/crypto/x509/verify.go
  fires: 'Get "https://sso.example.net/keys": x509: certificate is valid for *.apps.lab.example.com, not sso.example.net'
  quiet: 'x509: certificate is valid for *.apps.lab.example.com, not shop.team.apps.lab.example.com'
