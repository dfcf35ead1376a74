# Publishes a tag vX.Y.Z: the image for two architectures, the chart, the binaries and the crate.
#
# The repository needs the variables REGISTRY (a host) and REGISTRY_PATH (the folder there), and the secrets
# REGISTRY_USER and REGISTRY_PASSWORD. The crate is published only if there is a secret CARGO_REGISTRY_TOKEN.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  REGISTRY: ${{ vars.REGISTRY }}
  REGISTRY_PATH: ${{ vars.REGISTRY_PATH }}
  IMAGE: ${{ vars.REGISTRY }}/${{ vars.REGISTRY_PATH }}/kubecause
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with: {persist-credentials: false}
      - run: rustup toolchain install --profile minimal "$RUSTUP_TOOLCHAIN"
      - name: The tag is the program's version, and there is a registry
        run: |
          [[ $(cargo pkgid --package kubecause) == *[@#]"${GITHUB_REF_NAME#v}" ]]
          [[ -n $REGISTRY && -n $REGISTRY_PATH ]]
      - run: tests/run replay rules package

  image:
    needs: test
    strategy:
      matrix:
        include:
          - {architecture: amd64, runner: ubuntu-24.04}
          - {architecture: arm64, runner: ubuntu-24.04-arm}
    runs-on: ${{ matrix.runner }}
    env:
      ARCHITECTURE: ${{ matrix.architecture }}
    steps:
      - uses: actions/checkout@v4
        with: {persist-credentials: false}
      - name: Build
        run: |
          docker build --tag kubecause \
            --label "org.opencontainers.image.version=${GITHUB_REF_NAME#v}" \
            --label "org.opencontainers.image.revision=$GITHUB_SHA" \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
      - name: It is under 35 MB
        run: |
          bytes=$(docker export "$(docker create kubecause)" | wc -c)
          echo "$bytes bytes, unpacked"
          ((bytes < 35000000))
      - name: It runs the demo with no privilege
        run: |
          docker run --detach --name demo --read-only --cap-drop ALL --publish 127.0.0.1:9797:9797 \
            kubecause demo --web.listen-address :9797
          curl --fail --silent --show-error --retry 10 --retry-all-errors http://127.0.0.1:9797/metrics |
            grep --count '^kubecause_finding_info'
      - name: Pack the binary
        run: |
          docker cp demo:/bin/kubecause .
          tar --create --gzip --file "kubecause-${GITHUB_REF_NAME#v}-linux-$ARCHITECTURE.tar.gz" kubecause LICENSE
          docker save --output "image-$ARCHITECTURE.tar" kubecause
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.architecture }}
          path: |
            kubecause-*.tar.gz
            image-*.tar

  publish:
    needs: image
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with: {persist-credentials: false}
      - uses: actions/download-artifact@v4
        with: {path: target/built, merge-multiple: true}
      - name: Log in
        env:
          REGISTRY_USER: ${{ secrets.REGISTRY_USER }}
          REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
        run: |
          docker login "$REGISTRY" --username "$REGISTRY_USER" --password-stdin <<<"$REGISTRY_PASSWORD"
          helm registry login "$REGISTRY" --username "$REGISTRY_USER" --password-stdin <<<"$REGISTRY_PASSWORD"
      - name: Push the image
        run: |
          tag=$IMAGE:${GITHUB_REF_NAME#v}
          for architecture in amd64 arm64; do
            docker load --input "target/built/image-$architecture.tar"
            docker tag kubecause "$tag-$architecture"
            docker push "$tag-$architecture"
          done
          docker buildx imagetools create --tag "$tag" "$tag-amd64" "$tag-arm64"
      - name: Push the chart, with that image as its default
        run: |
          cp -r deploy/chart target/chart
          yq --inplace '.image.registry = strenv(REGISTRY) | .image.repository = strenv(REGISTRY_PATH) + "/kubecause"' \
            target/chart/values.yaml
          helm package target/chart --destination target/built
          helm push target/built/kubecause-*.tgz "oci://$REGISTRY/$REGISTRY_PATH/charts"
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
        working-directory: target/built
        run: |
          sha256sum kubecause-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes kubecause-* SHA256SUMS
      - name: Publish the crate
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}
        run: |
          [[ -n $CARGO_REGISTRY_TOKEN ]] || exit 0
          rustup toolchain install --profile minimal "$RUSTUP_TOOLCHAIN"
          cargo publish --locked --package kubecause
