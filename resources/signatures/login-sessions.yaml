# Logins that fail after the identity provider has accepted the user.
signatures:
- id: login-identity-not-mapped
  match: 'lookup of user for "?(?<identity>[^" ]+)"? failed: .{0,200}?not found'
  title: The identity provider has mappingMethod lookup, and nobody has mapped {identity} to a user
  remedy: Create the User, the Identity and their UserIdentityMapping, or set mappingMethod to claim.
  source: openshift/oauth-server pkg/userregistry/identitymapper/lookup.go
  fires: 'AuthenticationError: lookup of user for "sso:1234" failed: useridentitymapping.user.openshift.io "sso:1234" not found'
  quiet: 'lookup of user for "sso:1234" succeeded'

- id: login-user-name-unfit
  match: 'AuthenticationError: users?\.user\.openshift\.io .{1,200}? is invalid: metadata\.name'
  explains: [object-fails-validation]
  title: The identity provider supplies a user name that OpenShift cannot store, such as one with a slash or percent sign
  remedy: Point the provider's preferredUsername at a claim or attribute that holds a plain name.
  source: oauth-server
  fires: 'AuthenticationError: User.user.openshift.io "corp/kim" is invalid: metadata.name: Invalid value: "corp/kim": may not contain "/"'
  quiet: 'user.user.openshift.io/kim created'

- id: login-state-cookie-lost
  match:
  - 'AuthenticationError: State is invalid'
  - 'failed to parse state cookie: http: named cookie not present'
  rank: general
  atLeast: 8
  title: The browser came back from the login without the cookie that it set out with
  alternatives:
  - 'A bookmarked or stale login page was used: a private window works.'
  - 'A proxy drops cookies, or the login began under another host name: it fails for everybody.'
  remedy: Start from the console's own address in a new window. Let proxies in front of the routers pass cookies on.
  source: [openshift/oauth-server pkg/oauth/external/handler.go, openshift/console pkg/auth/oauth2/auth.go]
  fires: 'E0101 10:00:00.000000 1 auth.go:300] failed to parse state cookie: http: named cookie not present'
  quiet: 'cookies are secure!'
