# For the scripts that source this file: getting the programs that they need, or saying why not.

fail() {
  echo "$0: $*" >&2
  exit 1
}

# need PROGRAM...: those that the user must install.
need() {
  local program
  for program; do
    command -v "$program" >/dev/null && continue
    case $program in
    cargo) fail "install Rust, from https://rustup.rs" ;;
    npm) fail "install Node.js 20.19 or later, with npm, from https://nodejs.org" ;;
    *) fail "install $program, and run this again" ;;
    esac
  done
}

# apt_install WHAT PACKAGE
apt_install() {
  command -v apt-get >/dev/null || fail "install $1, put it on PATH, and run this again"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "$1 is missing; as root, run: apt-get install $2"
    apt=(sudo "${apt[@]}")
  fi
  echo "Installing $1."
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "$2"
}
