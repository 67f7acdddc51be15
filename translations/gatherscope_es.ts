<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>gatherscope</name>
  <message>
   <source> MB</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>"%1" is neither a command in first place nor a file or folder. See gatherscope --help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>"%1" is none of list, clear, on and off.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>"%1" is not a custom column. Write HEADING:.path.to.field.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>"%1" is not a field selector. Write field=value or field!=value.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>"%1" is not a label selector. Write key, !key, key=value, key!=value, key in (a,b) or key notin (a,b).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>"%1" is not a version range that OLM can read.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>"%1" is not a version such as 1.2.3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>"%1" is not in the catalog, whose versions run from %2 to %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>"%1" is not the name of a field</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>"Waiting" is normal in an install or update, although the operator logs it as an error.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>% of all</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1

Nothing has been sent to it. Go on only if the cluster's administrator confirms this fingerprint.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1
Correct the kubeconfig's certificate authority; or, if the cluster's administrator confirms this fingerprint, pass it with --trust-certificate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 "%2" is in several namespaces.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 "%2" not found in the case.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 "%2" not found in the namespace %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 "%2" not found.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 % of all writes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 (%2 dismissed)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 (%2)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 (%2) from %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 (Space shows or hides its phases.)</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>%1 (and %n more like it)</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>%1 (not in the data)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 See gatherscope %2 --help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 The recording goes on after Cluster &gt; Log In Again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 There is one in another namespace: add -n %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 To collect them: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 Trying again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 UTC</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 UTC, for %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 UTC: </source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 ago</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 already exists and is not an empty folder. Choose a new one, so that nothing is overwritten.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 also matches, but the resolver does not get there.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 and %2 both have a match and the same priority. Set a selector or a priority.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 and %2 fight over %3 of %4</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 and %2 more</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>%1 and %n more</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 and %n {other|others}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>%1 and one of its copies</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 answered with HTTP status %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 at %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 attempt %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 belongs to another extension, an OLM v0 install or another controller.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 builds after %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 cannot be read: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 cannot be read: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 cannot be written: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 cannot be written: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 closed the connection before its reply was complete.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 comes back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 cordoned</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 cordoned, since a time that is not recorded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 did not accept the credentials (401 Unauthorized): the token or certificate has expired or is not valid. Log in again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 did not answer within %2. It may be overloaded, or a firewall or proxy may be holding the connection.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 exists already. Choose another name, or give --force to replace it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 fails</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 for the rest of the attempt</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has failed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has no OpenShift OAuth server. Use a token or a kubeconfig.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has no controller, as after the deletion of the revision that had it. A revision takes objects over only from an earlier revision.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has no logs. Name a pod, deployment, daemonset, statefulset, replicaset or job.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 healthy, %2 unavailable, %3 available but degraded</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>%1 in %n {file|files}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 in %n {namespace|namespaces}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>%1 in namespace %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is a downgrade from %2, which the policy CatalogProvided refuses.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is a pre-release, and "%2" admits none. Name the pre-release in the range.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is archived.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is cordoned</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is damaged and cannot be read.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is deleted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is deleted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is incomplete, so results cover only what could be read. %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is installed but belongs to no Subscription, so OLM will neither adopt nor replace it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is installed, and the resolver keeps it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is installed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is not a Gatherscope case file: it lacks the format's name, version or inputs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is not a direct successor of %2, so it does not resolve. Ask for each version in turn: %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is not a kubeconfig: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is not an alias map. Name another file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is not one of ==, !=, &lt;, &lt;=, &gt; and &gt;=</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is not the same as when the case was saved. Pinned lines are shown only where their text is unchanged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is too large to hold settings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 keeps changing %3 of %2 back and forth</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 linked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 logs, merged by time</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 meaningful</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 meets a certificate that is not valid yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 meets an expired certificate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 more</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 needs an operator %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 needs another operator that provides %2 (%3/%4).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 needs the package %2 in version %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 not ready</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 objects: `oc get %2 -o yaml`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 of %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 of %2 · %3%4</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 of %2: %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 of at most %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 of retries until the attempt timed out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 reaches %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 readings are %2 to %3 apart. They do not show whether this CSV is a copy, or whether anything else changed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 redirects to another address (%2). Redirects are not followed, because the credentials would go along.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 reports: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 retries conflicting writes to %2 in a hot loop</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 rewrites %2 in a hot loop</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 rewrites %2 in a hot loop, changing only %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 sends updates that change nothing to %2 in a hot loop</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 starts to roll out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 stored</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 stored nothing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 that no log covers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 timestamp only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 to reach the object</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 until an earlier attempt ended</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 until an earlier attempt timed out, held by: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 until status was written</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 until the next attempt</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 was retired in %2. An older version of the operator left it behind, and its successor writes only %3. Nothing updates or reads it any more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 was saved by a newer Gatherscope: it is a version %2 case file, and this program knows version %3. Update Gatherscope to open it. The file has not been changed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 writes undid the other's change.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 × %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 — Gatherscope</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1% of operators</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1% of operators: %2 updated, %3 updating, %4 waiting</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1, %2 lines from line %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1, completed at %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1, for %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1, line %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1, since %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1, so far only briefly</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1, timed out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1, year unknown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1. %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1: %2 %3</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>%1: %n {write|writes}, %2</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>%1: probe fails</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>%1; %n could not tell.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>%1; about %2 over the estimate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1; roughly %2 to go</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1; since %2, %3 before the capture</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1; since %2, %3 before the data ends</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1=True on ClusterOperator %2 is a harmless leftover</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>%n in a Secret</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n kubelet certificate {request awaits|requests await} approval, the oldest being %1</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n more {part|parts} cannot be read.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n more {row is|rows are} in --format json.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n sync {attempt|attempts}.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n unchanged {line|lines}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {cause needs|causes need} action: %1</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {change|changes}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {channel|channels}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {conflict|conflicts}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {copy|copies}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {copy|copies} of %1 {has|have} a later status.lastUpdateTime than the original</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {credential or unreadable value was|credentials and unreadable values were} removed.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {error|errors}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {error|errors}, the last: %1</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {fails its|fail their} health check.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file was|files were} not searched in full. %1</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file|files}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file|files} could not be read in full. See Coverage.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {line matches|lines match}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {line matches|lines match}, in %1 of %2 files.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {line passes|lines pass} the filters</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {line|lines}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {log|logs}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {log|logs} from %1 to %2</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {log|logs}; select several to merge</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {name or address has|names and addresses have} an alias.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {object|objects}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {original|originals}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {pattern|patterns} hidden ×</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {pattern|patterns} in %1 records</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {phase|phases} folded</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {record fits|records fit} none of the first %1 patterns.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {record is|records are} cut short or damaged, starting in line %1. The others were read.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {replacement|replacements} marked</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {request|requests}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {rule|rules} found nothing</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {stretch was|stretches were} read as cluster data. What is not shaded was passed over.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {warning|warnings}</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {write|writes} to %1</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>&amp;About Gatherscope</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Close the Case</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Connect</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Connect to a Cluster…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Copy This Text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Dark Colours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Dismiss or Restore the Finding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Empty the Cache</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Evidence Pane</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Export a Bug Report…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;File:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Findings:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Forget Saved Tokens</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Forward</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Go</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Help</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Keep opened archives, so that they reopen at once</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Keep:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Keyboard Shortcuts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Kubeconfig</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Light Colours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Log In Again…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Measure</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Next Pane</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Open Archive or Files…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Password:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Paste Evidence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Pin the Selection</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Pin to the Notes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Pins and notes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Pins and notes (there are none)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Problems only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Quit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Recover Unsaved Notes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Redact</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Redact credentials and identities</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Reset the Layout</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Run This Command</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Save the Case</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Save…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Search the Case…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Server:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Stop Recording</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;System Colours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Token:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Trust This Certificate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Use It Anyway</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;User name:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;View</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Zoom to It</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>(not named in the log)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>--%1 cannot be "%2". It is one of: %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>--%1 needs a number of lines, not "%2".</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>--%1 takes a number of seconds above 0, or a time such as 90m, up to %2. "%3" is neither.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>--cluster is a number from 0 to %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>--duration takes a length of time such as 300 or 5m, not "%1".</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>--installed takes a version such as 1.2.3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>--max-size takes a number of megabytes, such as 10 or 0.5, not "%1".</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>--patterns cannot be used with --tail. Use --since or --since-time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>--redact and --no-redact cannot be given together.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>--since needs a duration such as 5m or 1h30m, not "%1".</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>--since-time needs a time such as 2026-03-10T11:30:00Z, not "%1".</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>-o cannot be "%1". It is one of: wide, yaml, json, name, jsonpath=TEMPLATE, custom-columns=HEADING:PATH,...</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>/min</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A CSV has failed, or stays pending, for another reason</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A CSV keeps falling back from Succeeded, and its copies follow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A CSV lacks a CRD, service account or permission that it requires</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A CSV that no Subscription owns blocks its namespace</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A ClusterExtension reports an error of no known kind</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A ClusterExtension reports success while its pod fails</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A ClusterExtension's service account is missing or lacks rights</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A ClusterExtension's spec is ignored because a revision never finishes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A ClusterExtension's version cannot be resolved</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A ClusterObjectSet that comes back after a deletion can refer to a Secret that was removed with its predecessor.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A Deployment passed its progress deadline or stays unavailable</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A Deployment's selector cannot be changed, and the new bundle uses another selector under the same name. The old version keeps running.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A Job pulls the bundle's image and has ten minutes for it. A failed Job is used again, so subscribing anew fails at once.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A Machine gets no node, or is not deleted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A Machine has failed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A MachineConfig is missing, or cannot be merged or applied</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A MachineConfigPool has degraded nodes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A PDF cannot be shown here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A PodDisruptionBudget forbids an eviction: the log says "would violate the pod's disruption budget", and `oc get pdb -A` shows 0 allowed disruptions.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A PodDisruptionBudget holds up a drain</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A Subscription asks for a package, channel or CSV that its catalog lacks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A Subscription that has installed nothing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A bundle uses what OLM v1 does not support</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A clock that is wrong gives the same error.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A cluster operator is degraded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A cluster operator is unavailable</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A connection fails on an expired certificate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A container is killed for lack of memory</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A container keeps crashing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A control-plane node</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A control-plane static pod does not reach its new revision</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A controller</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A controller rewrites an object in a hot loop, or fights another over a field</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A copy, stamped later</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A deleted pod does not go away</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A disruption budget forbids evicting pod %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A failed plan is not tried again, so whatever it had not yet created stays missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A flapping original moves the time of its copies: then status.conditions grows as well.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A healthy ClusterOperator carries a bad-looking condition of a retired type</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A healthy rollout looks the same for its first minutes; only its pod tells.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A large image is still being pulled: the last event is Pulling.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A line from the server is longer than %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A line is longer than the limit of %1 and was cut there.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A log of the cluster-version operator that reaches back to the failure of %1: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A machine controller's log in a known wording; this platform's is not.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A minor update needs an administrator's acknowledgement</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A mirrored catalog was pruned of it: the mirror's configuration shows what was kept.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A must-gather collects ClusterExtensions only from OpenShift 4.21.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A must-gather holds the logs of the platform's pods. For any other namespace, ask for:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A name in the Subscription is mistyped, or the channel was dropped: `oc get packagemanifest PACKAGE -o yaml` lists the channels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A namespace has more than one OperatorGroup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A namespace with a Subscription has no OperatorGroup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A node cannot be drained for its update</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A node cannot update its operating system</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A node is down, or not back from its reboot</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A node is emptied before it is updated. The drain is retried without end, the node is called degraded only after an hour, and its pool waits meanwhile.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A node lacks disk, memory, process IDs or network</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A node's files differ from its MachineConfig</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A node's machine-config daemon fails for another reason</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A pattern cannot hold a line break, because each line is searched by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A paused pool keeps its nodes from an update</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A pod cannot pull its image</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A pod does not terminate: the log says "error when waiting for pod", and the pod has an old deletionTimestamp.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A pod's containers cannot be created</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A proxy is in the way: the apps domain is missing from noProxy in proxy/cluster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A quota, constraint or webhook refuses a Deployment's pods</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A reply from %1 is larger than %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A revision has passed its progress deadline</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A running pod stays unready</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A text of %1 cannot be searched for sensitive values.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A token</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A token could not be removed from the keychain: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A volume, Secret or ConfigMap is missing: a FailedMount event names it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A, D</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Abandoned update to %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>About</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>About Gatherscope</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Accept the server certificate with this fingerprint</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Action</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add Files to the Case…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add a Folder to the Case…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add a column for each of these labels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add a column with all labels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add a must-gather, audit logs, an etcd watch, or the output of this command:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add a node that the pod may use, or lower the number of replicas.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add a note; may be repeated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add the catalog to the case to see which hops exist: `opm render &lt;catalog image&gt;`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Added</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Admission webhook %1 cannot be called</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>After an unclean exit, a new process waits until the old one's lease runs out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Alarm</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Alarm %1 is raised on %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Alert %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Alerts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Alerts about these objects</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All Lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All Logs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All channels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All levels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All saved tokens are forgotten.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All that the timeline shows, but for single tasks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Also &amp;hide:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Also explains</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Also print N lines after each match</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Also print N lines before and after each match</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Also print N lines before each match</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Also take this namespace's workloads, events and logs; can be repeated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An InstallPlan failed for another reason</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An InstallPlan waits for approval, perhaps unexpectedly</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An admission webhook that cannot be called blocks writes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An aggregated API has no working backend</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An archive, a folder, loose YAML, JSON or log files, or text from a bug. Nothing needs unpacking, and nothing leaves this computer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An earlier attempt times out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An earlier revision of %1 was deleted and came back as %2: the controller took the version from the revision that was being deleted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An earlier session ended with unsaved notes. The File menu can recover them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An error blocks ClusterExtension %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An error from any selected catalog fails the whole resolution.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An etcd member is down</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An event from the server was cut short.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An existing object does not fit an update's CRD</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An input; give it again for more</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An installed operator does not support the next OpenShift release</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An object</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An object of a ClusterExtension exists and is not its own</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An operator does not support its OperatorGroup's targets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An operator forbids minor updates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An operator's pods or API service do not become ready</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An original that has failed with NoOperatorGroup is stamped at every sync too: status.reason tells.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An override</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An undamaged copy of %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An update began before the last one had finished</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An update cannot complete until the control-plane nodes have it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An update changes the selector of the operator's Deployment</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An update completes without these nodes. That is deliberate in a canary or control-plane-only update.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An update makes no progress and reports no failure</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An update's CRD drops a version that is still listed as stored</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Any degraded pool degrades the machine-config operator and blocks minor updates.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Any table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Any table or log</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Appeared</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Archive</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Archived</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Around %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Around This Time</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>As first seen</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>As oc: $KUBECONFIG, or ~/.kube/config</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `curl -kv` of the console's address from a node, and whether DNS, the load balancer or the proxy was changed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc adm inspect -A olm` and `oc adm inspect ns/%1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc adm inspect clustercatalogs ns/openshift-catalogd`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc adm inspect ns/%1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc adm upgrade` and `oc get clusteroperators -o yaml`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc auth can-i --list --as system:serviceaccount:%1:%2`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc describe node %1` and an sos report of it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc describe nodes`, and whether nodes were cordoned, tainted or removed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc describe pod %1 -n %2`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc describe pod%1 %2` and the kubelet's journal on its node.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc describe pods -n %1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc describe pods%1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc get %1 -A -o yaml`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc get apirequestcounts`, which shows who still uses APIs that are to be removed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc get crd %1 -o yaml`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc get csr`, `oc adm inspect ns/openshift-machine-api` and a worker's console output.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc get installplans%1 -o yaml`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc get mc --sort-by=.metadata.creationTimestamp`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc get nodes -o wide` and `oc adm inspect node/%1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc get nodes -o yaml`: each node's machine-config annotations give its reason.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc get operatorgroups -A -o yaml`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc get operatorgroups -n %1 -o yaml`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for `oc get packagemanifests -n %1 -o yaml`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for a graph of the container's memory use: a steady climb is a leak, a peak at the start is a limit that is too low.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for a version that the catalog offers as a direct successor, one hop at a time. Use upgradeConstraintPolicy SelfCertified only if the vendor agrees.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for a watch, `%1`, or for audit logs, `%2`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for the controller's log: `oc adm inspect ns/openshift-operator-controller`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for the member's log and `etcdctl endpoint status --cluster -w table`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for the object's owner references and labels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask the catalogs for a path from this version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask the catalogs for a path to this version or range</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask the owner of the pod whether it can be moved now.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask the vendor whether a version for OLM v1 exists.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask the workload's owner whether it can run one more replica, or do without one for a while.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask what was changed shortly before this began.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask when the next minor update is planned; patch updates are not affected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask whether a second attempt fails in the same way.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask whether any custom resource uses the fields that the message names.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask whether it was stopped on purpose, and what was changed meanwhile.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask whether quotas, security context constraints or admission webhooks were changed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask whether the Subscription was deleted and created again, or restored from a backup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask whether the cluster is disconnected, and for `oc get cm -n openshift-config-managed -l release.openshift.io/verification-signatures`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask whether the cluster pulls through a mirror or proxy, and for the result of `oc image info %1` with the cluster's pull secret.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask whether the cluster was switched off for weeks, and for `oc get csr`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask whether the host is running, and for its console and `journalctl -u kubelet -u crio` from it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask whether the instance was removed in the cloud, or the MachineSet was edited.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask whether the pause is deliberate, and until when.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask whether the product that serves it is still meant to be installed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask which Subscription in %1 was added or changed last.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask which product installed the webhook, and whether it was removed or moved.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask which release the customer wants to end on, and plan the steps to it.</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Ask who cordoned {it|them} and why.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Ask why the earlier update was abandoned.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask why the overrides were set.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Assessment</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>At %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>At least %1 requests by %2 were accepted and stored nothing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>At least %1 writes by %2 changed nothing but that time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Attempt</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Attempt whose start is not logged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Attempts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Audit logs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Audit logs: `%1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Available</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Back up the custom resources, and ask the OLM maintainers how to hand the objects over. Leave the objects in place.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Back-off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Before the next minor update: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bookkeeping</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bookkeeping only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bring the backend's pods back, or open the network path from the control plane. If its product was removed, remove the APIService too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bring the nodes back to health; the pod is then placed by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bring the selection into view</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Browse for a certificate authority</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Browse for a folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Browse for a kubeconfig</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Browse…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bug draft for Jira</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bug draft in Markdown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bundle %1 has no version that can be read, so no range matches it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bundle (.tar.gz)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bundle (.zip)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>CA f&amp;ile:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>CSV %1 belongs to no Subscription and blocks every operator in namespace %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>CSV: not present</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cac&amp;he…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cache</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cached archives</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cancel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cancelled</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cannot open %1: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cannot read the working file in %1: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cannot remove %1: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cannot save %1: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cannot save the setting in %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cannot write to the working file in %1: %2. Free some space there, or set TMPDIR to another folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Captured</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Catalog</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Catalog %1 is not set up correctly</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cause chain</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Causes, worst first</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Certificate authority file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Change the group's targets if every operator in the namespace allows that. Otherwise install this one in a namespace of its own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Changed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Channel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Channel %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Channel %1 has no head.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Channel %1 has several heads: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check and approve pending certificate requests, mend the cloud's quota or credentials, and recreate failed Machines.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check that each request comes from a host of this cluster, then run `oc adm certificate approve NAME`. A joining host sends a second request afterwards.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check the nodes' clocks. Replace a certificate that the customer supplied (ingress, API, proxy). The platform renews its own once pending kubelet requests are approved.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check which OLM is running: `oc get deployment -A -l app=olm-operator -o wide`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Checks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose Where to Save</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a Certificate Authority</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a Kubeconfig</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a finding on the Findings page first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose archives, files or a saved case</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose one from the list. Select several to merge them by time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose with -n: it is in %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choosing the evidence and redacting it…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Class</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Clear %1 to %2 (%3)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Clear Range %1–%2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Clear the filter or the marked range.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Clear the marked range</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Clear the path box to search them all.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Click the chart to clear the range.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Close</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cluster %1 %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cluster %1 of %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cluster operators</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cluster version unknown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cluster-version operator's pod log</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterCatalog %1 has the package, but is unavailable or not selected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterExtension %1 cannot go to %3: its rollout of %2 is stuck</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterExtension %1 cannot go to %3: the deleted revision of %2 came back and is stuck</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterExtension %1 cannot take over an object that already exists</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterExtension %1 fails to roll out %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterExtension %1 is retrying after an error</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterExtension %1 reports %2 as installed, but its workload is failing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterExtension %1 will not go to %3 until the rollout of %2 finishes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterExtensions and their revisions, which a must-gather has from OpenShift 4.21: `%1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterExtensions were not collected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterServiceVersion %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterServiceVersion %1 is flapping: it fell back %2 times in %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterServiceVersion %1 seems to be flapping: it left Succeeded %2 times</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterServiceVersion %1 seems to be flapping: its status changed %2 times in %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterServiceVersions: `oc adm inspect -A olm`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterVersion</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterVersion and the operator's namespace: oc adm inspect clusterversion/version ns/openshift-cluster-version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterVersion cannot apply its release</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterVersion has not reported the failure of %1 after %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterVersion has overrides</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterVersion is failing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterVersion is failing: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterVersion overrides leave %1 unmanaged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterVersion reported a failed Deployment or download long after it failed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterVersion reported the failure of %1 %2 late</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterVersion reported the failure of %1 after %2, which is not late</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterVersion reported the failure of %1 at least %2 late</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ClusterVersion still says Failing, but the operators that it names have recovered</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Collect a gather from a live cluster, which is only read</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Collect no pod logs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Collect pod &amp;logs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Collected</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Collected %1 and %2 into %3.
</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Collected (UTC)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Collecting from %1…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Comma, full stop</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Command</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Command that collects it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Command that records every write</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Compare</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Compare the copy with its original</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Compare the spec with the catalog's upgrade graph.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Completed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Completion</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Condition</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Confirm that the Machines make progress: `oc get machines -n %1`</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Conflict</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Conflicts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Connect to a Cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Connecting…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Connection lost, trying again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Container %1 last ended with exit code %2. The kubelet restarts it with pauses that grow to five minutes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Container %1 needs %2, and cannot start until the node has it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Conte&amp;xt:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Content of the file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Context</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Context "%1" names the cluster "%2", which the kubeconfig does not define.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Context "%1" names the user "%2", which the kubeconfig does not define.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Control plane</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Control plane completed, %1 of %2 nodes updated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Control-plane node %1 is not ready</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Control-plane node %1 is not ready, operators say</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Control-plane node %1 is not ready, operators say, but the node list does not hold it</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Control-plane {node|nodes} %1 {is|are} cordoned</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Controller's lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copied %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copied from a revision before the only one was created</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copied.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copies</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copies are inferred from one name recurring in many namespaces.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copies of %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy Finding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy a bug comment or a terminal transcript, and press Ctrl+V.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy as Markdown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy as Text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the Finding as &amp;Markdown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the Finding for &amp;Jira</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the Lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the selected rows as Markdown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the selected rows as text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy this finding as text, without redaction</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy's lastUpdateTime</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cordoned</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Correct it, or turn regular expressions off with Alt+R.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Correct the MachineSet, quota or credentials, then delete the Machine so that its set makes a new one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Correct the configuration that the pod rejects, or repair the kubelet on its node.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Correct the digest, or give the control-plane nodes access to the registry: mirror, proxy and pull secret. To withdraw the request: `oc adm upgrade --clear`</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Correct the image name in the pod's workload.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Correct the object that the message names, or get a bundle with a mended schema.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Correct the package, channel, starting CSV or catalog in the Subscription, or mirror the missing content.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Correct the zones in dns.config.openshift.io/cluster, or the cloud credentials.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Correct what the message names, such as the configuration or access to the bundle's image. The controller goes on by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Could be</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Could not be checked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Could not be read (%1)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Count</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Count and diff the writes to ClusterServiceVersions, or to another kind</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Coverage</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Create</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Create one OperatorGroup in %1, with target namespaces that the operator supports.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Create the account, or add the rules that the message names. OLM retries by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Created</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Credentials are sent only to an address that starts with https://.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ctrl+0 removes them all.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ctrl+C</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ctrl+Shift+C</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Customer, projects, people</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cycles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Damaged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Debug</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Decide which of the two owns the field, and configure the other to leave it alone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Decoded: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Defaulted container "%1" out of: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Degraded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete that CSV with `oc delete csv %1 -n %2`; the Subscription then installs the operator again. The operator stops for that time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete that Deployment; OLM creates it again from the new bundle. The operator stops for that time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete the extra OperatorGroup. In openshift-operators, keep global-operators.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Deleted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Deployment %1 cannot roll out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Deployment %1 has too few pods available</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Detail</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Differences</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Dismiss</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Dismiss or Restore Finding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Dismissed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Dismissed findings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Do not delete or archive the revisions or the extension: that can remove the operator's CRDs and all their custom resources, and a deleted revision often comes back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Do not fail if a named object is not there</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Do what the gate asks. Only then set %1 to "true" in ConfigMap openshift-config/admin-acks.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Do what the operator's message asks. Do not force the update.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Done</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Done on a retry</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Download: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Draft a Re&amp;quest for Missing Data…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Draining</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Drawn anew from a redacted part of the case, so counts and rows can differ from the window's.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Drop a must-gather here</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Duration</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Each change is also written to its %n {copy|copies}. That is copying as designed, in every release, and not bug 1905599.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>Each is kept in %1 for %n {day|days} after its last use.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Earlier revision</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Earlier step (,)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Edit the Pattern</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Empty</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>End not logged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Endpoint health</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Endpoint status</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Enter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Enter a user name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Enter shows a pattern's lines, and Delete hides them</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Error</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Errors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Esc</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Event %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Every container of the pod, one after another</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Evidence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Evidence, from the symptom down to the cause</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Excluded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Exit with status 1 if a finding is at least this severe</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export a Bug Report</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Extend the selection</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Extension, Subscription or package</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Extensions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Extent</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>F</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>F&amp;ormat:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Failed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Failed is final: the controller does not try again. It says: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Failing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fatal</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fields</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>File and line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>File or paste</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Files</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Files of the export</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Filter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Filter by manifest, operator, namespace or node</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Finalizer %1 holds it. A drain of its node waits for it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Find</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Find in the Log</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Find lines in every file, compressed ones too</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Find out why the operator's Deployment or API service keeps becoming unavailable or being changed. The writes stop when the CSV stays Succeeded.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Find the owner, and remove the newer, duplicate extension if it has never been installed. Do not delete the object: a CRD takes all its custom resources with it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Find what fills /var (logs, images, emptyDir volumes) and remove it, or enlarge the disk.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Find what holds the operator that it waits on. Do not force the update or roll back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Finding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Findings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Findings, worst first</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Findings: %1 appeared, %2 went away, %3 remaining.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Firing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>First (UTC)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>First error</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>First line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fixed in %1 and %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fixed in %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fixed in 4.11, and in 4.10 and 4.9 from April and August 2022 (bug 2062568): a failed Job is reported at once. Until then, read the Job's own status.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fixed in 4.12 (cluster-version-operator pull request 577): an unhealthy Deployment or operator no longer holds an attempt until it times out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Folder to save in</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Follows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>For the upgrade graph, add the package's catalog to the case: opm render CATALOG_IMAGE</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Forget Recent Cases</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Found %1 pods, using pod/%2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Free or add capacity on the nodes that the pod may use, or lower its requests.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>From %1 to %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>From left to right: errors, warnings and matches</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Gather</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Gatherscope %1

