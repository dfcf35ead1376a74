# Publishes a tag vX.Y.Z: the image, the chart, the crate, and binaries for Linux, macOS and Windows with krew's manifest.
# The image and the binaries are for amd64 and arm64.
#
# The repository needs the variables REGISTRY (a host) and REGISTRY_PATH (the folder there), and it or its environment
# `release` the secrets REGISTRY_USER and REGISTRY_PASSWORD. The crate is published only with a secret CARGO_REGISTRY_TOKEN.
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
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: {persist-credentials: false}
      - run: rustup toolchain install --profile minimal "$RUSTUP_TOOLCHAIN"
      - name: The tag is the program's version, and there is a registry
        run: |
          [[ $(cargo pkgid --package kubecause) == *[@#]"${GITHUB_REF_NAME#v}" ]]
          [[ -n $REGISTRY && -n $REGISTRY_PATH ]]
      - run: sudo apt-get update -qq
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
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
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
      - name: Save it, and its binary
        run: |
          mkdir built
          docker cp demo:/bin/kubecause built/
          docker save --output built/image.tar kubecause
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: linux-${{ matrix.architecture }}
          path: built
          if-no-files-found: error

  binary:
    needs: test
    strategy:
      matrix:
        include:
          - {platform: darwin-amd64, target: x86_64-apple-darwin, runner: macos-15-intel}
          - {platform: darwin-arm64, target: aarch64-apple-darwin, runner: macos-15}
          - {platform: windows-amd64, target: x86_64-pc-windows-msvc, runner: windows-2025}
          - {platform: windows-arm64, target: aarch64-pc-windows-msvc, runner: windows-11-arm}
    runs-on: ${{ matrix.runner }}
    env:
      CARGO_BUILD_TARGET: ${{ matrix.target }}
      SUFFIX: ${{ startsWith(matrix.platform, 'windows') && '.exe' || '' }}
      # So that it needs no Visual C++ runtime.
      RUSTFLAGS: ${{ startsWith(matrix.platform, 'windows') && '-C target-feature=+crt-static' || '' }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: {persist-credentials: false}
      - name: Build
        run: |
          rustup toolchain install --no-self-update --profile minimal --target "$CARGO_BUILD_TARGET" "$RUSTUP_TOOLCHAIN"
          cargo build --locked --release --package kubecause --bin kubecause
          mkdir built
          cp "target/$CARGO_BUILD_TARGET/release/kubecause$SUFFIX" built/
      - name: Under the name that krew gives it, it diagnoses a recording
        run: |
          cp "built/kubecause$SUFFIX" "kubectl-cause$SUFFIX"
          status=0
          "./kubectl-cause$SUFFIX" -f tests/scenarios/three-links/recording.jsonl >said || status=$?
          grep storage_class_missing said
          ((status == 1)) || exit 1
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: ${{ matrix.platform }}
          path: built
          if-no-files-found: error

  publish:
    needs: [image, binary]
    environment: release
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: {persist-credentials: false}
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with: {path: target/built}
      - name: Pack the chart, with the image as its default, and the binaries
        run: |
          cp -r deploy/chart target/chart
          yq --inplace '.image.registry = strenv(REGISTRY) | .image.repository = strenv(REGISTRY_PATH) + "/kubecause"' \
            target/chart/values.yaml
          helm package target/chart --destination target/packed
          deploy/pack target/built target/packed "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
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
            docker load --input "target/built/linux-$architecture/image.tar"
            docker tag kubecause "$tag-$architecture"
            docker push "$tag-$architecture"
          done
          docker buildx imagetools create --tag "$tag" "$tag-amd64" "$tag-arm64"
      - name: Push the chart
        run: helm push target/packed/kubecause-*.tgz "oci://$REGISTRY/$REGISTRY_PATH/charts"
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes target/packed/*
      - name: Publish the crate
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}
        run: |
          [[ -n $CARGO_REGISTRY_TOKEN ]] || exit 0
          rustup toolchain install --profile minimal "$RUSTUP_TOOLCHAIN"
          cargo publish --locked --package kubecause
