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

# Prints the comment at the top of the calling script, and exits.
usage() {
  sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
  exit 0
}

# Sets `scratch` to a new folder, which goes when the script ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}