A workbench for OpenShift support engineers. It is free software under the GNU General Public License, version 3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Gatherscope cases (*%1)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Gatherscope only reads from the cluster, and never asks for Secrets.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Gave</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give -e once, and join several patterns with |.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give a pattern: gatherscope search PATTERN INPUT...</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give only one of --since and --since-time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give the pull secret valid credentials for this registry. The pod retries by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give the router pods ready nodes that match the controller's node placement.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Go to &amp;Anything…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Go to Anything</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Go to a Time or Line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Go to the first or last row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Go to time or line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Going back to %1 then needs upgradeConstraintPolicy SelfCertified; ask the vendor first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Group Lines by Pattern</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Group the lines by template, with counts and times</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Grouped Writes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Groups of like writes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>HTML report</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Harmless domains and names</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Held up by %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Helm release %1: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Helm releases</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hide</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hide Lines With…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hide the Pattern's Lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hide this word too; may be repeated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Histogram</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Home, End</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>How long a watch ran, for rates from a capture that has no clock</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>How long the server may stay silent; 20 by default</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>How to reach the cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Idle until the next pass</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If a script or dashboard reads %1, have it read %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If updates should be offered, set a channel that holds this release and let the cluster reach its update service.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In channel %1, bundles replace each other in a cycle: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In channel %1, no chain of replacements leads on from %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In channel %1, the skipRange of %2 is ignored. %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In progress</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In text, also list events, changes of times only, and long values in full</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Include the workloads of all &amp;namespaces, not only the platform's and operators'</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Inferred</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Info</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ingress controller %1 has no load balancer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Insights archive</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install of %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install this operator with OLM v0, through a Subscription. If another version of it is installed as an extension, keep to that version.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>InstallPlan %1 failed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>InstallPlan %1 failed because an existing object does not fit the new schema of CRD %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>InstallPlan %1 failed because the API server refused %2 %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>InstallPlan %1 failed because the new CRD %2 drops a version in which objects may be stored</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Installed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Installed %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Installed version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Installing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Installing %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Installs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Installs of Subscription %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It acts, with no "triggers idempotent" line before it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It allows none</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It also explains</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It cannot be started.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It cannot reach the API: the kubelet's journal shows timeouts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It did not finish.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It ended at %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It ended with status %1: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It failed at %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It gets no traffic, and a rollout that waits for it cannot go on.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It had been installed until then</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It has been rolling out for %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It has no Approved condition</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It has no history</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It has not been allowed to run.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It has the text and the pictures of the HTML report.</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>It holds %n {archive|archives} in %1 of at most %2.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>It is in the way of no update that has been requested.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It is not redacted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It is scaled to zero</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It last changed at %1, before %2 did at %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It last went to %1 at %2, with reason %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It needs a terminal (interactiveMode: Always). Use a token instead.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It says</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It says: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It supports: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It wants %1 healthy pods and has %2, so none may be evicted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its Secret went with the revision that was deleted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its certificate has expired: `oc get csr` shows pending requests.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its end</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its kubelet has stopped reporting. The node counts against its pool's maxUnavailable, so the pool may update no other node.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its kubelet says: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its last logged error</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its limit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its network is unavailable</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its new pods did not become ready within the progress deadline. The old ones still serve.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its output is not an ExecCredential with a token or a certificate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its phase</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its pod is ready, so the way to it is cut: look at NetworkPolicies in %1 and at the cluster's DNS.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its pods and logs were not collected. Ask for `%1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its pods do not become ready.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its pods were not collected, so the reason cannot be seen. Ask for `%1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its pool updates no further until this is mended. The machine-config daemon says: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its probe of %1 fails.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its status is written at the end of a pass, so it lags by a few minutes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keep that path to this channel; may be repeated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keep the runtime's time at the start of each line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keep watching and &amp;record every change</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keyboard Shortcuts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keys</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Kind</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Known bug</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Known upstream bugs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Kubeconfig file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Kubelet certificate requests are not approved</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Label or untaint a node for this pod, or correct its node selector and tolerations.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Language of the System</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Last (UTC)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Last error</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Last line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Last used (UTC)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Lasted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Late by %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Later revision</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Later step (.)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Latest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Lease wait</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Least level to show</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave empty to use the saved token</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave out files that hold a NUL byte, as ripgrep does</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave out the headings of a table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave out the pins and notes of a saved case</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave this budget alone: it guards the control plane. Restore the unhealthy member on the other node.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave this host, domain or user name as it is; may be repeated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Left, Right</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Let its node's drain finish, or have the owner of its lifecycle hook release it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Let that path ignore the catalog's edges</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Let the cluster reach a signature store, or apply the release's signature ConfigMap, which mirroring produces, in openshift-config-managed. Do not force the update.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Let the host reach the API and its Ignition server (ports 6443 and 22623), and check its certificate request.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Let the kubeconfig run its login program</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Let the pod that holds the drain go: scale up or repair its workload, or relax its budget with its owner. The drain then goes on by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Let the pod's service account use a security context constraint that fits the pod, and restore any default constraint that was edited.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Let this update finish before another is requested.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Level</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Line %1: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>List All Logs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>List all namespaces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>List or empty the cache of opened archives, or switch it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>List or print objects, as oc get does</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>List the Logs Around This Time</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>List the cluster-version operator's sync attempts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>List the rules and what each needs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Locate %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Locate a &amp;File…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Locate a Fol&amp;der…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Log</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Log In</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Log In Again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Log in &amp;with:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Log in with</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Log lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Logged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Logging in needs https, which %1 does not use.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Logs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Longest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Look for the cause of the failure before %1, not at the time of the report.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Look for the signature: `oc get configmap -n openshift-config-managed -l release.openshift.io/verification-signatures`</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Looked for, and not found</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Looking for causes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Machine</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Machine %1 does not finish being deleted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Machine %1 gets no instance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Machine %1 has an instance but no node</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Machine %1 has failed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Machines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Machines are handled correctly. On AWS the cause was that klog was never initialised, fixed on 2019-01-16 by cluster-api-provider-aws pull request 141: use a later build.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make the image available to the node. The pod retries by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make the revision pass its probes: mend what stops its pod, such as the image, mirror, pull secret, quota, scheduling or RBAC. A change of spec.config that cures the pod works too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Manifest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Manifests</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Manifests with errors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mark</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mark the Time Range of the Lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mark this version, and compare those picked next with it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Marked Range</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Marks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Match Case</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Match whole words only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Matching lines, by file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Meaningful</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Member list</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend first</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend the error that the daemon quotes: access to the registry, disk space or rpm-ostree. It retries by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend the error that the daemon quotes; it retries by itself. Do not edit the node's annotations.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend the pool's degraded nodes; it recovers by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend the pull or the scheduling. Then delete the failed Job and its ConfigMap of the same name in the catalog's namespace, and any failed InstallPlan.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what it names; it retries by itself. Do not force the update or roll back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what its readiness probe tests; the container's log usually says what it is waiting for.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what keeps the operator's pod from being ready. Changes such as a higher memory limit go into the Subscription's spec.config, since OLM reverts edits to the Deployment.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what stops its pod.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what stops the new pods; the rollout then goes on by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what stops the pod, or ask for a newer version that has the fix. Do not delete the extension: that removes its CRDs and all their custom resources.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what stops the revision. It can still succeed after the deadline.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what the CSV's message names.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what the cloud refuses (quota, permissions, subnet tags); the events of Service openshift-ingress/%1 say which.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what the cloud refuses: quota, capacity or credentials. The controller retries by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what the end of the container's log complains of. Deleting the pod only loses that log.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what the message names; if the refused object comes from the bundle, that needs a corrected bundle.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what the message names; the check is repeated by itself. Do not force the update.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what the operator's message names; it clears the condition by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend what the plan's message names.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Merge All Listed Logs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Merge This Log with the Open Ones</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Message</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Missing, so these rules could not tell</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Most releases refuse even a patch update while overrides are set. An update that runs all the same skips these objects, which then stay old.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Move in time</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Move or limit the workload that uses it up, and reserve enough for the system.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Move the marked range; with Shift, extend it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NOT REDACTED: this is the window's own page, with the customer's names.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NOT REDACTED: this may hold credentials and the customer's names.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Name a folder to save in.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Name one pod, and at most one container: gatherscope logs POD --from INPUT.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Name one shell: bash or zsh.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Name the causes of what is wrong, with evidence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Name two inputs: gatherscope compare BEFORE AFTER</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Names to leave as they are, with commas between them</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Namespace</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Namespace %1 has more than one OperatorGroup, so every operator there fails</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Namespace %1 has no OperatorGroup, so OLM installs no operator there</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Namespace, pod or container</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Namespaces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ne&amp;xt Replacement</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Needed only if several namespaces have the pod</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Needs:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Neutral</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next Change</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next Level Filter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next Match</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next Warning or Error</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next Write</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No alarm is raised.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No attempt timed out, so look on the timeline for slow attempts or a restart.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No browser could be started. Open this address in one:
%1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No bundle can be resolved for ClusterExtension %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No catalog among the inputs has the package. Add the output of `opm render`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No chain of replaces, skips or skipRange leads to %1 from %2.</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>No cluster data in %1: %n {file was|files were} read, and none holds Kubernetes objects, logs, audit events or a catalog.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>No cordon, drain or reboot is recorded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No damage was found.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No differences</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No errors or warnings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No errors or warnings in what could be checked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No errors or warnings, but most checks lack their data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No file has that in its path</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No fixed release is known.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No input was named. Give --from INPUT or --sample.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No input was named. Give a folder, archive or file, - for standard input, or --sample.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No keychain is available, so the token is kept only until Gatherscope closes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No kind was named. Try: gatherscope get pods -A --from INPUT</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No line matches</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No line matches.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No local port can be opened for the browser: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No log covers this time. The logs of replaced pods are not gathered.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No log has a line at that time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No log is open</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No log of the cluster-version operator was collected. To collect it: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No log of the pod %1 was collected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No logs were collected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No new pod is placed on a cordoned node, and its pool counts it as unavailable. Nothing shows that the machine-config operator did this, so it will not undo it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No new pod is placed on it, and the kubelet may evict those that it has.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No node can take a pod</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No operator has begun or finished since %1. Waiting on an operator is never reported as a failure, and one whose new pod does not run keeps its old, healthy conditions.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No pod is created, so none shows the error. The answer was: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No pod of %1 was collected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No resources found in namespace %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No resources found.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No resources found: no %1 match.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No task lines in the log</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No task logged an error.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No token is saved for this server. Paste one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No update channel is set</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No update running</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No worker has joined</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No worker node has joined the cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No writes in the marked range.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node %1 has no pod network</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node %1 has not come back from its update</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node %1 is degraded: it cannot apply its configuration</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node %1 is degraded: it cannot be drained</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node %1 is degraded: it was changed by hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node %1 is degraded: its MachineConfig is missing or cannot be applied</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node %1 is degraded: its operating system cannot be updated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node %1 is not ready</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node %1 is not ready, so far only briefly</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node %1 is short of disk space</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node %1 is short of memory</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node %1 is short of process IDs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Node updates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nodes that are not done</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nodes were cordoned by hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>None</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>None is known to be the leader.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>None is needed. Judge the operator by Available, Progressing and Degraded.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>None of these requests was resolved: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not collected</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not collected after</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not collected before</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not collected, because the cluster does not serve them: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not collected: %2 for %3. %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not collected: %2 for %3. Reading them is forbidden to this user, so the case is partial.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not collected: oc get clusteroperators -o yaml</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not collected: oc get clusterversion -o yaml</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not collected: oc get events -A -o yaml</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not collected: oc get nodes -o yaml</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not installed</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Not listed: %n {difference|differences} in events or only in times. --all lists everything.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Not logged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not opened: it lies within more than %1 layers of archives.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not read</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not read, because it is not an ordinary file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not read: a paste may hold %1 objects.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not ready</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not stored</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not understood</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Note</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Note on the pin</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Notes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Notes on the case</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Notes: over, harmless, or in nobody's way yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing applies the release, and all that ClusterVersion says is as old as the operator's last run.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing can be saved.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing has a time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing has all of those words.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing in channel %1 matches "%2". These channels have a match: %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing in the paste gives the year, so the lines have only an order.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing in the pasted text was understood. It should hold objects, tables, conditions or log lines, together with the commands that printed them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing in this case has a time to draw.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing installed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing is known to wait for it yet, but asking for another version will have no effect until it succeeds.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing is pinned</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing matches.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing names the object. Paste it together with the command that printed it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing of the API group %1 was collected. %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing to do</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing, if the condition clears within 15 minutes. Otherwise restart the catalog-operator pod.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM acts as that account, which needs every right that the bundle uses or grants.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM cannot connect to a CatalogSource</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM cannot connect to catalog %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM cannot resolve namespace %1 because it cannot read catalog %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM could not unpack the bundle for %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM creates these once, through the InstallPlan, and does not restore them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM finds no set of operators that satisfies the Subscriptions in namespace %1</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>OLM keeps rewriting %n {copy|copies} of %1, changing only status.lastUpdateTime</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>OLM keeps rewriting the status of %n {copy|copies} of %1 while the original does not change</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>OLM keeps sending updates that change nothing to %n {copy|copies} of %1</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>OLM last failed to resolve namespace %1 over catalog %2, which is ready again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM resolves a namespace as a whole, so no operator in %1 can be installed or updated until this is mended.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM rewrites copied CSVs without end, changing only a timestamp</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM says: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM sends updates that store nothing to every copied CSV</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM v1 does not support the bundle of ClusterExtension %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM v1 installs only some of the bundles that OLM v0 does.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OLM's objects: `oc adm inspect -A olm`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Object</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Objects</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Objects and their writes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Objects: %1 added, %2 removed, %3 changed, %4 unchanged, %5 not compared.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Observed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Older Insights snapshot</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>On any page, Ctrl+D pins the selected finding, object, lines or time range.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Once the reason for the cordon is over, run `oc adm uncordon %1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One Manual Subscription makes every InstallPlan of its namespace Manual. Operators that should update by themselves need a namespace of their own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One of %1 like writes to %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One of the groups</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One pattern ×</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One snapshot shows each object's last write and phase history, and how copies stand to their original, but no count or rate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only lines at or after this RFC 3339 time</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only lines this long before the capture, such as 5m</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only one of %1 can be installed, because each provides %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only one of %1 can be installed, because they are all the package %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only one value can be sent for %1, and the kubeconfig gives several.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only paths with</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only text can go to standard output. Name a file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only the first %1 logs are merged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only the last N lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only the log has the real error: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only the operator's log has the real error. Ask for `oc adm inspect ns/openshift-cluster-version`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only this finding; may be repeated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only this package</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open Fol&amp;der…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open Object</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open a Saved Case</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open the Line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open the Sa&amp;mple Case</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open the row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OpenShift %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Opening the bundle does not give the same findings for: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operator %1 cannot be installed because it changes the selector of %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operator %1 does not become healthy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operator %1 does not support the namespaces that its OperatorGroup targets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operator %1 has failed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operator %1 is degraded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operator %1 is not running because something that it requires is missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operator %1 is pending</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operator %1 is still waiting for its pods</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operator %1 is unavailable</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operator %1 provides an API that another install already provides for the same namespaces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operator process</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operator processes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operators</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Operators often are during an install, an update or a reboot.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Optional; otherwise the system's authorities</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Original</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Originals and Copies</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Other namespaces have %n: add -n NAMESPACE or -A.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Other stored</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Outcome</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Outcome unknown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Outdated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Overrides take objects out of the update</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>PDF report</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Package %1 in %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pages</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Parts of the cluster may come from an older release than this update was tested from, and what stopped the earlier one may stop this one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Password</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Paste as a &amp;New Case</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pasted text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Paths above lie in %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pattern</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Patterns</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Paused</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pending</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Per minute</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Phase</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Phase %1 has %n {object|objects}.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Phase History</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Phase history</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Phases</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pick a group of writes or an object.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pick one catalog with spec.source.catalog.selector, or give the catalogs different priorities.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Piece of evidence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pin</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pin and Write a &amp;Note</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pin the Lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pin the Marked &amp;Time Range</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pin this finding to the case's notes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pin what the bug is about, and it goes into the export.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pinned, on the Notes page. Ctrl+Shift+D adds a note.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pins</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Planned: %1, plus up to a fifth. New work or an operator's change ends it early.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pod %1 cannot be scheduled: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pod %1 cannot pull its image</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pod %1 cannot pull its image %2 (%3).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pod %1 cannot pull its image: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pod %1 cannot start its containers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pod %1 does not finish terminating</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pod %1 is not ready (%2).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pod %1 is waiting for a node: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pod %1 keeps crashing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pod %1 keeps running out of memory</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pod %1 ran out of memory and has been restarted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pod %1 runs but is not ready</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>PodDisruptionBudget %1 allows no eviction and blocks a drain</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pods and Deployments: `oc adm must-gather`, or `oc adm inspect ns/NAMESPACE`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pool</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pool %1 is degraded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pool %1 is paused and holds back a configuration change</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pool %1 is paused, so its nodes stay on the old release</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pool %1 updating</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pools</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Preparing…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous Change</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous Match</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous Warning or Error</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous Write</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Print a container's log, as oc logs does</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Print a shell's completion script</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Print only the names of the files that match</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Print only the number of matching lines in all</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Print the man page</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Problem</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Progress</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Progressing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Prometheus answered with an error: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Provide the volume, or repair the storage class's provisioner.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Put Back the Removed Pin</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Put the image into the registry or mirror, or correct its name. The pod retries by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Put the kind before each name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Put the pod and container before each line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raise the memory limit where it is set (for an OLM operator, in the Subscription's spec.config), or free memory on the node.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raise the namespace's ResourceQuota, or lower what the pods request.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raw</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raw lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read `oc logs%1 %2 --previous%3`, and ask what changed before the first crash.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read and keep the aliases here instead of in the data folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read as</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read that operator's log, and ask for a second gather to see whether anything moves.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read the InstallPlan first. If it completed, restore what was removed, or reinstall.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read the log of the machine-config-daemon pod on this node from "Marking Degraded" back, and ask what was changed on the node or in MachineConfigs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read the logs of the newest installer pod and of the static pod on that node, and ask for `oc adm node-logs NODE -u kubelet`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read the machine controller's log for this Machine, and ask for the instance's console output.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read the machine-approver's log, which says why it did not approve them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read the messages in status.conditions, and collect the operator's pods and events: `oc adm inspect ns/%1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read the operator's log from the time when this began, and ask what was changed then.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read the writes with `gatherscope writes --kind %1`, and collect the writer's log.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reading</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reading stopped here, at the limit of %1 entries.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reading stopped here: the input unpacks to more than %1 times its size, or to more than %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reading…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reading… %1 %</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reason</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rebooting</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Recent</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Recent cases</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reconcile cycles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reconcile cycles of %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Record every change, until this long after the collection</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Record what changes: `%1`.</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Recorded %n {change|changes}.
</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Recording %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Recording for %1. Press Ctrl+C to end sooner.
</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Recording is held up</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Recover the host: power, network, disk, then kubelet and CRI-O. The operators that complain of it recover by themselves. Reboot no other control-plane node meanwhile.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Recreated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Redact nothing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Redacting the data of this page…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Redacting the finding…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Refused</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Release</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Release %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remains</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remedy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remedy and evidence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove All Filters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove spec.overrides from ClusterVersion. Changes made by hand to those objects are then undone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove the Pin</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove the Subscription and CSV of one of the two installs, or give their OperatorGroups targets that do not overlap. Leave the CRDs alone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove the Subscription that conflicts, or make what is needed available in a catalog that the namespace can see.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove the cause of the controller's error, so that the revision can finish.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Removed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Renew the cloud credentials for the new release, then set the annotation cloudcredential.openshift.io/upgradeable-to on cloudcredential/cluster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Renew the registry's certificate, or add its authority to additionalTrustedCA in image.config.openshift.io/cluster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repair ClusterCatalog %1, or leave it out with a selector or with availabilityMode Unavailable.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repair or remove that CatalogSource; even one that nobody subscribes to blocks resolution. If it no longer exists, restart the catalog-operator pod, whose cache is then stale.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repair the catalog's pod or image, or remove the CatalogSource. On a disconnected cluster, turn the default catalogs off in the OperatorHub object.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repair the controller that owns the finalizer, or the volume that does not unmount. A forced delete can leave the process writing to its volume.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repair the network plug-in's pod on the node, or the cloud route to it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repair the way to the routers: wildcard DNS, load balancer or proxy.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repair the webhook's backend, or have its owner exempt this namespace.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repair the webhook's backend, or have its owner narrow it so that it leaves the openshift-* namespaces alone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Replace the output file if it exists</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Report it to the controller's owner: a controller should write only when something has changed, and back off when it fails.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reported in %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Request for missing data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Request the release by digest. On a disconnected cluster, add its signature as a ConfigMap labelled release.openshift.io/verification-signatures in openshift-config-managed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Request the release by its digest (@sha256:…). Do not force the update.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Requests</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Requests that stored nothing show only in audit logs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Requeued</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reset</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reset the Timeline's Zoom	Home</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reset the zoom (Home)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restarts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restore</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restore the Finding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restore the Secret from a backup, or ask the OLM maintainers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restore the file to what the MachineConfig says. Creating /run/machine-config-daemon-force on the node also does that, but reboots it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restore the way from the node to the registry: DNS, proxy, firewall or the registry itself. The pod retries by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Result</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Retrying</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Return to the Lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Revert the MachineConfig that was last added or changed, or restore one that was deleted. Do not delete rendered MachineConfigs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Review every CSV in InstallPlan %1, since approval covers them all, and then set its spec.approved to true.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Review the change with the vendor and back up the custom resources. Only then set spec.install.preflight.crdUpgradeSafety.enforcement to None. Never delete the CRD: that deletes all its custom resources.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Revision %1 has not succeeded.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Revision %1 has not succeeded. Until it does, the controller keeps to its bundle and ignores the version and channels in the spec.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Revision %1: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Revisions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Revisions of ClusterExtension %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rewrite all objects of that CRD at the new version, and only then remove the old version from the CRD's status.storedVersions.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rolling out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rolling out %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Routers, monitoring and the registry do not run on control-plane nodes, so they, the console and authentication all wait.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Routers, wildcard DNS or the load balancer fail</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Routes of ingress controller %1 cannot be reached from inside the cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rule %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run `oc scale -n openshift-cluster-version deployment/cluster-version-operator --replicas=1`. It then undoes changes made by hand to the release's objects.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Sa&amp;ve in:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Sample case</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save the Case</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save the Case &amp;As…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save the View as a Pict&amp;ure…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save the View as a Picture</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save the pins and notes of this case?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Saved %1 (%2).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Saved %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Saved as %1. It is not redacted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Say where to write with --output FILE.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Scale up or repair the workload, or relax the budget with its owner. The drain then goes on by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Search</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Search Again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Search every file of the case</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Search only files whose path holds this text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Searching…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Searching… %1 of %2</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Seen %n {time|times}; the first and the last are drawn.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Select a finding first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Select a finding, a task or a row to see the lines behind it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Select by any fields: status.phase!=Running</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Select by labels: a=b,c!=d,e in (f,g),!h</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Select something, or mark a time range, and then pin it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Selection</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Server</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Server &amp;address</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Set this finding aside, or bring it back (Delete)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Shift+Up, Down</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Short of disk space</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show All Lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show All Patterns Again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show Finding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show Lines as They Are in the File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show Only Lines With…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show Only the Files</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show Only the Marked Time Range</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show This Time in the Timeline</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show extensions with their revisions, Subscriptions with their CSVs, and upgrade graphs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show resourceVersion and managedFields too, and a copy's metadata against its original's</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show the &amp;Raw Line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show the graph as a table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show the keys</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show the time at which this began</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show the whole graph (0)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show this help</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show what changed between two captures</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Silenced</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Size</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Size &amp;limit:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Skipped</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Slow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Slowest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Slowest manifests</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Snapshots show only the net change between them, so counts and rates are lower bounds.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>So unless the writes predate an update, look for a second olm-operator of another release.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Sort by the value at a JSONPath</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Sources</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Sources (%1)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stalled</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Start (UTC)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Start with the older parts that the node had rotated away</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>State</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Static pod %1 does not come up</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Status changes only when an attempt ends. The delay is made up of: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Status could not show it before %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Status is written</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Status reports it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Status showed it at %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Status shows the failure of %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Status writes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Step of the history</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Step to the previous or next item</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stop</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stop Searching</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Stopped after %n {line|lines}. The rest of the case was not searched.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Stopped before the work was done.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stopped.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stored</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stored nothing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stored, no diff</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stretches of the paste</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stuck</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Subscription %1 asks for channel %2, which package %3 does not have in its catalog.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Subscription %1 asks for something that its catalog does not offer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Subscription %1 asks for the package %2, which its catalog does not have.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Subscription %1 asks to start at %2, which is not in channel %3 of package %4.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Subscription %1 can be satisfied only by %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Subscription %1 finds no operator %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Subscription %1 is Automatic, but waits for approval because another in its namespace is Manual</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Subscription %1 is waiting for its InstallPlan to be approved</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Subscription %1 names the catalog %2/%3, which is empty, missing or not visible from its namespace.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Supply or correct what the API server's answer names. The controller retries by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Supply the volume, Secret, ConfigMap or network that the kubelet is waiting for. It retries by itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Sync attempts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take an etcd backup from a healthy member. Then mend this member's disk or host, or replace the member. Reboot no other control-plane node meanwhile.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take an etcd backup, then follow the procedure for replacing a control-plane machine.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take those of every namespace</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take upper and lower case for the same</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Task %1 of %2 in %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Task lines were filtered out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tasks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tasks not logged at this verbosity</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tasks started: %1, done: %2; error lines: %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Text to find in every file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That has lasted %1, and OLM allows five minutes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That is %1 a minute.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That is about %1 a minute, going by the timestamps inside the objects.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That is pinned already.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The API %1 is unavailable</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The API server cannot reach its backend. Discovery fails for every client, and namespaces cannot finish being deleted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The API server refuses every write that this webhook is set to check.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The API server refuses the pods of Deployment %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The API server rejects "%1": a range has at most 64 characters and no hyphen between two versions.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The API server's answer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The CRD safety check refuses a ClusterExtension's upgrade</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The CRD safety check stops the upgrade of ClusterExtension %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The CSVs replace each other in a cycle, through %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The ClusterOperators: oc get clusteroperators -o yaml</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The Deployment fails</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The InstallPlan of Subscription %1 failed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The JSONPath template "%1" is wrong: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The Job fails</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The Job that unpacks a bundle failed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The Job's pod cannot be scheduled: those events show FailedScheduling.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The MachineConfigs of pool %1 cannot be merged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The Manual Subscription</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The OAuth server refused the login: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The OperatorGroup says which namespaces an operator is to watch, and each namespace that holds operators needs exactly one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The Phase History tab lists the same entries.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The Secret that holds a revision's manifests is gone</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The Secret with the manifests of ClusterExtension %1 is gone</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The Subscriptions of a namespace conflict, or a catalog cannot be read</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The abandoned update</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The actuator is called, with no line from the controller before it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The alias map %1 cannot be read: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The alias map %1 cannot be written: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The alias map %1 has an entry that this version does not know.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The aliases are listed in %1. Do not attach that file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The archive is cut short or damaged (%1).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The archive is cut short or damaged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The archive is encrypted. Unpack it with its password and open the folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The attempt ends, and only now can status name it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The audit log has no bodies, but the resourceVersions sent show that %1 stored at least %2 writes that copying does not need.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The audit log has no bodies, so it does not show the phases.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The audit log has no bodies: what was stored is inferred from the resourceVersions sent, and what changed is not known.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The audit log runs from %1 to %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The browser</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The budget was not collected. Ask for `%1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The bundle cannot be packed: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The bundle declares the newest OpenShift release that it supports. Patch updates are not affected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The bundle's image cannot be pulled: the events in the catalog's namespace show pull errors.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cache holds customer data, unredacted. Only your account can read it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cache is off, because GATHERSCOPE_CACHE says so.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cache is off.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cache is on.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The capture given as after was taken earlier than the one given as before.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The capture has no clock, so times and rates come from timestamps inside the objects.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The case file %1 is damaged: %2 at byte %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The case file %1 is damaged: input %2 cannot be understood.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The case has no Subscription either. Ask for the output of:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The case has no finding "%1". `gatherscope analyze` lists those that it has.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The case has nothing small enough to redact for a picture.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The case was read from standard input, which was too large to keep. Where is that data?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The catalog entry at line %1 cannot be read: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The catalog is in neither openshift-marketplace nor the Subscription's namespace, and so cannot be seen.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The catalog offers no bundle of this package.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The catalog's pod was not collected. Ask for `oc adm inspect ns/%1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The certificate authority that was given holds no PEM certificate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The certificate in Secret %1 has expired</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The certificate of %1 is not trusted: %2.
Issued to: %3
Issued by: %4
Valid until: %5
SHA-256 fingerprint: %6</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The client certificate is not a PEM certificate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The client key is missing, or is not an unencrypted RSA or EC key that fits the certificate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The clipboard holds no text.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cluster does not serve %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cluster gets no list of available updates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cluster goes on running its present release. It says: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cluster learns of no updates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cluster's version is not known.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cluster-version operator applies the release in order, and goes no further than the first thing that it cannot apply or that is unhealthy.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cluster-version operator first logged that at %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cluster-version operator is not running</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cluster-version operator is scaled to zero</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cluster-version operator's Deployment: `oc adm inspect ns/openshift-cluster-version`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cluster-version operator's log holds no sync attempt.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cluster-version operator's log was not collected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The collection did not finish, so this case is partial.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The connection to %1 failed: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The connection to %1 was refused. Check the address and port, and that the server is running.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The console and the login page are routes, so the console and authentication operators fail with it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The container; by default the pod's default or first one</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The controller reports an error: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The controller reports: "%1".</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The controller then resolves the spec again, starting from %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The current line in full</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The daemon's reason</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The data does not have the manifests of %1. Add the output of: oc get %2 %1 -o yaml</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The data has fewer than two revisions of this extension, so there is nothing to compare.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The data has revisions of ClusterExtension %1, but not the extension: it was not collected, or was deleted and left them behind.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The deadline changes a condition and nothing more: there is no rollback and no new resolution.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The drain of node %1 does not finish</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The drain waits for this pod</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The drain's state</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The etcd member on %1 is unhealthy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The eviction is refused</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The export is not redacted: it may hold credentials and the customer's names.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The export is refused, because %1 still stands in %2 after redaction. If it is a harmless word that the report itself uses, take it off the words to hide, or add it to the names to keep.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The export needs at least %1, and the limit is %2. Raise the limit, or choose fewer findings and pins.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The export was stopped.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The extension is created again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The extension is deleted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The extension reports %1 as installed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The failed Deployment or Job, ClusterVersion and the cluster-version operator's log: oc adm must-gather</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file cannot be read</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file cannot be read: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file holds no Kubernetes object.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file holds no time, so the time of the capture is not known from it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file is empty</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file is empty.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file is empty: the request that should have filled it failed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The file is larger than %1, and was not read.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The files of the ClusterExtensions are damaged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The files that hold %1 are damaged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The filters hide every line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The finding is copied, redacted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The first %1 are listed; narrow the text or the path for the rest.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The folder cannot be read: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The folder to write; it must be new or empty</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The form of the output; text by default</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The gate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The graph as a table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The gzip data is cut short.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The gzip data is damaged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The host is off or hung: its console or the cloud's instance state shows it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The image does not exist: the pod's events say "manifest unknown".</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The image is not in the registry or mirror: the pull error says "manifest unknown".</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The input %1 has changed since the case %2 was saved. Name the input itself, or open the case in the window and save it again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The input %1 is no longer at %2. Where is it now?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The input %1 of the case %2 is missing. Put it there or beside the case file, or open the case in the window, which asks where it is.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The input does not hold this version's content. Audit logs have it only at the WriteRequestBodies profile, and etcd only for custom resources.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The input does not show when, or why.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The input has no kind "%1", and no writes to any other.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The input has no kind "%1". It has writes to: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The input has no record of %1: they were not collected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The input holds %1 different clusters, which are kept apart.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The input holds no record of writes to this kind.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The input knows no kind called "%1". `get api-resources` lists those it has.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The input to read; repeat it for several</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The install of %1 never completed before this update began</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The installed CSV %1 is not in the data.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The installer service account of ClusterExtension %1 does not exist</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The installer service account of ClusterExtension %1 lacks permissions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kernel killed container %1 at its limit of %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kernel killed container %1. It shows no limit, so the node itself may have run short.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kind whose writes to show, instead of ClusterServiceVersion</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kubeconfig has no context "%1". It has: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kubeconfig has no contexts. Log in with oc, or name another file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kubeconfig has no current context. Choose one of: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kubeconfig logs in by running a program:
  %1
If you trust this command, add --allow-exec.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kubeconfig sets both %1 and %1-data. Remove one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kubeconfig sets both a certificate authority and insecure-skip-tls-verify. Remove one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kubeconfig sets insecure-skip-tls-verify, so the server's certificate is not checked.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kubeconfig uses the auth-provider "%1", which is not supported. Use an exec plug-in or a token.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kubeconfig's %1-data is not base64.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kubeconfig's login program %1 gave no credentials. %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kubelet has not confirmed that it stopped. A drain of its node waits for it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The kubelet says: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The language changes when Gatherscope is next started.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The largest database is %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The last record is cut short: the recording was interrupted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The latest fails on %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The latest has no end in the log.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The latest succeeded.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The latest waits for %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The latest was cancelled.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The leader is %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The list includes the keys of the page that is showing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The load balancer or a firewall drops the traffic: the log shows timeouts.</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>The log has %n {check|checks} by the platform's actuator and no line from the controller. Only the controller calls the actuator, and it always logs first. So it is reconciling Machines, and only its logging is lost.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>The log holds no attempt</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The log holds no attempt.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The log holds no cycle of this Machine.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The log holds no task</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The log of pod %1 could not be followed at first. %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The log of the container %1 is empty or was not collected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The log of the container's previous run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The log of the machine-controller container: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The log times no task.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The login in the browser was not completed within %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The login redirects in a loop.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The login redirects to another host, %1, to which the password is not sent. Log in with the browser.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The machine controller reconciles Machines, but its own log lines are missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The machine controller's log was not collected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The machine controller's log, unfiltered: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The machine controller's own log lines are lost</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The machine controller's own log lines are lost in Pod %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The machine-config daemon is working on it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The machine-config-controller's log names the pod. Ask for `oc adm inspect ns/openshift-machine-config-operator` and `oc get pdb -A`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The manifests of %1 are kept in Secrets, whose values a gather leaves out. Add the output of: oc get secrets -n openshift-operator-controller -l '%2' -o yaml</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The name %1 does not say what to write. End it in .zip, .tar.gz, .html, .pdf, .md, .jira or .txt, or give --format.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The name in %1 cannot be resolved. Check the address, DNS and VPN.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The namespace; "default" if there is none</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The namespaces that the group targets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The new CRD removes or tightens a field, or makes a change that the check does not know.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The next minor cluster update will be blocked by %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The node is not in the node list. It was deleted or replaced after the operators last wrote, or the list comes from another time or cluster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The nodes were not collected, so only the operators' messages show this.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The notes are not safe from a crash. %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The only match is a pre-release, which the range does not name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The operator first logs it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The operator first logs the failure of %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The operator gives up a try</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The operator installs a new revision on one control-plane node at a time, and waits for each. It says: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The operator is running</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The operator logs this as an error, but it is normal in an install or update.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The operator loses its lease and exits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The operator runs the release image on its own node to copy the manifests out of it, and allows two minutes for that. The cluster stays on its present release meanwhile.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The operator shuts down</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The operator starts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The operator was at work all the same.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The operator's log was not collected: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The original</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The other install is in %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The other provider</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The package has no channel %1. It has: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The package has no channels, so nothing in it can be installed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The package or version is not in the selected catalogs and channels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The paste was added to the case.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The path of --sort-by is wrong: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The path of column "%1" is wrong: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pattern "%1" is not a valid regular expression: %2, at position %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pattern backtracks too much on some lines, which were taken not to match.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pattern is literal text, not a regular expression</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pattern, if it starts with a dash</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The picture</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pod gets no network: there is a FailedCreatePodSandBox event.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pods of ClusterExtension %1: `oc adm inspect ns/%2`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pods of its namespace were not collected, so the data does not show why.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pods were not collected, and they show why. Ask for `oc adm inspect ns/%1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pods were not collected. Ask for `oc adm inspect ns/%1`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The policy is %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pool gets no new configuration. The controller says: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pool is paused</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The previous update, to %1, never completed; the last complete one was %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The proxy's address must be a URL that starts with http:// or socks5://. Proxies that are themselves reached over TLS are not supported.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pull error is in the events of the pod: `oc get events -n %1`</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pull fails</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pull secret is wrong: the pull error says "unauthorized".</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pull takes over two minutes: they show Pulling and no error.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The rates below are over the %1 given with --duration.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The reason is in the plan, which was not collected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The recording ended early, and is kept up to here. %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The recording has a gap from %1 to %2. Changes in it may be missing for: %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The recording has ended, and is kept up to here. %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The recording has gaps, in which changes may be missing. They are marked in it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The recording is of %1. Log in to that server.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The recording is saved in %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The registry cannot be reached: the pull error names a timeout or a refused connection.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The registry is out of reach or refuses the pull secret: they show a network error or "unauthorized".</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The release image of a requested update cannot be retrieved</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The release was refused before any download. The operator says: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The reply from %1 is not the JSON of a Kubernetes API. Check that the address is the API server's and not the console's.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The report also has the wrong message: "%1" hides that the Job had already failed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The request was accepted, and equal to what was stored. Nothing changed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The request was accepted, but no response or later request shows whether it stored anything.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The request was refused with 409: the object had changed, or existed already.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The request was refused with status %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The requested cluster update is blocked by %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The requested release is not a valid next step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The requested release is refused for another reason</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The requested release's signature cannot be verified</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The requested update is refused: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The resolver also says: %1.</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>The resolver goes %1, in %n {hop|hops}.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>The resolver installs %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The resolver says: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The resolver took CSV %1 in namespace %2 for an orphan, but a Subscription has it now</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The rest of their status is the original's. The newest stamp is %1. One snapshot cannot show the rate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The revision of a ClusterExtension's wanted version is failing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The revision once passed its probes, and counts as installed from then on.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The rollout of ClusterExtension %1 has passed its progress deadline</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The rollout of the %1 static pods does not finish</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The routers of ingress controller %1 are not running</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The scheduler has tried every node, and tries again whenever one changes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The search for sensitive values cannot be prepared: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The selection is larger than %1 and was not copied. Select less, or filter the log.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The server answered with status %1: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The server's address is not of the form https://api.example.com:6443.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The server's reply is not a list that can be read to its end.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The size limit in megabytes; 10 unless given</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The source of this fact is not part of the case.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The spec allows all channels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The spec asks for %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The spec asks for the newest version.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The spec is not in the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The spec names channel %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The state of the catalog</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The status.lastUpdateTime of %1 keeps advancing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The step that was not completed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The tar is cut short.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The text was taken as a regular expression. Alt+R takes it literally.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The text was taken literally. Alt+R takes it as a regular expression.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The time is estimated from the object.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The time of the capture is not known, so use --since-time rather than --since.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The timeline needs the cluster-version operator's log, ClusterVersion or events. To collect them:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The trail ends at %1, which was not collected: `%2`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The update cannot start: the release image cannot be downloaded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The update cannot start: the signature of the release image cannot be verified</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The update to %1 has stalled</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The update to %1 is refused: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The update to operator %1 is held back by the running version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The user name or password is wrong.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The value for the header %1 holds a line break.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The version is not a direct successor of the installed one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The version that it reports</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The wildcard DNS record of ingress controller %1 cannot be published</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The working file in %1 is damaged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The year %1 is inferred from the nearest date.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The zip is cut short.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Then delete the failed InstallPlan and reinstall.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is a second fault.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no export.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no kubeconfig at %1. Log in with oc, or name a kubeconfig file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no redacted picture.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no warning or error.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There were %1 such writes by %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There were none</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These are two different clusters, %1 and %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These budgets allow no disruption, and their pods were not collected: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These namespaces were asked for or referred to, and do not exist: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>They are %1 % of all writes in the capture.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>They are %1. OLM does not choose between them; %2 is the likely newcomer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This case has no ClusterExtension and no Subscription.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This case has no Machines and no reconcile cycles.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This case has no findings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This case has no logs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This case has no pasted text.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This case holds no ClusterServiceVersions, and no writes to them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This case is partial: some of the cluster could not be read. Coverage says what and why.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This cluster does not offer login with a password (HTTP status %1). Log in with the browser, or paste a token from %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This cluster's %1 has the fix.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This cluster's %1 is affected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This cluster's %1 is older than the bug.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This command records every write with its content:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This has not lasted long, and a healthy install or update fails for moments too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is cluster %1. Choose another with --cluster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is the constructed sample case. It is not a real cluster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is the mark of OCPBUGS-37982: at each sync olm-operator sends every copy and its status again. That loads the API server and the audit log, but not etcd.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is the mark of bug 1905599: olm-operator stamps each copy with the current time, finds that it differs from the original, and writes it again at the next sync.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is usual during a rollout, an install or a node's update, and has not lasted long.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is usual for a disconnected cluster or a nightly build, and never holds up a running update.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This kubeconfig logs in by running a program on your computer, with all your rights:

%1

Run it only if you trust the command and whoever gave you the file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This link was not followed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This recording has format version %1, which needs a newer release of Gatherscope.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This was brief or part of the install, which is normal.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Time (UTC)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Time range</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Timeline</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Times only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Timestamp only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To collect it:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To collect them:</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>To fit the size limit, %n {file was|files were} left out of the evidence or cut down to what the findings cite.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>To fit the size limit, context was left out: the log lines around the evidence, events and earlier versions.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To fit the size limit, the pictures and the PDF were left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To fit the size limit, the pictures were left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To look at an upgrade graph, add a catalog to the case:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To record every write with its content:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To reinstall, save the Subscription, delete it and its CSV, and create it again. That keeps the CRDs and their data. Never delete a CRD: that deletes all its custom resources.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To save memory, the window no longer follows this recording. It goes on in %1; open that folder to see all of it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To see every request and who sent it:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Token</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Took</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Try the pull on a control-plane node: `oc debug node/NODE -- chroot /host crictl pull %1`</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two installs provide one API to the same namespaces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Type a line number, or a time in UTC such as 11:58, 11:58:30 or 2026-03-10 11:58.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Type an action, finding, log, object or file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Type some text and press Enter. Compressed files and archives within the gather are searched too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>UTC</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unavailable</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Uncordon the nodes, unless the machine-config operator is updating them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Under way</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unified</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unknown after</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unknown before</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unsaved Notes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Until its request is approved, a host cannot join or rejoin the cluster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Until then, `spec.features.disableCopiedCSVs: true` in OLMConfig `cluster` removes the copies of AllNamespaces operators; users then no longer see those operators listed in their namespaces.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Until then, an OperatorGroup with fewer target namespaces means fewer copies to write.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Update</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Update from %1 to %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Update from incomplete %1 to %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Update of %1 to another image, such as multi-architecture</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Update that operator to a version which supports the next OpenShift release, or remove it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Update to a release with the fix. OpenShift 4.1 to 4.4, early 4.5, and 4.6 up to 4.6.8 are affected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Update to a release with the fix. OpenShift 4.14 and 4.15 are affected, and so are 4.16 to 4.19 until their backports.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Updated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Updating</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Updating from %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Updating to %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Upgrade from</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Upgrade graph of %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use -F to search for it as it is.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use Regular Expressions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use the built-in sample case as an input</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use this context instead of the current one</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use this file instead of $KUBECONFIG or ~/.kube/config</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>User name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>User name and password</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>W, S or Ctrl+wheel: zoom
A, D or Shift+drag: pan
Drag, Shift+click or M: measure
Up, Down: choose a line
Space: expand a lane
Comma, full stop: previous, next
F: zoom to the selection
Enter or double click: raw line
Esc: clear</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>W, S, +, -</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Waited longest on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Waited longest on %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Waiting</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Waiting for the leader lease</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Waiting for you to log in in the browser…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Waiting on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Wanted %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Wanted version or range</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Wanted: the newest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Wants %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Wants the newest version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Warning</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Warning events</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Warnings and errors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Watching %1 in the whole cluster is forbidden to this user, so the recording is partial.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Went away</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What could not be checked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What could not be read</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What holds it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What is rolling out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What it asks for</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What starts in line %1 cannot be read: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What the spec asks for</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What to write, whatever the name says</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What was checked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What was collected</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What you know so far, and what to ask for next</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>When it should have gone</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>When its nodes may reboot, run `oc patch mcp/%1 --type merge -p '{"spec":{"paused":false}}'`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Where</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Where the errors, warnings and matches are</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Where to write: .zip, .tar.gz, .html, .pdf, .md, .jira, or .txt for a data request</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Whether %1 has the fix depends on when it was built.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Whether an alarm is raised is not known.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Which cluster to use, from 0, if the input holds several</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>While any catalog that a namespace can see is unreachable, OLM installs and updates nothing there, even from other catalogs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Who asks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Why it last ended</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Why the plan failed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Why this matters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Wildcard DNS is wrong: the ingress operator's log says "no such host".</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>With Helm storage the controller applies the manifests and does not wait for pods.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>With SelfCertified the resolver ignores the edges and goes %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>With one more member gone the cluster loses quorum. Until then the update stops at etcd, and no other control-plane node can be drained.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Withdraw the request with `oc adm upgrade --clear`, and choose an update that `oc adm upgrade` lists.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Without a serving certificate, logs, exec and metrics fail for the node's pods.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Words to replace as well, with commas between them</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Write a redacted bundle, report or bug draft</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Write either KIND NAME... or KIND/NAME..., and name the input with --from.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Writer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Writes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Writes a minute, by class</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Written by an earlier revision of this number</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Wrote %1 (%2).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You can close this page and return to Gatherscope.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom in (+)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom in (W)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom in and out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom out (-)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom out (S)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom the Timeline In	W</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom the Timeline Out	S</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom the Timeline to the Selection	F</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Zoom to the selection (F)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>[%1] is not an index, a slice, a quoted key or a filter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>a brace, bracket or quote is not closed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>a bracket or quote is not closed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>a check before the update fails</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>a credential</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>a filter holds one comparison, without &amp;&amp; or ||</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>a filter lacks something to compare</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>a gap is marked without its times</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>a writer that the input does not name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>an administrator's acknowledgement is missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>an excerpt, so lines may be missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>an image that is named by tag cannot be verified</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>an installed operator</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>and %1 more</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>and %1 more; --format json has them all</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>because of</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>binary</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>came back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cannot be decoded: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>capture time unknown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>captured %1 UTC</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>catalog-operator holds a stale connection: its log then shows the same state long after the pod became ready.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cluster %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>collect takes no inputs, and needs --output DIR. See gatherscope collect --help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>configures</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>constructed sample, not a real cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>container %1 is not valid for pod %2. It has: %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>contains</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>copies of %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>copy in %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>deprecated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>earlier</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>equal</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>error: %1</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>etcd has %n {member|members}.</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>etcd has not been backed up yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>gaps, see Coverage</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>head of %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>in another channel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>in payload order, first at the top</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>installed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>installs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>is backed by</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>is installed by</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it has a key that is not text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it has become shorter since it was opened</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it holds no settings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it is cut short</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it is larger than the limit of %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it is nested deeper than the limit of %1 levels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it is not a data: URL</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it is not valid JSON (%1)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it is not valid YAML (%1, in its line %2)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it is not valid base64</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it may not share a node with its siblings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it nests too deeply</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it unpacks to more than %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it uses the alias *%1, which cannot be resolved</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>its aliases expand past the limit of %1 values</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>its encoding is damaged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>its host ports are taken</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>its key</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>its signature cannot be verified</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>its volume claim is not bound</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>its volume lies where no usable node is</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>last activity %1 UTC</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>later</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>manages</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>must-gather leaves an empty file where it could not fetch a log.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>no node fits it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>no node has room for it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>no node matches its selector</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>no node matches its selector and tolerations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>no record of writes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>not in the catalog</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>not in the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>nothing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>only the first %1 are shown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>operator %1 is not upgradeable</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>original not in the input</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>owns</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>path</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>path to the fault</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>previous terminated container "%1" in pod "%2" not found in the case.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>protects</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>reads from</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>replaces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>rolling out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>rules takes no input. To run the rules on one, use analyze.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>runs on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>selects</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>still being read</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the file is cut short</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the image name is not valid</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the list has no end, so the file may be cut short</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the nodes hold as many pods as they may</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the nodes that could take it are cordoned</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the nodes that could take it are not healthy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the record holds no object</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the registry cannot be reached</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the registry does not have it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the registry refuses access</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the registry's certificate is not trusted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the whole cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>this cluster cannot move to that release</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>times in UTC</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>to</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>unknown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>version %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>version or range</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>version unknown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>waiting on %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>waits on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>wanted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>warning: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>wide, yaml, json, name, jsonpath=TEMPLATE or custom-columns=SPEC</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>with</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{Node|Nodes} %1 {is|are} cordoned</source>
   <translation type="unfinished">
    <numerusform />
    <numerusform />
   </translation>
  </message>
  <message>
   <source>{end} has no {range}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>−%1 +%2</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
