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

- id: clients-present-expired-certificates
  match: 'Unable to authenticate the request.{0,200}?x509: certificate has expired(?! or is not yet valid: current time \S+ is before)'
  rule: certificate-expired
  atLeast: 5
  title: >-
    Clients present expired certificates, most likely kubelets after the cluster was switched off past their renewal
  remedy: >-
    Approve the nodes' pending requests with `oc adm certificate approve NAME`, using the installer's kubeconfig, and check
    the clocks.
  confirm: Run `oc get csr`.
  source: kubernetes/apiserver pkg/endpoints/filters/authentication.go
  fires: '"Unable to authenticate the request" err="x509: certificate has expired or is not yet valid: current time 2026-03-10T11:50:00Z is after 2026-03-01T00:00:00Z"'
  quiet: '"Unable to authenticate the request" err="invalid bearer token"'

- id: certificate-and-key-differ
  match: 'tls: private key (?:type )?does not match public key'
  title: The certificate and the key are not a pair, or the server's own certificate is not first in the chain
  remedy: >-
    Create the Secret again with the matching key, and the chain in order from the server's certificate to the root.
  confirm: Compare `openssl x509 -noout -pubkey` for the certificate with `openssl pkey -pubout` for the key.
  source: Go's crypto/tls
  fires: 'error loading serving certificate: tls: private key does not match public key'
  quiet: 'Loaded a new cert/key pair'

- id: certificate-not-pem
  match: 'tls: failed to (?:find any PEM data in (?:certificate|key) input|parse private key|find (?:certificate PEM data|PEM block with type ending))'
  rank: fault
  title: A certificate or key is empty, encrypted, swapped or not in PEM form
  remedy: Create the Secret again from plain PEM files, with a key that has no passphrase. Do not encode them twice.
  confirm: Decode the Secret's tls.crt, and read it with `openssl x509 -noout -text`.
  source: Go's crypto/tls
  fires: 'error loading serving certificate: tls: failed to find any PEM data in certificate input'
  quiet: 'Loaded a new cert/key pair'

- id: certificate-weak-signature
  match: 'x509: cannot verify signature: insecure algorithm (?<algorithm>[\w-]+)'
  title: A certificate in the chain is signed with {algorithm}, which current clients refuse
  remedy: Issue it again with SHA-256 or better.
  source: Go's crypto/x509
  fires: 'x509: certificate signed by unknown authority (possibly because of "x509: cannot verify signature: insecure algorithm SHA1-RSA")'
  quiet: 'Signature Algorithm: sha256WithRSAEncryption'

- id: certificate-authority-regenerated
  match: 'possibly because of "(?:crypto/rsa: verification error|x509: ECDSA verification failure)" while trying to verify candidate authority certificate "(?<authority>kube-apiserver-(?!lb-)[\w-]+|root-ca|kube-ca)"'
  unless: ':22623'
  title: >-
    The client trusts another {authority} than the server's, so its kubeconfig or Ignition file is from a different run
    of the installer
  detail: >-
    The name is the same and the key is not. A reused install directory or a host left from an earlier attempt does
    that.
  remedy: >-
    Use the kubeconfig of the install that is running. Installing again takes an empty directory and wiped hosts, which
    erases that cluster.
  source: golang/go src/crypto/x509/verify.go
  fires: 'x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kube-apiserver-localhost-signer")'
  quiet: 'x509: certificate signed by unknown authority'

- id: tls-versions-disagree
  match: 'remote error: tls: (?:protocol version not supported|handshake failure)|tls: server selected unsupported protocol version'
  unless: 'TLS handshake error from'
  rank: fault
  title: >-
    Client and server share no TLS version or cipher, most likely because of a strict TLS profile, FIPS mode or an old
    server
  remedy: Enable TLS 1.2 or later with current ciphers on the older side, or relax the tlsSecurityProfile.
  confirm: Try each version with `openssl s_client`.
  source: Go's crypto/tls
  fires: 'Get "https://ldap.example.com/": remote error: tls: protocol version not supported'
  quiet: 'using minimum TLS version 1.2'

- id: tls-probe-closed-early
  match: 'TLS handshake error from \S+ (?:EOF|(?:read|write) tcp \S+ (?:read|write): connection reset by peer)'
  severity: info
  title: Something opened the port and closed it without TLS, as a load balancer's harmless health check does
  source: Go's net/http
  fires:
  - 'http: TLS handshake error from 192.0.2.5:41000: EOF'
  - 'http: TLS handshake error from 192.0.2.5:41000: read tcp 192.0.2.11:6443->192.0.2.5:41000: read: connection reset by peer'
  quiet: 'http: TLS handshake error from 192.0.2.5:41000: remote error: tls: bad certificate'
