# What a directory server says of one account, rather than of the identity provider's configuration.
signatures:
- id: ldap-account-locked
  match: ['LDAP Result Code (?:53|19) .{0,60}?(?:Too many failed logins|Account (?:is )?(?:locked|inactivated)|Exceed password retry limit)', 'AcceptSecurityContext error, data (?:775|533|701)']
  title: The directory server has locked or disabled the account, most likely after too many failed logins
  remedy: Unlock the account in the directory, and find the job or client that still uses an old password.
  confirm: Ask the directory's administrator for the account's state. If every user fails, it is the bind account.
  source: OpenShiftDemos/openshift-ops-workshops issue 63
  fires: 'Error: LDAP Result Code 53 "Unwilling To Perform": Too many failed logins.'
  quiet: 'LDAP Result Code 0 "Success"'
