# shellcheck shell=bash disable=SC2034
# What the scripts share. Source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export JOBS=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

# Debian's Python modules are for Debian's interpreter, which need not be the first on PATH.
if [[ -n ${CONDA_PREFIX-} && -x $CONDA_PREFIX/bin/grpc_cpp_plugin ]]; then
  from_conda=true
  python=$CONDA_PREFIX/bin/python3
else
  from_conda=false
  python=/usr/bin/python3
fi

step() { printf '==> %s\n' "$*" >&2; }

die() {
  printf '%s: %s\n' "$(basename "$0")" "$*" >&2
  exit 1
}

# Prints the comment at the top of the calling script and exits, with a failure unless that was asked for.
usage() {
  sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
  case $1 in -h | --help) exit 0 ;; *) exit 2 ;; esac
}

# Configures a preset. conda-forge's newer gRPC deprecates calls that Debian's has no other form of.
configure() {
  local lenient=()
  if $from_conda; then lenient=(-DSEQUENCE_WARNINGS_AS_ERRORS=OFF); fi
  cmake --preset "$@" "${lenient[@]}" --log-level=WARNING >&2
}

# Sets `scratch` to a new folder, which goes when the script ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}
