ARG BUILDER=rust:1.95-slim-bookworm

FROM ${BUILDER} AS build
WORKDIR /src
COPY . .
# With an explicit --target, the static linking applies to the binary and not to proc macros.
# Link-time optimisation is slow to build, but keeps the image within 20 MB.
RUN target="$(rustc --print host-tuple)" \
    && CARGO_PROFILE_RELEASE_LTO=true CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1 \
        RUSTFLAGS="-C target-feature=+crt-static -C strip=symbols" \
        cargo build --release --locked --bin queenside --target "$target" \
    && mv "target/$target/release/queenside" /queenside

FROM scratch
COPY --from=build /queenside /queenside
USER 65532:65532
ENV QUEENSIDE_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s CMD ["/queenside", "healthcheck"]
ENTRYPOINT ["/queenside"]
CMD ["serve"]
