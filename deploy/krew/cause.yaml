# The start of the krew manifest. deploy/pack fills in the words between at signs, and adds a platform for each archive.
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: cause
spec:
  version: v@VERSION@
  homepage: "@REPOSITORY_URL@"
  shortDescription: Say why something is stuck, and how to fix it
  description: |
    Finds what is stuck or broken, and follows it to its root: the object to
    fix, the reason, and the command. Ask about the whole cluster, a namespace
    or one object. With --wait, it follows a rollout, and fails with the cause
    as soon as waiting cannot help. It only reads.
  platforms:
