# A k9s plugin: Shift-Y says why the selected object is stuck. See docs/integrations.md.
plugins:
  kubecause:
    shortCut: Shift-Y
    description: Why stuck?
    scopes: [all]
    command: sh
    background: false
    args:
      - -c
      # k9s pastes its variables into each argument, in any letter case. So the script uses none of their names, and
      # gets their values as arguments, which no shell reads as code. One that a view lacks arrives as its own name.
      - |
        plural=$1 api=$2 selected=$3 within=$4 parent=$5 chosen=$6
        export KUBECONFIG="$7"
        set -- --context="$chosen" --excerpts=never
        case $within in '' | -) ;; *) set -- "$@" --namespace="$within" ;; esac
        case $parent,$plural in
          [!$]*) set -- "$@" -- "pod/$parent" ;;
          *,helm) set -- "$@" --release="$selected" ;;
          *,[$]* | *,workloads) set -- ;;
          *) set -- "$@" -- "$plural${api:+.$api}/$selected" ;;
        esac
        if [ $# = 0 ]; then
          echo "This view does not tell a plugin the object's kind. Select it in the list of its own kind."
        elif command -v kubecause >/dev/null; then
          kubecause diagnose "$@"
        elif command -v kubectl-cause >/dev/null; then
          kubectl-cause "$@"
        else
          echo 'Neither kubecause nor kubectl-cause is on your PATH.'
        fi
        printf '\nPress Enter to go back to k9s. '
        read -r _ || true
      - kubecause
      - $RESOURCE_NAME
      - $RESOURCE_GROUP
      - $NAME
      - $NAMESPACE
      - $POD
      - $CONTEXT
      - $KUBECONFIG
