# docker build -t kubecause:0.2.0 .
#
# To package a static binary that you already have, as FOLDER/kubecause:
# docker build --target prebuilt -f Dockerfile -t kubecause:0.2.0 FOLDER
ARG RUST_IMAGE=rust:1.95-bookworm

FROM scratch AS base
LABEL org.opencontainers.image.title="kubecause" \
      org.opencontainers.image.description="A Prometheus exporter that says why things in Kubernetes are stuck" \
      org.opencontainers.image.licenses="Apache-2.0"
ENV PATH=/bin
USER 65532:65532
EXPOSE 9797
ENTRYPOINT ["kubecause"]
CMD ["serve"]

FROM base AS prebuilt
COPY --chmod=0755 kubecause /bin/kubecause

FROM ${RUST_IMAGE} AS build
WORKDIR /src
COPY . .
# Relocations are read at the start and then stay resident, so they are packed.
RUN cargo rustc --locked --release --package kubecause --bin kubecause -- \
    -C target-feature=+crt-static -C link-arg=-Wl,-z,pack-relative-relocs

FROM base
COPY --from=build /src/target/release/kubecause /bin/kubecause
