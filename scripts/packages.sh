# shellcheck shell=bash disable=SC2034,SC2154
# The Debian packages that each job needs, and how to get them. Source it after common.sh.
# environment.yml is the same list for conda-forge.

# The two releases whose packages are known to serve, or else nothing.
debian=$(sed -En 's/^VERSION_CODENAME=(bookworm|trixie)$/\1/p' /etc/os-release 2>/dev/null) || true
boost=libboost-url-dev
[[ $debian != bookworm ]] || boost=libboost-url1.81-dev

engine_packages=(cmake ninja-build libfast-float-dev libfmt-dev libhwy-dev rapidjson-dev)

wasm_packages=(clang-19 lld-19 llvm-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32)

server_packages=(
  "${engine_packages[@]}" g++ pkg-config
  libabsl-dev "$boost" libcli11-dev libutfcpp-dev
  libgrpc++-dev libprotobuf-dev protobuf-compiler protobuf-compiler-grpc
  libspdlog-dev libssl-dev zlib1g-dev
  prometheus-cpp-dev libcivetweb-dev libcurl4-openssl-dev
)

# Debian's npm conflicts with other builds of Node, which bring their own.
page_packages=()
command -v npm >/dev/null || page_packages=(nodejs npm ca-certificates)

# CPack asks these what a .deb depends on.
deb_packages=(dpkg-dev file)

# All that the dev preset builds with.
dev_packages=("${server_packages[@]}" ccache default-jdk-headless libgtest-dev libgmock-dev libbenchmark-dev libeigen3-dev)

pytest_packages=(curl openssl python3-pytest python3-grpcio python3-protobuf python3-yaml)

test_packages=(
  "${dev_packages[@]}" "${deb_packages[@]}" "${pytest_packages[@]}" git
  clang-19 libc++-19-dev libc++abi-19-dev
  clang-format-19 clang-tidy-22 shellcheck flake8 mypy mypy-protobuf
  python3-build python3-pip python3-setuptools python3-venv python3-wheel
  libgoogle-gson-java
  chromium chromium-headless-shell firefox-esr fonts-dejavu-core fonts-noto-color-emoji nginx-light prometheus
)

# Installs whichever of the packages are missing. Other systems than those are left alone.
install_packages() {
  if $from_conda || [[ -z $debian ]]; then return; fi
  local package missing=() sudo=()
  for package; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "as root, run: apt-get install ${missing[*]}"
    sudo=(sudo)
  fi
  step "Installing ${missing[*]}"
  # One unreachable third-party source fails the update, though Debian's own lists came through.
  "${sudo[@]}" apt-get -qq update || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o DPkg::Lock::Timeout=600 -o Dpkg::Use-Pty=0 install --no-install-recommends "${missing[@]}"
}

require_programs() {
  local program missing=()
  for program; do command -v "$program" >/dev/null || missing+=("$program"); done
  ((${#missing[@]} == 0)) || die "missing ${missing[*]}.
This script installs packages on Debian only. Elsewhere, conda-forge has most of what it needs:
  conda env create --file environment.yml && conda activate sequence-opponent"
}

# Fetches the npm packages of the given workspaces, unless this lock file's are there, for those or for all.
install_node_modules() {
  local stamp=node_modules/.installed lock
  lock=$(cksum <package-lock.json)
  grep -qsxF -e "$lock $*" -e "$lock --workspaces --include-workspace-root" "$stamp" && return
  npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error "$@"
  echo "$lock $*" >"$stamp"
}
