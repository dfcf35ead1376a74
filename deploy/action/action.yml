name: kubecause gate
description: Waits for a release to come up in Kubernetes. If it cannot, fails with the cause, and puts that in the job's summary.

inputs:
  target:
    description: One workload to follow, such as deployment/web
  release:
    description: A Helm release to follow
  selector:
    description: The labels of the workloads and Services to follow, such as app=web
  manifests:
    description: The files or folders whose objects to follow, one on each line
  namespace:
    description: Where those are. Given alone, the whole namespace is followed
  wait:
    description: How long to wait at the most
    default: 10m
  soak:
    description: How long new pods must stay ready. By default 45s, or what is left of the wait
  context:
    description: The kubeconfig's context. By default the current one
  excerpts:
    description: Whether to quote a failing container's log, for all who can read this job
    default: "false"
  version:
    description: The kubecause to run, such as 0.2.0. By default the one on PATH, or else the version of this Action
  sha256:
    description: The checksum that a downloaded archive must have. By default the one that its release lists
  repository:
    description: The OWNER/NAME whose releases to download from. By default that of this Action

outputs:
  result:
    description: passed, failed, or unknown if kubecause could not tell
    value: ${{ steps.gate.outputs.result }}
  report:
    description: The path of a file with the summary's Markdown
    value: ${{ steps.gate.outputs.report }}

runs:
  using: composite
  steps:
    - name: Get kubecause
      shell: bash
      env:
        INPUT_VERSION: ${{ inputs.version }}
        INPUT_SHA256: ${{ inputs.sha256 }}
        INPUT_REPOSITORY: ${{ inputs.repository || github.action_repository || github.repository }}
      run: bash "$GITHUB_ACTION_PATH/install"
    - name: Wait for the release
      id: gate
      shell: bash
      env:
        INPUT_TARGET: ${{ inputs.target }}
        INPUT_RELEASE: ${{ inputs.release }}
        INPUT_SELECTOR: ${{ inputs.selector }}
        INPUT_MANIFESTS: ${{ inputs.manifests }}
        INPUT_NAMESPACE: ${{ inputs.namespace }}
        INPUT_WAIT: ${{ inputs.wait }}
        INPUT_SOAK: ${{ inputs.soak }}
        INPUT_CONTEXT: ${{ inputs.context }}
        INPUT_EXCERPTS: ${{ inputs.excerpts }}
      run: bash "$GITHUB_ACTION_PATH/gate"
