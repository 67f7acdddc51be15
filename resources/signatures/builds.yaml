# Builds with BuildConfigs, Buildah and source-to-image.
signatures:
- id: build-git-credentials
  match:
  - failed to fetch requested repository "[^"]+" with provided credentials
  - could not read Username for .https?://
  title: The Git server asks for a login, and the clone has no credentials that it accepts
  remedy: >-
    Check the repository's URL, store a token or SSH key in a Secret, and attach it with `oc set build-secret --source
    bc/NAME SECRET`.
  source: openshift/builder pkg/build/builder/source.go
  fires: 'error: failed to fetch requested repository "https://git.example.com/shop/web.git" with provided credentials'
  quiet: Cloning "https://git.example.com/shop/web.git" ...

- id: build-context-missing
  match:
  - provided context directory does not exist
  - 'open /tmp/build/inputs/\S*Dockerfile: no such file'
  title: The build's contextDir or Dockerfile path is not in the branch that was cloned
  remedy: Correct source.contextDir, source.git.ref or dockerfilePath in the BuildConfig. Names are case-sensitive.
  source: openshift/builder pkg/build/builder/cmd/builder.go
  fires: 'error: provided context directory does not exist: /tmp/build/inputs/web'
  quiet: 'STEP 1/4: FROM images.example.com/base:9'

- id: build-not-s2i-image
  match: '/usr/libexec/s2i/assemble: (?:No such file|not found)'
  title: The build's base image is not a source-to-image builder
  remedy: Use a builder image, supply .s2i/bin/assemble in the source, or change to the Docker strategy.
  source: openshift/builder vendor/github.com/openshift/source-to-image/pkg/build/strategies/dockerfile/dockerfile.go
  fires: '/bin/sh: /usr/libexec/s2i/assemble: No such file or directory'
  quiet: 'STEP 8/9: RUN /usr/libexec/s2i/assemble'

- id: build-out-of-memory
  match:
  - The build pod was killed due to an out of memory condition
  - '(?:building at STEP|build error: ).{0,400}?exit status 137'
  title: A build step was killed, most likely for exceeding the build's memory limit
  remedy: Raise resources.limits.memory in the BuildConfig. Without one, the namespace's LimitRange sets it.
  source: openshift/openshift-controller-manager pkg/build/controller/build/build_controller.go
  fires: 'error: build error: building at STEP "RUN npm ci": while running runtime: exit status 137'
  quiet: Push successful

- id: build-userns-denied
  match:
  - 'unshare\(CLONE_NEWUSER\): (?:Operation not permitted|Invalid argument|Function not implemented)'
  - 'error (?:writing|setting) .{0,60}?/proc/\d+/[ug]id_map'
  title: Buildah or Podman may not make a user namespace under the pod's security context
  remedy: >-
    Use a BuildConfig, or run the task with a service account whose SCC grants SETUID, SETGID and SETFCAP, with chroot
    isolation.
  source: openshift/builder vendor/github.com/containers/storage/pkg/unshare/unshare.c
  fires: 'Error during unshare(CLONE_NEWUSER): Operation not permitted'
  quiet: 'STEP 1/4: FROM images.example.com/base:9'

- id: build-image-stream-unresolved
  match: 'Error resolving ImageStreamTag "?(?<tag>[\w.:-]*\w)"? in namespace (?<home>[\w-]+)'
  rank: fault
  title: 'The builder image {tag} is not in the namespace {home}: this release does not ship that tag, or its import failed'
  confirm: '`oc get imagestreams -n {home}` lists the tags, and describing one shows a failed import.'
  remedy: Name a tag that exists, or mend the import, which for registry.redhat.io needs a pull secret.
  source: openshift/svt issue 690
  fires: 'The ImageStreamTag "python:3.6" is invalid: from: Error resolving ImageStreamTag python:3.6 in namespace openshift: unable to find latest tagged image'
  quiet: Build shop-1 started
