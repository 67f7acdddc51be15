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
