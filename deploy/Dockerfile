# Build from the repository's root: docker build -f deploy/Dockerfile -t sequence-opponent .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /source
COPY scripts/common.sh scripts/packages.sh scripts/
RUN ["bash", "-ec", "source scripts/common.sh; source scripts/packages.sh; install_packages ${server_packages[*]} ${page_packages[*]} ${deb_packages[*]}"]
COPY . .
# How many files to compile at once. By default, one for each core.
ARG JOBS
RUN scripts/build && cpack --config build/CPackConfig.cmake -D CPACK_COMPONENTS_ALL=runtime -B /packages

FROM ${BASE}
# The package knows which libraries the server needs.
RUN --mount=from=build,source=/packages,target=/packages \
    apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /packages/*.deb \
    && apt-get clean && rm -rf /var/lib/apt/lists/*
LABEL org.opencontainers.image.title=sequence-opponent org.opencontainers.image.licenses=MIT
# Set flags as variables, not arguments, so that the health check sees them too.
ENV SEQUENCE_HOST=0.0.0.0 SEQUENCE_GREETING=false
USER 65532:65532
EXPOSE 50051 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["sequence-server", "--check"]
ENTRYPOINT ["sequence-server"]
# Heroku needs a CMD. This one sets no flag, which would win over its variable.
CMD ["--"]
